package dev.forkbound.core.internal.strategy.firstpath;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.strategy.Context;
import dev.forkbound.core.internal.strategy.bestfirst.BestFirst;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Scores;
import java.util.Collections;
import java.util.List;

/**
 * A slower guess at the first best path, for when a {@link PathProposal} was wrong. Asked about all the branches before a path,
 * best first tends to answer from the last of them, and so gains one branch for a whole search. This asks about the earlier half
 * of those that are not known to be empty. Like the proposal it proves nothing, and a search of all the branches follows.
 *
 * @param branches those before the path that may hold a solution, in order
 * @param firstHalf the search of the earlier half of them
 */
public record PathBisection(Context context, MovePath path, List<Branch> branches, BestFirst firstHalf)
        implements Settling {
    /** Begins on the branches from one path up to another. */
    public static SearchStrategy before(Context context, MovePath path, MovePath from) {
        List<Branch> all = context.before(path);
        int first = Collections.binarySearch(all, new Branch(from, Scores.UNLIMITED, 0));
        return over(context, path, all.subList(first < 0 ? ~first : first, all.size()));
    }

    private static SearchStrategy over(Context context, MovePath path, List<Branch> branches) {
        return branches.size() < 2
                ? BestFirst.checking(context, path)
                : new PathBisection(
                        context, path, branches, BestFirst.over(context, branches.subList(0, branches.size() / 2)));
    }

    @Override
    public boolean isFinished() {
        return context.state.isAtCeiling();
    }

    @Override
    public SearchStrategy advance(long nodes, long nanos) {
        SearchStrategy next = firstHalf.advance(nodes, nanos);
        if (!next.equals(firstHalf)) {
            // Memory is spent, and depth first has taken over all the branches.
            return next;
        }
        return isFinished() || !firstHalf.isFinished()
                ? this
                : over(context, path, branches.subList(branches.size() / 2, branches.size()));
    }

    @Override
    public double shareDone() {
        return 0;
    }

    @Override
    public SearchStrategy searchBefore(MovePath earlier) {
        return before(context, earlier, branches.get(0).path());
    }

    /** A resumed search asks about all the branches. */
    @Override
    public List<WorkSection> save() {
        return List.of(WorkSection.of(WorkSection.START, List.of()));
    }
}
