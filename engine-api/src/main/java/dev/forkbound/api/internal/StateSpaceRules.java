package dev.forkbound.api.internal;

/** The rules that a {@code StateSpace} makes. Their costs add up, and their key leaves out nothing but a limit on moves. */
public interface StateSpaceRules {
    /** Whether there is such a limit. */
    boolean limitsMoves();
}
