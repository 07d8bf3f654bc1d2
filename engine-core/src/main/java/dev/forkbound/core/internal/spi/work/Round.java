package dev.forkbound.core.internal.spi.work;

import java.io.Serializable;

/**
 * The orders for one stretch of depth-first search.
 *
 * @param table what happens to the duplicate table first
 * @param cutoff the least score of interest; whatever is bounded below it is cut
 * @param goal a solution with at least this score ends the round, if {@code stopsAtGoal}
 * @param nodes the most nodes to visit, at least 1
 * @param nanos how long to search
 * @param solutions the most solutions for a count to meet, at least 1
 * @param lists whether to hand back every solution of a count, or every better one
 * @param isolated whether it asks what these very branches hold, so that no state outside them may cut
 */
public record Round(
        TableAction table,
        long cutoff,
        long goal,
        boolean stopsAtGoal,
        long nodes,
        long nanos,
        long solutions,
        boolean lists,
        boolean isolated)
        implements Serializable {
    /** A round that lists ends once it has about this many solutions, so that they take little memory. */
    public static final int LISTED_PER_ROUND = 4096;

    /** Makes a round that keeps to its branches, and neither lists solutions nor limits them. */
    public Round(TableAction table, long cutoff, long goal, boolean stopsAtGoal, long nodes, long nanos) {
        this(table, cutoff, goal, stopsAtGoal, nodes, nanos, Long.MAX_VALUE, false, true);
    }

    /** Returns this round, for no longer than so many nanoseconds. */
    public Round within(long most) {
        return new Round(table, cutoff, goal, stopsAtGoal, nodes, Math.min(nanos, most), solutions, lists, isolated);
    }

    /** Whether a count has to take note of each solution. */
    public boolean watchesSolutions() {
        return lists || solutions != Long.MAX_VALUE;
    }

    /** What becomes of the table's entries. Each action does the work of those before it. */
    public enum TableAction {
        /** They stay, because the round goes on with the branches that the last one left open. */
        KEEP,
        /** They cut only longer paths from now on, because the search starts again from the top. */
        AGE,
        /** They are voided, because other branches are searched, or work was lost. */
        CLEAR
    }

    /** Whether a solution with this score ends the round. */
    public boolean isEndedBy(long score) {
        return stopsAtGoal && score >= goal;
    }
}
