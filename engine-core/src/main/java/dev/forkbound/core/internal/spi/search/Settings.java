package dev.forkbound.core.internal.spi.search;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ticker;
import dev.forkbound.api.Instance;
import dev.forkbound.core.FoundSolution;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.spi.work.Explorer;
import dev.forkbound.core.internal.spi.work.Scale;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.SolutionPlayer;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All that can be chosen about a search. {@code Search} documents each setting, and {@link Draft} has the defaults. */
public record Settings(
        Question<?> question,
        Strategy strategy,
        int namedThreads,
        IntSupplier processors,
        int tableMegabytes,
        long memoryBytes,
        boolean deterministic,
        long nodeLimit,
        long solutionLimit,
        @Nullable Double gapLimit,
        @Nullable BigDecimal target,
        @Nullable Solution known,
        @Nullable Consumer<FoundSolution> onSolution,
        @Nullable Duration timeLimit,
        @Nullable Duration stallLimit,
        @Nullable Saving saving,
        Duration saveInterval,
        ProgressListener listener,
        Consumer<String> onWarning,
        @Nullable Function<Settings, Explorer> explorer,
        Thresholds thresholds,
        Ticker ticker) {

    /** Throws an {@link IllegalArgumentException} if a setting does not suit the question. */
    public Settings {
        boolean isCount = question.isCount();
        checkArgument(
                question.isAnsweredBy(strategy),
                "%s cannot answer this question, which asks for %s",
                Usage.nameOf(strategy),
                question.wanted());
        checkArgument(
                isCount || solutionLimit == Long.MAX_VALUE,
                "only a count has a solution limit, and this question asks for %s",
                question.wanted());
        checkArgument(!isCount || gapLimit == null, "a count has no gap");
        checkArgument(!isCount || target == null, "a count has no target");
        checkArgument(!isCount || stallLimit == null, "a count has no best solution that could stall");
        checkArgument(
                gapLimit == null || (gapLimit >= 0 && gapLimit < 1),
                "the gap must be at least 0 and less than 1, which is 100%: %s",
                gapLimit);
    }

    /** The settings while they are being changed. */
    public static final class Draft {
        public Strategy strategy = Strategy.AUTO;

        /** The threads that the user asked for, or 0. */
        public int namedThreads;

        /** The threads of a puzzle that is safe on many, if the user named no number. */
        public IntSupplier processors = Capacity::processors;

        public int tableMegabytes = Capacity.defaultTableMegabytes();

        /** The room for kept nodes, or 0 for a share of the heap. */
        public long memoryBytes;

        public boolean deterministic;
        public long nodeLimit = Long.MAX_VALUE;
        public long solutionLimit = Long.MAX_VALUE;
        public @Nullable Double gapLimit;
        public @Nullable BigDecimal target;
        public @Nullable Solution known;
        public @Nullable Consumer<FoundSolution> onSolution;
        public @Nullable Duration timeLimit;
        public @Nullable Duration stallLimit;
        public @Nullable Saving saving;
        public Duration saveInterval = Duration.ofMinutes(1);
        public ProgressListener listener = ProgressListener.NONE;

        /** Hears of each warning at once, where a result has them only at the end. */
        public Consumer<String> onWarning = warning -> {};

        /** Makes whatever runs the depth-first rounds in place of this process's threads. */
        public @Nullable Function<Settings, Explorer> explorer;

        public Thresholds thresholds = Thresholds.DEFAULT;

        /** The clock by which rounds, turns and limits are timed. */
        public Ticker ticker = Ticker.systemTicker();

        private Question<?> question;

        private Draft(Question<?> question) {
            this.question = question;
        }

        /** Says whether bounds and keys may cut. */
        public void prune(boolean pruning) {
            question = new Question<>(question.instance(), pruning);
        }

        /** Sets the table's size, if that fits the heap. */
        public void sizeTable(int megabytes) {
            Capacity.requireRoomForTable(megabytes);
            tableMegabytes = megabytes;
        }

        /** Sets the room for kept nodes, if that fits the heap. */
        public void sizeMemory(int megabytes) {
            Capacity.requireRoomForNodes(megabytes);
            memoryBytes = (long) megabytes << 20;
        }

        /** Plays the moves with some names, as the solution to start with. */
        public void startWith(List<String> path) {
            checkArgument(!question.isCount(), "a count has no solution to start with");
            known = new SolutionPlayer<>(question).playNamed(path);
        }

        private Settings build() {
            return new Settings(
                    question,
                    strategy,
                    namedThreads,
                    processors,
                    tableMegabytes,
                    memoryBytes,
                    deterministic,
                    nodeLimit,
                    solutionLimit,
                    gapLimit,
                    target,
                    known,
                    onSolution,
                    timeLimit,
                    stallLimit,
                    saving,
                    saveInterval,
                    listener,
                    onWarning,
                    explorer,
                    thresholds,
                    ticker);
        }
    }

    /**
     * Where to write a checkpoint.
     *
     * @param identity by name, whatever sets this instance apart from others
     * @param upgrade turns an earlier release's identity into today's
     */
    public record Saving(Path file, Map<String, String> identity, UnaryOperator<Map<String, String>> upgrade) {
        /** The part of an identity that a puzzle can set, so that an edit does not disown its checkpoints. */
        public static final String VERSION = "puzzle version";

        /** Returns this with some more parts in its identity. */
        public Saving with(Map<String, String> more) {
            Map<String, String> parts = new LinkedHashMap<>(identity);
            parts.putAll(more);
            return new Saving(file, parts, upgrade);
        }
    }

    /** Returns the defaults. */
    public static Settings of(Instance<?> instance) {
        return new Draft(new Question<>(instance, true)).build();
    }

    /** Returns a copy with some settings changed. */
    public Settings with(Consumer<Draft> change) {
        Draft next = new Draft(question);
        next.strategy = strategy;
        next.namedThreads = namedThreads;
        next.processors = processors;
        next.tableMegabytes = tableMegabytes;
        next.memoryBytes = memoryBytes;
        next.deterministic = deterministic;
        next.nodeLimit = nodeLimit;
        next.solutionLimit = solutionLimit;
        next.gapLimit = gapLimit;
        next.target = target;
        next.known = known;
        next.onSolution = onSolution;
        next.timeLimit = timeLimit;
        next.stallLimit = stallLimit;
        next.saving = saving;
        next.saveInterval = saveInterval;
        next.listener = listener;
        next.onWarning = onWarning;
        next.explorer = explorer;
        next.thresholds = thresholds;
        next.ticker = ticker;
        change.accept(next);
        return next.build();
    }

    /** Returns the rules with their question. */
    public Instance<?> instance() {
        return question.instance();
    }

    /** Returns the fixed point of its values. */
    public Scale scale() {
        return question().scale();
    }

    /** Whether each better solution is to be listed, or may stop the search. */
    public boolean watchesSolutions() {
        return onSolution != null || gapLimit != null || target != null;
    }

    /** Whether depth first must run on one thread. To keep many threads' solutions in order would take memory without limit. */
    public boolean listsInOrder() {
        return question.isCount() && onSolution != null && deterministic;
    }

    /** Whether the user has asked for solutions before the proof, or has one to improve. */
    public boolean wantsEarlySolutions() {
        return watchesSolutions() || stallLimit != null || known != null;
    }

    /** Whether the user has said when to stop, or can stop and go on later. */
    public boolean isLimited() {
        return timeLimit != null
                || stallLimit != null
                || nodeLimit != Long.MAX_VALUE
                || solutionLimit != Long.MAX_VALUE
                || saving != null;
    }

    /** Whether the engine is not held to depth first by turning pruning or the table off. */
    public boolean mayKeepNodes() {
        return prunes() && tableMegabytes > 0;
    }

    /** Whether bounds and keys may cut. */
    public boolean prunes() {
        return question.pruning();
    }

    /** Whether it has one thread only because its space does not say {@code parallel()}. */
    public boolean isHeldToOneThread() {
        return namedThreads == 0 && !question.isParallel();
    }

    /** Returns the threads to search on. */
    public int threads() {
        return namedThreads > 0 ? namedThreads : isHeldToOneThread() ? 1 : processors.getAsInt();
    }
}
