package dev.forkbound.core.internal.strategy.bestfirst;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.store.StoreSearch;
import dev.forkbound.core.internal.strategy.Context;
import dev.forkbound.core.internal.strategy.Strategies;
import dev.forkbound.core.internal.strategy.firstpath.PathBisection;
import dev.forkbound.core.internal.strategy.firstpath.PathProposal;
import dev.forkbound.core.internal.strategy.firstpath.Settling;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Solution;
import java.util.List;

/**
 * Best-first search (A*). A solution is proven once no open node is bounded better.
 *
 * <p>When memory is spent, depth first carries on from the top, with the bound and the solution that it has been left. The
 * open nodes would make poor branches: as paths they take more room than the store did, and below them the search would
 * wander back among closed nodes that nothing remembers.
 */
public final class BestFirst implements Settling {
    public static final String SECTION = "best-first";

    /** From this many nodes on, a search in which too few are duplicates is better done without keeping them. */
    private static final int NODES_TO_JUDGE = 1 << 16;

    private static final int NODES_PER_DUPLICATE = 10;

    private final Context context;
    private final SearchState state;
    private final BestFirstSearch search;
    private final long firstCeiling;

    /** Whether it has yet to judge how often states repeat. */
    private boolean onTrial;

    /** Whether a guess at the first path came just before, so that another {@link PathProposal} would add nothing. */
    private boolean checksProposal;

    private long nodes;
    private long duplicates;

    private BestFirst(Context context, List<Branch> roots, long firstCeiling) {
        this.context = context;
        this.state = context.state;
        this.search = BestFirstSearch.of(context.storeThreads(), roots);
        this.firstCeiling = firstCeiling;
    }

    public static BestFirst over(Context context, List<Branch> roots, boolean onTrial) {
        context.state.beginIteration(Strategy.BEST_FIRST);
        BestFirst strategy = new BestFirst(context, roots, context.state.ceiling());
        strategy.onTrial = onTrial;
        return strategy;
    }

    /** Returns a search for a solution as good as the best one, before a path that has been proposed as the first. */
    public static BestFirst checking(Context context, MovePath proposed) {
        BestFirst strategy = over(context, context.before(proposed), false);
        strategy.checksProposal = true;
        return strategy;
    }

    public static SearchStrategy resume(Context context, WorkSection saved) {
        BestFirst strategy = new BestFirst(context, saved.branches(), saved.number(0));
        strategy.onTrial = saved.number(1) != 0 && context.settings.strategy == Strategy.AUTO;
        strategy.nodes = saved.number(2);
        strategy.duplicates = saved.number(3);
        strategy.search.restore(saved.nodes());
        return strategy;
    }

    @Override
    public List<WorkSection> save() {
        return List.of(WorkSection.of(SECTION, search.roots(), firstCeiling, onTrial ? 1 : 0, nodes, duplicates)
                .withNodes(search.image()));
    }

    @Override
    public boolean isFinished() {
        return state.isAtCeiling() || !search.hasOpenNode(state.cutoff());
    }

    @Override
    public SearchStrategy advance(long mostNodes, long nanos) {
        long trial = NODES_TO_JUDGE;
        StoreSearch.Found found =
                search.run(context.round(onTrial ? Math.min(mostNodes, Math.max(1, trial - nodes)) : mostNodes, nanos));
        state.absorb(Strategy.BEST_FIRST, found.counts(), search.peakBytes(), found.best(), found.listed());
        nodes += found.counts().nodes();
        duplicates += found.counts().duplicates();
        state.lowerCeiling(search.isOutOfMemory() ? search.lastOpenBound() : search.openBound());
        if (search.isOutOfMemory() && !state.isAtCeiling()) {
            return handOver(false);
        }
        if (onTrial && nodes >= trial && !isFinished()) {
            onTrial = false;
            return duplicates < nodes / NODES_PER_DUPLICATE ? handOver(true) : this;
        }
        return this;
    }

    private SearchStrategy handOver(boolean mayReturn) {
        context.storeThreads().release();
        return Strategies.depthFirst(context, mayReturn);
    }

    /** The part of the way that the bound has come towards the best solution, if there is one. */
    @Override
    public double shareDone() {
        Solution best = state.best();
        if (isFinished() || best == null || best.score() >= firstCeiling) {
            return isFinished() ? 1 : 0;
        }
        return ((double) firstCeiling - (double) state.ceiling())
                / Math.max(1, (double) firstCeiling - (double) best.score());
    }

    @Override
    public SearchStrategy searchBefore(MovePath path) {
        if (checksProposal && !search.isOutOfMemory()) {
            return PathBisection.before(context, path, MovePath.START);
        }
        boolean proposes = !search.isOutOfMemory() && context.question.hasKey() && context.settings.tableMegabytes > 0;
        return proposes
                ? PathProposal.before(context, path, search.strictlyCovered(context.question.problem()))
                : checking(context, path);
    }
}
