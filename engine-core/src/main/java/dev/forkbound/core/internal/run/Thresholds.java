package dev.forkbound.core.internal.run;

import dev.forkbound.core.internal.tree.Branch;

/**
 * The sizes from which a way of working pays. They change a search's speed, and never its answer.
 *
 * @param shareNanos how long depth first runs before it shares work, since starting a thread would cost a shorter search more than it
 *     saves. Threads beyond the processors are given work no more often than this
 * @param singleBranches the most untried moves of one state that a pause hands back one by one; more become one range
 * @param openNodes with fewer open nodes, best first runs on one thread, in exact order
 * @param storedNodes a smaller search of kept nodes is over before the JIT compiler has let go of the second processor
 * @param layeredNodes a smaller beam or count is over before another thread could help
 * @param readyNodes the fewest ready nodes of which a worker gives some away
 */
public record Thresholds(
        long shareNanos, int singleBranches, int openNodes, int storedNodes, int layeredNodes, int readyNodes) {
    /** Those that were measured. */
    public static final Thresholds DEFAULT = new Thresholds(500_000, Branch.MOST_SINGLES, 1024, 1 << 15, 1 << 13, 32);
}
