package dev.forkbound.core.internal.run;

import com.google.common.base.Ticker;
import dev.forkbound.api.Instance;
import dev.forkbound.core.FoundSolution;
import dev.forkbound.core.Search;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.Solution;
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

/** All that can be chosen about a search. {@link Search} documents each setting. Only the copy in {@link #with} is ever written to. */
public final class Settings implements Cloneable {
    @SuppressWarnings("NullAway.Init") // Search sets it, before there is a search to read.
    private static Function<Search, Settings> reader;

    public final Instance<?> instance;
    public Strategy strategy = Strategy.AUTO;

    /** The threads that the user asked for, or 0. */
    public int namedThreads;

    /** The threads of a puzzle that is safe on many, if the user named no number. */
    public IntSupplier processors = Capacity::processors;

    public boolean pruning = true;
    public int tableMegabytes = Capacity.defaultTableMegabytes();

    /** The room for kept nodes, or 0 for a share of the heap. */
    public long memoryBytes;

    public boolean deterministic;
    public long nodeLimit = Long.MAX_VALUE;
    public long solutionLimit = Long.MAX_VALUE;
    public @Nullable Double gapLimit;
    public @Nullable Long target;
    public @Nullable Solution known;
    public @Nullable Consumer<FoundSolution> onSolution;
    public @Nullable Duration timeLimit;
    public @Nullable Saving saving;
    public Duration saveInterval = Duration.ofMinutes(1);
    public ProgressListener listener = ProgressListener.NONE;

    /** Hears of each warning at once, where a result has them only at the end. */
    public Consumer<String> onWarning = warning -> {};

    /** Verifies the best path and names its moves, in place of the usual replay. */
    public @Nullable Function<Solution, List<String>> verifier;

    /** Makes whatever runs the depth-first rounds in place of this process's threads. */
    public @Nullable Function<Settings, Explorer> explorer;

    public Thresholds thresholds = Thresholds.DEFAULT;

    /** The clock by which rounds, turns and limits are timed. */
    public Ticker ticker = Ticker.systemTicker();

    /**
     * Where to write a checkpoint.
     *
     * @param identity by name, whatever sets this instance apart from others
     * @param upgrade turns an earlier release's identity into today's
     *
     */
    public record Saving(Path file, Map<String, String> identity, UnaryOperator<Map<String, String>> upgrade) {
        /** Returns this with one more part in its identity. */
        public Saving with(String name, String value) {
            Map<String, String> parts = new LinkedHashMap<>(identity);
            parts.put(name, value);
            return new Saving(file, parts, upgrade);
        }
    }

    /** Makes the defaults. */
    public Settings(Instance<?> instance) {
        this.instance = instance;
    }

    /** Returns the settings of a search, which its public methods do not give away. */
    public static Settings of(Search search) {
        return reader.apply(search);
    }

    /** Is called once, by {@link Search}. */
    public static void readWith(Function<Search, Settings> accessor) {
        reader = accessor;
    }

    /** Returns what is asked. */
    public Question<?> question() {
        return new Question<>(instance, pruning);
    }

    /** Whether each better solution is to be listed, or may stop the search. */
    public boolean watchesSolutions() {
        return onSolution != null || gapLimit != null || target != null;
    }

    /** Whether the user has said when to stop, or can stop and go on later. */
    public boolean isLimited() {
        return timeLimit != null || nodeLimit != Long.MAX_VALUE || solutionLimit != Long.MAX_VALUE || saving != null;
    }

    /** Whether the engine is not held to depth first by turning pruning or the table off. */
    public boolean mayKeepNodes() {
        return pruning && tableMegabytes > 0;
    }

    /** Returns the threads to search on. */
    public int threads() {
        return namedThreads > 0 ? namedThreads : question().isParallel() ? processors.getAsInt() : 1;
    }

    /** Returns what starts and awaits those threads. */
    public SearchThreads newThreads() {
        return new SearchThreads(threads(), timeLimit, question().classLoader(), ticker);
    }

    /** Returns a copy with some settings changed. */
    public Settings with(Consumer<Settings> change) {
        try {
            Settings next = (Settings) clone();
            change.accept(next);
            return next;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
