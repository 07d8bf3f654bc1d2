package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Solution;

/**
 * Makes a strategy deterministic. Once that has proven the answer, it is asked whether any branch before the best path
 * holds a solution as good, and asked again of each one that it finds. Threads and tables can change which solution
 * answers that question but not whether one does, so the path that remains is the first in one thread's order.
 */
record FirstPath(SearchState state, SearchStrategy inner) implements SearchStrategy {
    static FirstPath of(SearchState state, SearchStrategy strategy) {
        Solution best = state.best();
        if (strategy.isFinished() && best != null && (!state.isSettling() || state.isAtCeiling())) {
            state.settle();
            return new FirstPath(state, strategy.searchBefore(best.path()));
        }
        return new FirstPath(state, strategy);
    }

    @Override
    public boolean isFinished() {
        return inner.isFinished();
    }

    @Override
    public SearchStrategy advance(long nodes, long nanos) {
        return of(state, inner.advance(nodes, nanos));
    }

    @Override
    public double shareDone() {
        return inner.shareDone();
    }

    @Override
    public SearchStrategy searchBefore(MovePath path) {
        return inner.searchBefore(path);
    }

    @Override
    public Snapshot.Pass save() {
        return inner.save();
    }
}
