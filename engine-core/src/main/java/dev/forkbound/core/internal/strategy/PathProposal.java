package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.Round;
import dev.forkbound.core.internal.run.RoundResult;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.run.StrategyName;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.PuzzleFailure;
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
final class PathProposal implements SearchStrategy {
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

    static SearchStrategy before(Context context, MovePath path, StateFilter beaten) {
        return new PathProposal(context, path, context.before(path), beaten);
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
        } catch (PuzzleFailure failure) {
            // Among free moves the first path can wind on for longer than any may be.
            if (failure.isTooLong()) {
                return searchBefore(path);
            }
            throw failure;
        }
        table = Round.TableAction.KEEP;
        context.state.absorb(StrategyName.BEST_FIRST, result.counts(), 0, result.best(), List.of());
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
