package dev.forkbound.core.internal.strategy.bestfirst;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.store.StoreSearch;
import dev.forkbound.core.internal.strategy.Context;
import dev.forkbound.core.internal.strategy.Member;
import dev.forkbound.core.internal.strategy.Strategies;
import dev.forkbound.core.internal.strategy.firstpath.PathBisection;
import dev.forkbound.core.internal.strategy.firstpath.PathProposal;
import dev.forkbound.core.internal.strategy.firstpath.Settling;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Solution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Best-first search (A*). A solution is proven once no open node is bounded better.
 *
 * <p>When memory is spent, depth first carries on from the top, with the bound and the solution that it has been left. The
 * open nodes would make poor branches: as paths they take more room than the store did, and below them the search would
 * wander back among closed nodes that nothing remembers.
 */
public final class BestFirst implements Settling, Member {
    public static final String SECTION = "best-first";

    private final Context context;
    private final SearchState state;
    private final long firstCeiling;

    /** A portfolio's is made at its first turn, which most searches never come to. */
    private @Nullable BestFirstSearch search;

    /** Whether a guess at the first path came just before, so that another {@link PathProposal} would add nothing. */
    private boolean checksProposal;

    private BestFirst(Context context, @Nullable List<Branch> roots, long firstCeiling) {
        this.context = context;
        this.state = context.state;
        this.search = roots == null ? null : BestFirstSearch.of(context.storeThreads(), roots);
        this.firstCeiling = firstCeiling;
    }

    /** Begins a search of some branches. */
    public static BestFirst over(Context context, List<Branch> roots) {
        context.state.beginIteration(Strategy.BEST_FIRST);
        return new BestFirst(context, roots, context.state.ceiling());
    }

    /** Returns a search of all that is of interest, which takes nothing until it runs. */
    public static BestFirst later(Context context) {
        return new BestFirst(context, null, context.state.ceiling());
    }

    private BestFirstSearch store() {
        if (search == null) {
            state.beginIteration(Strategy.BEST_FIRST);
            search = BestFirstSearch.of(context.storeThreads(), context.roots());
        }
        return search;
    }

    /** Returns a search for a solution as good as the best one, before a path that has been proposed as the first. */
    public static BestFirst checking(Context context, MovePath proposed) {
        BestFirst strategy = over(context, context.before(proposed));
        strategy.checksProposal = true;
        return strategy;
    }

    public static BestFirst resume(Context context, WorkSection saved) {
        BestFirst strategy = new BestFirst(context, saved.branches(), saved.number(0));

        strategy.store().restore(saved.nodes());
        return strategy;
    }

    @Override
    public List<WorkSection> save() {
        return search == null
                ? List.of()
                : List.of(WorkSection.of(SECTION, search.roots(), firstCeiling).withNodes(search.image()));
    }

    @Override
    public boolean isFinished() {
        return state.isAtCeiling() || isExhausted();
    }

    /** Whether it has expanded every node that could lead to a better solution. */
    public boolean isExhausted() {
        return search != null && canRun() && !search.hasOpenNode(state.cutoff());
    }

    @Override
    public boolean canRun() {
        return search == null || !search.isOutOfMemory();
    }

    @Override
    public void search(long mostNodes, long nanos) {
        BestFirstSearch store = store();
        StoreSearch.Found found = store.run(context.round(mostNodes, nanos));
        state.absorb(Strategy.BEST_FIRST, found.counts(), store.peakBytes(), found.best(), found.listed());
        state.lowerCeiling(store.isOutOfMemory() ? store.lastOpenBound() : store.openBound());
    }

    @Override
    public SearchStrategy advance(long mostNodes, long nanos) {
        search(mostNodes, nanos);
        if (!canRun() && !state.isAtCeiling()) {
            state.warnOfSpentMemory();
            context.storeThreads().release();
            return Strategies.depthFirst(context);
        }
        return this;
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
        if (checksProposal && canRun()) {
            return PathBisection.before(context, path, MovePath.START);
        }
        boolean proposes = canRun() && context.question.hasKey() && context.settings.tableMegabytes > 0;
        return proposes
                ? PathProposal.before(context, path, store().strictlyCovered(context.question.problem()))
                : checking(context, path);
    }
}
