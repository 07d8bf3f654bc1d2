package dev.forkbound.core.internal.graph;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import java.util.List;

/** A best-first search of a space whose graph is the result: all its states, or all the cheapest paths to its goals. */
public final class WholeGraph extends BestFirst {
    private final boolean explores;

    /** With {@code explores} it finds the cost of every state, and otherwise every cheapest path to a goal. */
    public WholeGraph(GraphWorkers workers, SearchState state, List<Branch> roots, boolean explores) {
        super(workers, state, roots, explores ? Dominance.STRICT : Dominance.KEEPING_TIES, Layout.Extras.NONE);
        this.explores = explores;
    }

    @Override
    boolean seeksGoal() {
        return !explores || requireNonNull(question.space()).isPart;
    }

    @Override
    boolean keepsStates() {
        return true;
    }

    @Override
    Round orders(long nodes, long nanos) {
        Solution best = state.best();
        long least = best == null ? state.cutoff() : best.score();
        return state.round(Round.TableAction.KEEP, least, Scores.UNLIMITED, nodes, nanos);
    }

    @Override
    long cutoffAfter(long score) {
        return score;
    }

    @Override
    public boolean isFinished() {
        return isExhausted();
    }

    @Override
    void report() {
        if (!explores) {
            super.report();
        }
    }

    @Override
    public boolean isResult() {
        return true;
    }
}
