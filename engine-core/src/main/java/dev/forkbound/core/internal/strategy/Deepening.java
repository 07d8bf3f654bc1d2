package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.run.Round;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Scores;
import java.util.List;

/**
 * Iterative deepening (IDA*). Each iteration is a depth-first pass that cuts whatever is bounded below the ceiling. If it
 * finds no solution, the best bound that it cut is the next ceiling.
 */
record Deepening(Context context, DepthFirst iteration) implements SearchStrategy {
    @Override
    public boolean isFinished() {
        return iteration.isFinished();
    }

    @Override
    public SearchStrategy advance(long nodes, long nanos) {
        SearchState state = context.state();
        iteration.search(state.ceiling(), state.ceiling(), nodes, nanos);
        if (!iteration.isFinished() || state.best() != null || iteration.bestCut() == Scores.LOWEST) {
            return this;
        }
        state.lowerCeiling(iteration.bestCut());
        Snapshot.Pass next = Snapshot.Pass.over(List.of(Branch.root(state.ceiling())));
        return new Deepening(context, new DepthFirst(context, next, Round.TableAction.AGE));
    }

    @Override
    public double shareDone() {
        return iteration.shareDone();
    }

    @Override
    public SearchStrategy searchBefore(MovePath path) {
        return iteration.searchBefore(path);
    }

    @Override
    public Snapshot.Pass save() {
        return iteration.save();
    }
}
