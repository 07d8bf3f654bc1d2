package dev.forkbound.core.internal.checkpoint;

import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Solution;
import dev.forkbound.core.internal.tree.Tally;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a search knows between two rounds. It is finished when no branch is open.
 *
 * @param ceiling the best score still possible
 * @param bestCut the highest bound cut so far in this iteration of deepening
 * @param settling whether the answer is proven, and only the first path to it is being sought or, with no
 *     branch open, has been found
 * @param cutByTable whether the table has cut anything since the open branches were last laid out afresh
 * @param nanos the time searched, in all runs
 */
public record Snapshot(
        long ceiling,
        long bestCut,
        boolean settling,
        boolean cutByTable,
        @Nullable Solution best,
        List<Branch> open,
        Tally tally,
        long nanos) {}
