package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.StateGraph.NONE;

import com.google.common.math.LongMath;
import dev.forkbound.api.internal.space.Space;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.run.Driver;
import dev.forkbound.core.internal.tree.Solution;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A*: expands the open node whose cost and estimate have the least sum, until none could lead to a cheaper goal.
 *
 * @param <S> a position in the puzzle
 */
public final class AStar<S> extends GraphSearch<S> {
    /** What is to be found. */
    public enum Wanted {
        /** One cheapest path. A state is let go once its moves have been listed. */
        ONE_PATH,
        /** Every cheapest path. */
        ALL_PATHS,
        /** A cheapest path to every state. */
        ALL_STATES
    }

    final PathTree<S> tree;

    /** Under {@code ALL_PATHS}, the goals that cost {@code bestCost}. */
    final BitSet goals = new BitSet(0);

    long bestCost;

    private final Wanted wanted;
    private final boolean keepsOverflows;
    private final OpenQueue open;
    private int expanding = NONE;
    private int newGoal = NONE;

    /** The cost that no path to a goal is below. */
    private long bound;

    /** Stands before the starts. */
    public AStar(Space<S> space, Driver driver, Wanted wanted) {
        super(space, driver, Strategy.BEST_FIRST);
        this.wanted = wanted;
        this.bestCost = wanted == Wanted.ONE_PATH ? knownCost() : Space.NEVER;
        this.keepsOverflows = wanted == Wanted.ALL_STATES && space.definition.maxCost == null;
        this.tree = new PathTree<>(space, memory, wanted == Wanted.ALL_PATHS);
        this.open = new OpenQueue(memory);
    }

    private boolean isOfInterest(long cost) {
        return cost < bestCost || (wanted == Wanted.ALL_PATHS && cost == bestCost && cost != Space.NEVER);
    }

    @Override
    void visit() {
        // When all states are wanted, one that only an overflowing path reaches is kept, so that it is not taken to be
        // out of reach.
        long cost = keepsOverflows
                ? LongMath.saturatedAdd(tree.cost(expanding), moves.amount())
                : space.addCosts(tree.cost(expanding), moves.amount());
        if (!isOfInterest(cost) && !keepsOverflows) {
            pruned++;
            return;
        }
        int node = tree.relax(expanding, moves, cost);
        if (node == NONE) {
            duplicates++;
            return;
        }
        S next = moves.state();
        long estimate = space.estimate(next);
        boolean isGoal = space.isGoal(next, moves.low(), moves.high());
        space.requireUnchanged(next, moves.low(), moves.high());
        if (isGoal) {
            if (cost < bestCost) {
                goals.clear();
                bestCost = cost;
                newGoal = node;
                onBetterSolution();
            }
            goals.set(node, wanted == Wanted.ALL_PATHS);
        }
        long least = estimate == 0 ? cost : space.addCosts(cost, estimate);
        tree.graph.hold(node, next);
        if (isOfInterest(least)) {
            open.add(node, least, estimate);
        } else {
            pruned++;
        }
    }

    @Override
    boolean proceed() {
        int node = tree.firstOpen(open);
        bound = Math.max(bound, open.firstBound());
        if (!isOfInterest(open.firstBound())) {
            return false;
        }
        open.removeFirst();
        tree.close(node);
        expanding = node;
        StateGraph<S> graph = tree.graph;
        moves.list(graph.state(node), graph.low(node), graph.high(node), graph.depth(node));
        leaves += moves.hasNext() ? 0 : 1;
        if (wanted == Wanted.ONE_PATH) {
            graph.release(node);
        }
        return true;
    }

    @Override
    @Nullable
    Solution newSolution() {
        int goal = newGoal;
        newGoal = NONE;
        return goal == NONE ? null : new Solution(~bestCost, pathOf(tree.movesTo(goal)));
    }

    @Override
    void report() {
        state.lowerCeiling(~bound);
    }

    @Override
    PuzzleException blame(Throwable thrown) {
        return blame(thrown, tree.movesTo(expanding));
    }
}
