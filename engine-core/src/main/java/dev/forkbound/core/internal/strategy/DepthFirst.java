package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.Explorer;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.strategy.firstpath.Settling;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.Round;
import dev.forkbound.core.internal.tree.RoundResult;
import dev.forkbound.core.internal.tree.Scores;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One depth-first pass over some branches. With bounds that is branch and bound, and without them a plain count. */
final class DepthFirst implements Settling, Member {
    private static final long SHORTEST_ORDERED_ROUND_NANOS = 20_000_000;

    private final Context context;
    private final SearchState state;

    private Round.TableAction table;
    private List<Branch> open;
    private long bestCut = Scores.LOWEST;
    private boolean cutByTable;
    private boolean endedAtGoal;

    /** Goes on with a saved pass. */
    DepthFirst(Context context, WorkSection saved) {
        this(context, saved.branches(), Round.TableAction.CLEAR);
        this.bestCut = saved.number(0);
        this.cutByTable = saved.number(1) != 0;
    }

    private DepthFirst(Context context, List<Branch> branches, Round.TableAction table) {
        this.context = context;
        this.state = context.state;
        this.table = table;
        this.open = branches;
        if (!branches.isEmpty() && !context.listsInOrder()) {
            context.callCluster();
        }
    }

    /** Begins a pass over all that the search has to cover. */
    static DepthFirst fromTop(Context context) {
        return over(context, context.roots(), Round.TableAction.CLEAR);
    }

    /** Begins a pass. */
    static DepthFirst over(Context context, List<Branch> branches, Round.TableAction table) {
        if (!branches.isEmpty()) {
            context.state.beginIteration(Strategy.DEPTH_FIRST);
        }
        return new DepthFirst(context, branches, table);
    }

    @Override
    public boolean isFinished() {
        return open.isEmpty() || state.isAtCeiling();
    }

    @Override
    public SearchStrategy advance(long nodes, long nanos) {
        search(nodes, nanos);
        return this;
    }

    @Override
    public boolean canRun() {
        return true;
    }

    @Override
    public void search(long nodes, long nanos) {
        search(state.cutoff(), state.ceiling(), nodes, nanos);
        state.lowerCeiling(openBound());
    }

    /** Runs one round, which a solution with the score {@code goal} ends. */
    void search(long cutoff, long goal, long nodes, long nanos) {
        Round round = state.round(table, cutoff, goal, nodes, Math.min(nanos, longestRound()));
        table = Round.TableAction.KEEP;
        Explorer explorer = context.listsInOrder() ? context.local() : context.explorer();
        RoundResult result =
                context.listsInOrder() ? context.local().exploreAlone(round, open) : explorer.explore(round, open);
        state.absorb(Strategy.DEPTH_FIRST, result.counts(), explorer.tableBytes(), result.best(), result.listed());
        if (result.overflowed()) {
            state.noteOverflow();
        }
        cutByTable |= result.counts().duplicates() > 0;
        bestCut = Math.max(bestCut, result.bestCut());
        endedAtGoal = result.best() != null && round.isEndedBy(result.best().score());
        open = context.question.isCheapest() || context.settings.deterministic ? sorted(result.open()) : result.open();
    }

    /**
     * Each round starts all workers on the first open branches, so short rounds keep them close to one thread's order. A
     * deterministic search has to finish those branches whatever is found later. Deepening ends at its first solution,
     * and whatever was searched beyond that is wasted.
     */
    private long longestRound() {
        Question<?> question = context.question;
        boolean inOrder = question.isCheapest() || (!question.isCount() && context.settings.deterministic);
        return inOrder && context.explorer().restartsCheaply()
                ? Math.max(SHORTEST_ORDERED_ROUND_NANOS, state.nanos() / 64)
                : Long.MAX_VALUE;
    }

    private static List<Branch> sorted(List<Branch> branches) {
        List<Branch> sorted = new ArrayList<>(branches);
        Collections.sort(sorted);
        return sorted;
    }

    /** Returns the score that no solution in an open branch beats. */
    long openBound() {
        long bound = Scores.LOWEST;
        for (Branch branch : open) {
            bound = Math.max(bound, branch.bound());
        }
        return bound;
    }

    /** In a cheapest-solution search, returns the highest bound that was cut. */
    long bestCut() {
        return bestCut;
    }

    @Override
    public double shareDone() {
        double shareOpen = 0;
        for (Branch branch : isFinished() ? List.<Branch>of() : open) {
            shareOpen += branch.share();
        }
        return Math.max(0, 1 - shareOpen);
    }

    /** A solution that ends its round raises no cutoff. So unless the table has cut one, its ties are all still open. */
    @Override
    public DepthFirst searchBefore(MovePath path) {
        List<Branch> earlier = endedAtGoal && !cutByTable
                ? open.stream()
                        .filter(branch -> branch.path().compareTo(path) < 0)
                        .toList()
                : context.before(path);
        return over(context, earlier, Round.TableAction.CLEAR);
    }

    @Override
    public List<WorkSection> save() {
        return List.of(WorkSection.of(WorkSection.PASS, sorted(open), bestCut, cutByTable ? 1 : 0));
    }
}
