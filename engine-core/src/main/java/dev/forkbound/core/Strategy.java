package dev.forkbound.core;
/** A way to answer an instance's question. Every one is exact. Later releases may add others. */
public enum Strategy {
    /** Lets the engine choose, and change its choice as the search goes on. */
    AUTO,
    /** Branch and bound, iterative deepening (IDA*) or a plain count, as the question needs. It keeps few states. */
    DEPTH_FIRST,
    /**
     * A*: expands the state with the best bound first, and keeps every node. It answers a cheapest-solution or a best-value
     * question. When its memory is spent, depth first carries on.
     */
    BEST_FIRST,
    /**
     * Passes that keep only the most promising states at each depth, twice as many each time, until one has dropped nothing
     * of interest. It finds a best value or a cheapest path. When a wider pass no longer fits in memory, depth first carries on.
     */
    BEAM,
    /**
     * Goes depth by depth, merging the states that have equal keys. It answers a count by key, and the best total of a {@code StateSpace}. A
     * count meets no single solution, so depth first takes its place if they are to be listed.
     */
    BREADTH_FIRST
}
