package dev.forkbound.core.internal.run;

import dev.forkbound.core.internal.tree.Usage;
import java.util.List;

/**
 * How a run ended.
 *
 * @param finished whether the answer is proven
 * @param moves the verified path to the answer
 * @param path the names of those moves
 * @param workerNodes the nodes of each worker in this run
 * @param usage by strategy, the one that ran last at the end
 */
public record Outcome(
        boolean finished,
        ProgressSnapshot progress,
        List<Integer> moves,
        List<String> path,
        List<Long> workerNodes,
        List<Usage> usage,
        List<String> warnings) {
    /** Returns the strategy that ran last. A search that had nothing to do counts as depth first. */
    public StrategyName strategy() {
        return usage.isEmpty()
                ? StrategyName.DEPTH_FIRST
                : StrategyName.of(usage.get(usage.size() - 1).strategy());
    }
}
