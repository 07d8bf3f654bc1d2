package dev.forkbound.core.internal.tree;

/**
 * The orders for one stretch of searching.
 *
 * @param scope table entries stay valid only while this stays the same. An entry promises that its subtree will be
 *     finished, so the scope changes whenever open branches are dropped or searched again
 * @param need the least score of interest; whatever is bounded below it is cut
 * @param ceiling the best score still possible. When it changes within a scope, a new iteration of deepening begins
 * @param stopsAtCeiling whether a solution that meets the ceiling ends the round
 * @param nodes the most nodes to visit, at least 1
 * @param nanos how long to search
 */
public record Round(int scope, long need, long ceiling, boolean stopsAtCeiling, long nodes, long nanos) {
    /** Whether a solution with this score ends the round. */
    public boolean isEndedBy(long score) {
        return stopsAtCeiling && score >= ceiling;
    }
}
