package dev.forkbound.core.internal.run;
/**
 * The orders for one stretch of depth-first search.
 *
 * @param table what happens to the duplicate table first
 * @param cutoff the least score of interest; whatever is bounded below it is cut
 * @param goal a solution with at least this score ends the round, if {@code stopsAtGoal}
 * @param nodes the most nodes to visit, at least 1
 * @param nanos how long to search
 */
public record Round(TableAction table, long cutoff, long goal, boolean stopsAtGoal, long nodes, long nanos) {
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
