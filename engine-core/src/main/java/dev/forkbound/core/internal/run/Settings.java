package dev.forkbound.core.internal.run;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.SolutionView;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * All that can be chosen about a search. {@code Search} documents each setting.
 * @param memoryBytes 0 for a share of the heap
 * @param nodeLimit {@link Long#MAX_VALUE} for none
 * @param solutionLimit likewise
 * @param explorer makes whatever runs the depth-first rounds in place of this process's threads
 * @param eager for tests: work is shared, and strategies change, as soon as they can, so that small searches do both
 */
public record Settings(
        Instance<?> instance,
        StrategyName strategy,
        int threads,
        boolean pruning,
        int tableMegabytes,
        long memoryBytes,
        boolean deterministic,
        long nodeLimit,
        long solutionLimit,
        @Nullable Consumer<SolutionView> onSolution,
        @Nullable Duration timeLimit,
        @Nullable Saving saving,
        Duration saveInterval,
        ProgressListener listener,
        @Nullable Function<Settings, Explorer> explorer,
        boolean eager) {

    /**
     * Where to write a checkpoint.
     *
     * @param identity by name, whatever sets this instance apart from others
     * @param upgrade turns an earlier release's identity into today's
     * @param onSave hears of each save after the first: null if it succeeded, or else a warning
     */
    public record Saving(
            Path file,
            Map<String, String> identity,
            UnaryOperator<Map<String, String>> upgrade,
            Consumer<@Nullable String> onSave) {}

    /** Returns the defaults. */
    public static Settings of(Instance<?> instance) {
        return new Settings(
                instance,
                StrategyName.AUTO,
                Capacity.defaultThreads(),
                true,
                Capacity.defaultTableMegabytes(),
                0,
                false,
                Long.MAX_VALUE,
                Long.MAX_VALUE,
                null,
                null,
                null,
                Duration.ofMinutes(1),
                ProgressListener.NONE,
                null,
                false);
    }

    /** Returns what is asked. */
    public Question<?> question() {
        return new Question<>(instance, pruning);
    }

    /** Returns a copy with some settings changed. */
    public Settings with(Consumer<Draft> change) {
        Draft next = new Draft();
        change.accept(next);
        return new Settings(
                instance,
                next.strategy,
                next.threads,
                next.pruning,
                next.tableMegabytes,
                next.memoryBytes,
                next.deterministic,
                next.nodeLimit,
                next.solutionLimit,
                next.onSolution,
                next.timeLimit,
                next.saving,
                next.saveInterval,
                next.listener,
                next.explorer,
                next.eager);
    }

    /** The settings while they are being changed. */
    public final class Draft {
        public StrategyName strategy = strategy();
        public int threads = threads();
        public boolean pruning = pruning();
        public int tableMegabytes = tableMegabytes();
        public long memoryBytes = memoryBytes();
        public boolean deterministic = deterministic();
        public long nodeLimit = nodeLimit();
        public long solutionLimit = solutionLimit();
        public @Nullable Consumer<SolutionView> onSolution = onSolution();
        public @Nullable Duration timeLimit = timeLimit();
        public @Nullable Saving saving = saving();
        public Duration saveInterval = saveInterval();
        public ProgressListener listener = listener();
        public @Nullable Function<Settings, Explorer> explorer = explorer();
        public boolean eager = eager();
    }
}
