package dev.forkbound.core.internal.spi.search;

import dev.forkbound.core.internal.spi.work.Branch;

/**
 * The sizes from which a way of working pays. They change a search's speed, and never its answer.
 *
 * @param shareNanos how long depth first runs before it shares work, since starting a thread would cost a shorter search more than it
 *     saves. Threads beyond the processors are given work no more often than this
 * @param singleBranches the most untried moves of one state that a pause hands back one by one; more become one range
 * @param shardedNodes a smaller graph is not worth dealing to shards, or packing
 * @param wideNodes with fewer open nodes, a graph is searched a node at a time
 * @param roundNanos a shorter round is over before another thread could join it
 */
public record Thresholds(long shareNanos, int singleBranches, int shardedNodes, int wideNodes, long roundNanos) {
    /** Those that were measured. */
    public static final Thresholds DEFAULT = new Thresholds(500_000, Branch.MOST_SINGLES, 1 << 13, 256, 40_000);
}
