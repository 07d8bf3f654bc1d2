package dev.forkbound.core.internal.strategy.firstpath;

import static java.util.Objects.requireNonNullElse;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.strategy.Context;
import dev.forkbound.core.internal.strategy.Strategies;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Solution;
import java.util.List;

/**
 * Makes a strategy deterministic. Once that has proven the answer, it is asked whether any branch before the best path
 * holds a solution as good, and asked again of each one that it finds. Threads and tables can change which solution
 * answers that question but not whether one does, so the path that remains is the first in one thread's order.
 *
 * <p>If a path has a cycle that costs nothing, only the branches before the cycle's end are asked about. Should they hold
 * no such solution, one thread would go round that cycle for ever. There is then no first path, whichever run finds that
 * out, and {@link FewestMoves} picks one.
 */
public record FirstPath(Context context, SearchStrategy inner) implements SearchStrategy {
    /** Returns a strategy that does what the given one does, and then settles the path. */
    public static SearchStrategy of(Context context, SearchStrategy strategy) {
        SearchState state = context.state;
        Solution best = state.best();
        if (!strategy.isFinished() || best == null) {
            return new FirstPath(context, strategy);
        }
        MovePath cycle = context.freeCycle();
        if (!state.isSettling() || state.isAtCeiling()) {
            state.settle();
            return of(
                    context,
                    strategy instanceof Settling settling
                            ? settling.searchBefore(requireNonNullElse(cycle, best.path()))
                            : Strategies.begin(context));
        }
        return cycle == null ? strategy : FewestMoves.over(context, List.of(Branch.root(state.ceiling())));
    }

    @Override
    public boolean isFinished() {
        return inner.isFinished();
    }

    @Override
    public SearchStrategy advance(long nodes, long nanos) {
        return of(context, inner.advance(nodes, nanos));
    }

    @Override
    public double shareDone() {
        return inner.shareDone();
    }

    @Override
    public List<WorkSection> save() {
        return inner.save();
    }
}
