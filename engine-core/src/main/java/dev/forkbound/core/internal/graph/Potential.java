package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.KEY;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;

import dev.forkbound.core.internal.space.Packing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A number of each packed state that every move has been seen to raise, such as the sum of the two places in an alignment. In its order, a
 * fold meets no move late, and so needs no second pass. It is the sum of the state's numbers that never fall, less those that never rise.
 */
final class Potential {
    private static final int MOVES_SAMPLED = 64;

    private final Packing packing;
    private final int[] signs;

    private Potential(Packing packing, int[] signs) {
        this.packing = packing;
        this.signs = signs;
    }

    /** Returns one that fits the moves of the newest state of each shard, or null if there is none. */
    static <S> @Nullable Potential learn(SpaceExpander<S> lane, Packing packing) {
        List<long[]> pairs = new ArrayList<>();
        for (Shard shard : lane.graph.shards) {
            if (shard.size > 0 && (shard.header(shard.size - 1) & UNKEYED) == 0) {
                try {
                    addMoves(lane, packing, shard, shard.size - 1, pairs);
                } catch (RuntimeException e) {
                    throw new Rounds.Failure(shard.link(shard.size - 1), e);
                }
            }
        }
        int[] signs = new int[packing.numbers()];
        for (int number = 0; number < signs.length; number++) {
            boolean rises = false;
            boolean falls = false;
            for (int i = 0; i < pairs.size(); i += 2) {
                int change = Long.compare(
                        packing.numberOf(number, pairs.get(i + 1), KEY), packing.numberOf(number, pairs.get(i), KEY));
                rises |= change > 0;
                falls |= change < 0;
            }
            signs[number] = (rises ? 1 : 0) - (falls ? 1 : 0);
        }
        Potential potential = new Potential(packing, signs);
        for (int i = 0; i < pairs.size(); i += 2) {
            if (potential.of(pairs.get(i + 1), 0) <= potential.of(pairs.get(i), 0)) {
                return null;
            }
        }
        return pairs.isEmpty() ? null : potential;
    }

    /** Adds the labels at both ends of each of a node's moves. */
    private static <S> void addMoves(
            SpaceExpander<S> lane, Packing packing, Shard shard, int index, List<long[]> pairs) {
        long[] from = lane.graph.labelOf(shard.nodeOf(index));
        Successors<S> moves =
                new Successors<>(lane.space).list(lane.space.keyed(lane.cast(lane.stateOf(shard, index))), 0);
        for (int left = MOVES_SAMPLED; left > 0 && moves.next(); left--) {
            long[] to = from.clone();
            if (packing.pack(moves.state(), to, KEY) != Packing.MISFIT) {
                pairs.addAll(List.of(from, to));
            }
        }
    }

    /** Returns that of a label's state. */
    long of(long[] label, int at) {
        long sum = 0;
        for (int number = 0; number < signs.length; number++) {
            sum += signs[number] * packing.numberOf(number, label, at + KEY);
        }
        return sum;
    }
}
