package dev.forkbound.core.internal.tree;

/**
 * Turns a depth-first pass into a guess, which leaves out more states than its table would.
 *
 * @param longestPath the most moves that the pass may make, in place of the usual limit
 * @param deepest the table treats all depths from this one on alike, and so expands no state twice there
 */
public record StateFilter(Test test, int longestPath, int deepest) {
    /** Picks the states. */
    public interface Test {
        /** Whether to leave out a state that was reached with this score in so many moves. */
        boolean excludes(Object state, long score, int depth);
    }
}
