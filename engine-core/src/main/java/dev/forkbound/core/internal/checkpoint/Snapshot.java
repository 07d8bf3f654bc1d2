package dev.forkbound.core.internal.checkpoint;

import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a search knows between two rounds.
 *
 * @param ceiling the best score still possible
 * @param settling whether the answer is proven, and only the first path to it is being sought or has been found
 * @param nanos the time searched, in all runs
 */
public record Snapshot(
        long ceiling, boolean settling, @Nullable Solution best, Pass pass, Counts counts, long nanos) {
    /**
     * A depth-first pass through the tree. The search is finished when no branch is open.
     *
     * @param bestCut the highest bound cut so far in this iteration of deepening
     * @param cutByTable whether the table has cut anything in this pass
     */
    public record Pass(long bestCut, boolean cutByTable, List<Branch> open) {
        /** Returns a pass that has not begun. */
        public static Pass over(List<Branch> branches) {
            return new Pass(Scores.LOWEST, false, branches);
        }
    }
}
