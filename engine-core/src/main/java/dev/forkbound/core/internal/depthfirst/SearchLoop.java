package dev.forkbound.core.internal.depthfirst;

import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.spi.work.Branch;

/** What a worker can ask of a {@link Loop}. The copies of that class have no name, so they are called through this. */
interface SearchLoop {
    /**
     * Searches depth first from the state that waits in the frames. It visits that one, unless a count may take no more
     * solutions, and goes on until the branch is finished, the quota of nodes is used, the frames are full or the round
     * is halted.
     *
     * @return the nodes visited
     */
    int run(int quota, Incumbent incumbent);

    /** Whether a branch is bounded below the cutoff. If so, it is counted as cut. */
    boolean cuts(Branch branch, long cutoff);
}
