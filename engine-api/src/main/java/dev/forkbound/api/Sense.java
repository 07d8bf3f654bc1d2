package dev.forkbound.api;

/** Which way a value is better. */
public enum Sense {
    /** Larger is better. */
    MAXIMIZE,
    /** Smaller is better. */
    MINIMIZE
}
