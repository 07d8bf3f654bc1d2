package dev.forkbound.core.internal.local;

/** What a worker can ask of a {@link Loop}. The copies of that class have no name, so they are called through this. */
interface Descent {
    /**
     * Searches depth first from the state that waits in the frames. It visits at least that one, and goes on until the
     * branch is finished, the quota of nodes is used, the frames are full or the round is halted.
     *
     * @return the nodes visited
     */
    int run(int quota, Incumbent incumbent);

    /** Whether whatever has this bound falls short of the need. If so, it is counted as cut. */
    boolean cuts(long bound, long need);
}
