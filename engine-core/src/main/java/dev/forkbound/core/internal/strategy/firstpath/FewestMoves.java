package dev.forkbound.core.internal.strategy.firstpath;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.store.StoreSearch;
import dev.forkbound.core.internal.strategy.Context;
import dev.forkbound.core.internal.strategy.Finished;
import dev.forkbound.core.internal.strategy.bestfirst.BestFirstSearch;
import dev.forkbound.core.internal.tree.Branch;
import java.util.List;

/**
 * Picks the path when free cycles leave no first one among the best. It takes the best paths with the fewest moves, and of
 * those the first, which a breadth-first search in move order meets before any other.
 */
public record FewestMoves(Context context, BestFirstSearch search) implements SearchStrategy {
    public static final String SECTION = "fewest-moves";

    static FewestMoves over(Context context, List<Branch> roots) {
        return new FewestMoves(
                context, BestFirstSearch.byFewestMoves(context.storeThreads(), roots, context.state.ceiling()));
    }

    public static FewestMoves resume(Context context, WorkSection saved) {
        FewestMoves strategy = over(context, saved.branches());
        strategy.search.restore(saved.nodes());
        return strategy;
    }

    @Override
    public List<WorkSection> save() {
        return search.isOutOfMemory()
                ? List.of(WorkSection.of(SECTION, List.of(Branch.root(context.state.ceiling()))))
                : List.of(WorkSection.of(SECTION, search.roots()).withNodes(search.image()));
    }

    @Override
    public boolean isFinished() {
        return false;
    }

    @Override
    public SearchStrategy advance(long nodes, long nanos) {
        if (!search.isOutOfMemory()) {
            StoreSearch.Found found = search.run(context.round(nodes, nanos));
            context.state.absorb(Strategy.BEST_FIRST, found.counts(), search.peakBytes(), found.best(), found.listed());
            if (found.best() != null) {
                return new Finished();
            }
        }
        if (search.isOutOfMemory() || !search.hasOpenNode(context.state.cutoff())) {
            context.state.warn(
                    "the path is a best one, but another run may give another: moves that cost nothing form a"
                            + " cycle, and the memory for kept nodes is too small to find the shortest such path");
            return new Finished();
        }
        return this;
    }

    @Override
    public double shareDone() {
        return 0;
    }
}
