package dev.forkbound.core.internal.tree;
/** Picks states for a depth-first pass to leave out, beyond those that its table cuts. */
public interface StateFilter {
    /** Whether to leave out a state that was reached with this score in so many moves. */
    boolean excludes(Object state, long score, int depth);
}
