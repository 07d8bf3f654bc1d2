package dev.forkbound.core;
/** A way to answer an instance's question. Every one is exact. Later releases may add others. */
public enum Strategy {
    /** Lets the engine choose, and change its choice as the search goes on. */
    AUTO,
    /** Branch and bound, iterative deepening (IDA*) or a plain count, as the question needs. It keeps few states. */
    DEPTH_FIRST
}
