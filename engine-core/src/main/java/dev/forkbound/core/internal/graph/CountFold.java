package dev.forkbound.core.internal.graph;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.space.Space;
import dev.forkbound.core.internal.run.Driver;
import dev.forkbound.core.internal.tree.Solution;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Counts the paths from each state to a goal.
 *
 * @param <S> a position in the puzzle
 */
public final class CountFold<S> extends Fold<S> {
    /** What a {@code BigInteger} takes beside its digits. */
    private static final int NUMBER_BYTES = 64;

    /** The moves into each node that have yet to use its count. Counts can be long, so each is let go after its last use. */
    private int[] uses = StateGraph.NO_INTS;

    private @Nullable Object[] counts = {};

    /** Stands before the starts. */
    public CountFold(Space<S> space, Driver driver) {
        super(space, driver);
    }

    @Override
    void onEdge(int edge, int target, long amount) {
        uses = memory.grow(uses, size());
        uses[target]++;
    }

    @Override
    void fold(int node) {
        counts = memory.grow(counts, size());
        BigInteger sum = isGoal(node) ? BigInteger.ONE : BigInteger.ZERO;
        long freed = 0;
        for (int edge = firstEdge(node); edge < endEdge(node); edge++) {
            int target = target(edge);
            if (target != ROOT) {
                BigInteger more = (BigInteger) requireNonNull(counts[target]);
                sum = sum.add(more);
                if (--uses[target] == 0) {
                    counts[target] = null;
                    freed += bytesOf(more);
                }
            }
        }
        BigInteger modulus = space.definition.modulus;
        sum = modulus == null ? sum : sum.mod(modulus);
        counts[node] = sum;
        memory.addObjects(bytesOf(sum) - freed);
    }

    private static long bytesOf(BigInteger number) {
        return NUMBER_BYTES + (long) number.bitLength() / Byte.SIZE;
    }

    @Override
    @Nullable
    Solution newSolution() {
        return null;
    }

    @Override
    void report() {
        if (isFinished() && counts.length > 0) {
            state.addMergedCount((BigInteger) requireNonNull(counts[ROOT]));
        }
    }
}
