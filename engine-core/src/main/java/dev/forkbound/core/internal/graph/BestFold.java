package dev.forkbound.core.internal.graph;

import dev.forkbound.api.internal.space.Space;
import dev.forkbound.core.internal.run.Driver;
import dev.forkbound.core.internal.tree.Solution;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the most that can be gained from each state, and then the first path in move order that gains it.
 *
 * @param <S> a position in the puzzle
 */
public final class BestFold<S> extends Fold<S> {
    /** The gain of a node from which no goal can be reached. */
    private static final long NO_PATH = Long.MIN_VALUE;

    private long[] amounts = StateGraph.NO_LONGS;
    private long[] gains = StateGraph.NO_LONGS;

    /** Stands before the starts. */
    public BestFold(Space<S> space, Driver driver) {
        super(space, driver);
    }

    @Override
    void onEdge(int edge, int target, long amount) {
        amounts = memory.grow(amounts, edge + 1L);
        amounts[edge] = amount;
    }

    @Override
    void fold(int node) {
        gains = memory.grow(gains, size());
        long most = isGoal(node) ? 0 : NO_PATH;
        for (int edge = firstEdge(node); edge < endEdge(node); edge++) {
            most = target(edge) == ROOT ? most : Math.max(most, gainThrough(target(edge), amounts[edge]));
        }
        gains[node] = most;
    }

    private long gainThrough(int target, long amount) {
        return target == ROOT || gains[target] == NO_PATH ? NO_PATH : Space.addGains(amount, gains[target]);
    }

    /** The moves are listed again on the way, since a state need not list them in the order of another with its key. */
    @Override
    @Nullable
    Solution newSolution() {
        if (!isFinished() || gains.length == 0 || gains[ROOT] == NO_PATH) {
            return null;
        }
        IntStream.Builder codes = IntStream.builder();
        Successors<S> walk = new Successors<>(space).list(space.starts);
        for (int node = ROOT; !isGoal(node) || gains[node] != 0; node = follow(walk, node, codes)) {
            if (node != ROOT) {
                walk.descend(depth(node));
            }
        }
        return new Solution(gains[ROOT], pathOf(codes.build().toArray()));
    }

    private int follow(Successors<S> walk, int node, IntConsumer codes) {
        while (walk.next()) {
            int target = targetOf(walk, node);
            if (gainThrough(target, walk.amount()) == gains[node]) {
                codes.accept(walk.move());
                return target;
            }
        }
        throw unrepeatable();
    }

    @Override
    void report() {}
}
