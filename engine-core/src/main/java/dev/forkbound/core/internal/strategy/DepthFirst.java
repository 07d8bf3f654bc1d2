package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Explorer;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.Question;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One depth-first pass over some branches. With bounds that is branch and bound, and without them a plain count. */
final class DepthFirst implements SearchStrategy {
    private static final long SHORTEST_ORDERED_ROUND_NANOS = 20_000_000;

    private final Task task;
    private final SearchState state;

    private Round.TableAction table;
    private List<Branch> open;
    private long bestCut = Scores.LOWEST;
    private boolean cutByTable;
    private boolean endedAtGoal;
    private boolean endGames;

    /** Goes on with a saved pass. */
    DepthFirst(Task task, WorkSection saved) {
        this(task, saved.branches(), Round.TableAction.CLEAR);
        this.bestCut = saved.number(0);
        this.cutByTable = saved.number(1) != 0;
    }

    private DepthFirst(Task task, List<Branch> branches, Round.TableAction table) {
        this.task = task;
        this.state = task.state();
        this.table = table;
        this.open = branches;
        // A cluster is started now, so that the time limit does not run while its workers join.
        if (!branches.isEmpty() && task.crew().isRemote) {
            task.crew().explorer();
        }
    }

    /** Begins a pass over all that a task has to cover. */
    static DepthFirst over(Task task, Round.TableAction table) {
        task.state().tally.beginIteration(Strategy.DEPTH_FIRST);
        return new DepthFirst(task, task.roots(), table);
    }

    @Override
    public boolean isFinished() {
        return open.isEmpty() || state.isAtCeiling();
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
        Explorer explorer = task.crew().explorer();
        RoundResult result = explorer.explore(round, open);
        state.absorb(Strategy.DEPTH_FIRST, result, explorer.tableBytes());
        cutByTable |= result.counts().duplicates() > 0;
        endGames = result.endGames();
        bestCut = Math.max(bestCut, result.bestCut());
        endedAtGoal = result.best() != null && round.isEndedBy(result.best().score());
        open = task.question().isCheapest() || task.settings().deterministic() ? sorted(result.open()) : result.open();
    }

    /**
     * Each round starts all workers on the first open branches, so short rounds keep them close to one thread's order. A
     * deterministic search has to finish those branches whatever is found later. Deepening ends at its first solution,
     * and whatever was searched beyond that is wasted. In a cluster, a new round costs too much for that.
     */
    private long longestRound() {
        Question<?> question = task.question();
        boolean inOrder =
                question.isCheapest() || (!question.isCount() && task.settings().deterministic());
        return inOrder && !task.crew().isRemote && task.crew().threads.count > 1
                ? Math.max(SHORTEST_ORDERED_ROUND_NANOS, state.tally.nanos() / 64)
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

    /** Whether the puzzle's own solver closed a subtree in the last round. */
    boolean isClosingEndGames() {
        return endGames;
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
    @Nullable
    List<Branch> ties() {
        return endedAtGoal && !cutByTable ? open : null;
    }

    @Override
    public List<WorkSection> save() {
        return List.of(WorkSection.of(WorkSection.PASS, sorted(open), bestCut, cutByTable ? 1 : 0));
    }
}
