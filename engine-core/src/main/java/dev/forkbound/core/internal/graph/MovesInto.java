package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Shard.NONE;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.math.LongMath;
import dev.forkbound.core.internal.space.ContentText;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.space.Space.Keyed;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.Walk;
import java.util.ArrayList;
import java.util.List;

/**
 * The moves among the states of an explored part of a space, by the node that each leads to. Two further nodes stand before the starts and
 * after the goals, so every route is a path from {@link #FIRST} to {@link #LAST}.
 *
 * @param <S> a position in the puzzle
 */
public final class MovesInto<S> {
    public static final int FIRST = -2;
    public static final int LAST = -3;

    /**
     * One move. States with one key may list their moves in different orders, so it is not known by its code.
     *
     * @param twin how many earlier moves of its state have the same target and cost
     */
    public record Move(int from, int to, long cost, int twin) {}

    private final StateTable<S> table;
    private final ListMultimap<Integer, Move> moves = ArrayListMultimap.create();
    private long nextCost = Space.NEVER;

    /** Lists the moves of every state of a part of a space once more. */
    public MovesInto(StateTable<S> table, Space<S> whole) {
        this.table = table;
        add(FIRST, new Successors<>(table.space).listStarts());
        Successors<S> successors = new Successors<>(table.space);
        table.nodes().forEach(node -> {
            S state = table.stateOf(node);
            Keyed<S> keyed = whole.keyed(state);
            if (whole.isGoal(state, keyed.low(), keyed.high())) {
                moves.put(LAST, new Move(node, LAST, 0, 0));
            }
            add(node, successors.list(table.space.keyed(state), 0));
        });
    }

    private void add(int from, Successors<S> successors) {
        while (successors.next()) {
            int to = table.nodeWithKeyOf(successors.state());
            long cost = successors.amount();
            if (to == NONE) {
                long least = LongMath.saturatedAdd(
                        LongMath.saturatedAdd(costTo(from), cost), table.space.estimate(successors.state()));
                nextCost = least > table.space.maxCost ? Math.min(nextCost, least) : nextCost;
                continue;
            }
            List<Move> others = moves.get(to);
            int twin = 0;
            for (int at = others.size() - 1; at >= 0 && others.get(at).from == from; at--) {
                twin += others.get(at).cost == cost ? 1 : 0;
            }
            others.add(new Move(from, to, cost, twin));
        }
    }

    public List<Move> into(int node) {
        return moves.get(node);
    }

    /** Returns the least cost of a path to a node. */
    public long costTo(int node) {
        return node < 0 ? 0 : table.totalOf(node);
    }

    /** Returns a cost at which the part would hold another state, or {@link Space#NEVER}. */
    public long nextCost() {
        return nextCost;
    }

    /** Plays a path from {@link #FIRST} to {@link #LAST}. */
    public Walk<S> play(List<Move> path) {
        List<Successors<S>> levels = new ArrayList<>();
        for (Move move : path.subList(0, path.size() - 1)) {
            Successors<S> level = new Successors<>(table.space);
            levels.add(
                    levels.isEmpty()
                            ? level.listStarts()
                            : level.list(levels.get(levels.size() - 1).keyed(), 0));
            for (int twins = move.twin; twins >= 0; ) {
                if (!level.next()) {
                    throw Failures.unrepeatable();
                }
                twins -= level.amount() == move.cost && table.nodeWithKeyOf(level.state()) == move.to ? 1 : 0;
            }
        }
        Walk<S> walk = Successors.walkOf(levels);
        long left = walk.total();
        for (Successors<S> level : levels) {
            left -= level.amount();
            long excess = table.space.estimate(level.state()) - left;
            if (excess > 0) {
                throw Failures.of(
                        "the estimate of " + ContentText.of(level.state()) + " is too high by "
                                + walk.scale().decimal(excess).toPlainString() + ", so routes may have been missed",
                        walk.names(),
                        null);
            }
        }
        return walk;
    }
}
