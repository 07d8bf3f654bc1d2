package dev.forkbound.core.internal.strategy.firstpath;

import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.strategy.Context;
import dev.forkbound.core.internal.strategy.bestfirst.BestFirst;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Round;
import dev.forkbound.core.internal.tree.RoundResult;
import dev.forkbound.core.internal.tree.StateFilter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A quick guess at the first best path, from the labels that best first has left. One thread goes through the branches
 * before the best path in move order, and leaves out each state for which a better label is known. So it expands each
 * label at most once.
 *
 * <p>A worse label can still tie in the end, as when a path's cost is that of its dearest move. So this pass proves
 * nothing, and a best-first search of the branches before its path always follows.
 */
public final class PathProposal implements Settling {
    private final Context context;
    private final MovePath path;
    private final StateFilter beaten;
    private Round.TableAction table = Round.TableAction.CLEAR;
    private List<Branch> open;

    private PathProposal(Context context, MovePath path, List<Branch> open, StateFilter beaten) {
        this.context = context;
        this.path = path;
        this.open = open;
        this.beaten = beaten;
    }

    public static SearchStrategy before(Context context, MovePath path, StateFilter.Test beaten) {
        int deepest = context.question.problem().limitsMoves() ? MovePath.LONGEST : 0;
        return new PathProposal(
                context,
                path,
                context.before(path),
                new StateFilter(beaten, MovePath.LONGEST + path.length(), deepest));
    }

    @Override
    public boolean isFinished() {
        return open.isEmpty() || context.state.isAtCeiling();
    }

    @Override
    public SearchStrategy advance(long nodes, long nanos) {
        long score = context.state.ceiling();
        RoundResult result;
        try {
            result = context.local().exploreAlone(new Round(table, score, score, true, nodes, nanos), open, beaten);
        } catch (PuzzleException failure) {
            // Among free moves the first path can wind on for longer than any may be.
            if (Failures.isTooLong(failure)) {
                return searchBefore(path);
            }
            throw failure;
        }
        table = Round.TableAction.KEEP;
        context.state.absorb(Strategy.BEST_FIRST, result.counts(), 0, result.best(), List.of());
        open = new ArrayList<>(result.open());
        Collections.sort(open);
        return open.isEmpty() && result.best() == null ? searchBefore(path) : this;
    }

    @Override
    public double shareDone() {
        return 0;
    }

    @Override
    public SearchStrategy searchBefore(MovePath proposed) {
        return BestFirst.checking(context, proposed);
    }

    /** The labels are not saved, so a resumed search does without the guess. */
    @Override
    public List<WorkSection> save() {
        return List.of(WorkSection.of(WorkSection.START, List.of()));
    }
}
