package dev.forkbound.core.internal.strategy;

import com.google.common.math.LongMath;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.Failures;
import java.util.List;

/**
 * Iterative deepening (IDA*). Each iteration is a depth-first pass that cuts whatever is bounded below a threshold. If it
 * finds no solution, the best bound that it cut is proven.
 *
 * <p>That bound is also the most cautious next threshold. Where costs vary it lets in only a node or two more, so the step
 * between thresholds is doubled for as long as the work does not double. A <i>widened</i> iteration may pass the cheapest
 * solution by, so it is finished by branch and bound. It may also run into far more work than those before it gave reason
 * to expect. It is then given up, and the next takes a shorter step.
 */
final class IdaStar implements SearchStrategy {
    /** A widened iteration may take this many times the nodes of the one before, and a few more. */
    private static final int MOST_GROWTH = 8;

    private static final int SPARE_NODES = 1000;

    private final Task task;
    private final SearchState state;

    private DepthFirst iteration;
    private long lastThreshold;
    private long threshold;
    private long lastNodes;
    private long nodes;

    /** Begins at the ceiling. */
    IdaStar(Task task) {
        this.task = task;
        this.state = task.state();

        this.lastThreshold = state.ceiling();
        this.threshold = state.ceiling();
        this.iteration = DepthFirst.over(task, Round.TableAction.CLEAR);
    }

    /** Goes on with a saved iteration. */
    IdaStar(Task task, WorkSection saved, WorkSection pass) {
        this.task = task;
        this.state = task.state();
        this.lastThreshold = saved.number(0);
        this.threshold = saved.number(1);
        this.lastNodes = saved.number(2);
        this.nodes = saved.number(3);

        this.iteration = new DepthFirst(task, pass);
    }

    @Override
    public List<WorkSection> save() {
        WorkSection own = WorkSection.of(WorkSection.DEEPENING, List.of(), lastThreshold, threshold, lastNodes, nodes);
        return List.of(own, iteration.save().get(0));
    }

    @Override
    public boolean isFinished() {
        return iteration.isFinished();
    }

    @Override
    public void search(long mostNodes, long nanos) {
        long cutoff = Math.max(threshold, state.cutoff());
        boolean widened = cutoff < state.ceiling();
        long allowed = widened
                ? LongMath.saturatedAdd(LongMath.saturatedMultiply(lastNodes, MOST_GROWTH), SPARE_NODES) - nodes
                : Long.MAX_VALUE;
        if (allowed <= 0 || !iterate(cutoff, Math.min(mostNodes, allowed), nanos, widened)) {
            lastNodes = Math.max(2 * lastNodes, nodes / MOST_GROWTH);
            begin(LongMath.saturatedSubtract(lastThreshold, cutoff) / 4);
        } else if (iteration.isFinished() && !state.isAtCeiling() && iteration.bestCut() != Scores.LOWEST) {
            state.lowerCeiling(iteration.bestCut());
            if (!state.isAtCeiling()) {
                deepen();
            }
        }
    }

    /** Returns false if a widened iteration has followed a cycle past the longest path, as a cautious one might not. */
    private boolean iterate(long cutoff, long mostNodes, long nanos, boolean widened) {
        long before = state.tally.counts().nodes();
        try {
            // Every solution ends its round, because the loop takes the cutoff to be fixed.
            iteration.search(cutoff, cutoff, mostNodes, nanos);
        } catch (PuzzleException failure) {
            if (widened && Failures.isTooLong(failure)) {
                return false;
            }
            throw failure;
        }
        nodes += state.tally.counts().nodes() - before;
        return true;
    }

    private void deepen() {
        long step = LongMath.saturatedSubtract(lastThreshold, threshold);
        long growth = nodes / Math.max(1, lastNodes);
        lastThreshold = threshold;
        lastNodes = nodes;
        begin(growth < 2 ? LongMath.saturatedMultiply(step, 2) : growth < 4 ? step : step / 2);
    }

    private void begin(long step) {
        threshold =
                Math.max(Scores.LOWEST + 1, Math.min(state.ceiling(), LongMath.saturatedSubtract(lastThreshold, step)));
        nodes = 0;

        iteration = DepthFirst.over(task, Round.TableAction.AGE);
    }

    @Override
    public double shareDone() {
        return iteration.shareDone();
    }

    DepthFirst iteration() {
        return iteration;
    }
}
