package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.KEY;
import static dev.forkbound.core.internal.graph.Layout.RETIRED;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static dev.forkbound.core.internal.graph.Shard.NONE;

import com.google.common.collect.AbstractIterator;
import dev.forkbound.core.Route;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.RoutePlayer;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Some of the states of a finished graph, with their costs. A state is looked up as the space compares it, so arrays work. It cannot be
 * changed.
 *
 * @param <S> a position in the puzzle
 */
public final class StateTable<S> extends AbstractMap<S, Long> {
    private final WholeGraph search;
    private final Graph graph;
    private final SpaceExpander<S> reader;
    private final Space<S> space;

    /** By shard, the indexes of the cheapest node of each state in the table. */
    private final BitSet[] nodes;

    private @Nullable Map<Object, List<S>> groups;

    /** Takes the states of the nodes that pass a test, unless one has been changed. */
    @SuppressWarnings("unchecked") // The caller made the search of a space of these states.
    StateTable(WholeGraph search, IntPredicate test) {
        this.search = search;
        this.graph = search.graph;
        this.reader = (SpaceExpander<S>) search.reader();
        this.space = reader.space;
        this.nodes = new BitSet[graph.shards.length];
        Arrays.setAll(nodes, shard -> new BitSet());
        boolean unique = !space.limitsMoves() && !search.seeksGoal();
        graph.forEach(node -> {
            if (graph.status(node) != RETIRED && (graph.header(node) & UNKEYED) == 0 && test.test(node)) {
                int cheapest = unique ? node : cheapestFrom(graph.find(graph.labelOf(node)));
                nodes[cheapest % nodes.length].set(graph.indexOf(cheapest));
            }
        });
        if (graph.layout.packing == null) {
            nodes().forEach(this::requireUnchanged);
        }
        if (space.mixesOrders()) {
            groups();
        }
    }

    /** Returns the table of all that a search has reached, unless a state is left that only an overflowing path reaches. */
    public static <S> StateTable<S> of(WholeGraph search, boolean overflowed) {
        StateTable<S> table = new StateTable<>(search, node -> true);
        if (overflowed) {
            table.graph.forEach(table::requireSuccessors);
        }
        return table;
    }

    private void requireUnchanged(int node) {
        try {
            long[] label = graph.labelOf(node);
            space.requireUnchanged(stateOf(node), label[KEY], label[KEY + 1]);
        } catch (RuntimeException e) {
            throw search.blame(e, graph.link(node));
        }
    }

    private void requireSuccessors(int node) {
        if (graph.status(node) != RETIRED && (graph.header(node) & UNKEYED) == 0) {
            Successors<S> moves =
                    new Successors<>(space).list(space.keyed(stateOf(node)), reader.movesTo(graph.header(node)));
            while (moves.next()) {
                if (nodeWithKeyOf(moves.state()) == NONE) {
                    throw search.blame(
                            new ArithmeticException("the cost of the cheapest path to a state overflows a long"),
                            graph.link(node));
                }
            }
        }
    }

    private IntStream nodes() {
        return IntStream.range(0, nodes.length)
                .flatMap(shard -> nodes[shard].stream().map(graph.shards[shard]::nodeOf));
    }

    S stateOf(int node) {
        return reader.cast(reader.stateOf(graph.shardOf(node), graph.indexOf(node)));
    }

    private long costOf(int node) {
        return ~graph.score(node);
    }

    private int cheapestFrom(int newest) {
        int cheapest = NONE;
        for (int node = newest;
                node != NONE;
                node = space.limitsMoves() || cheapest == NONE ? graph.next(node) : NONE) {
            if (graph.status(node) != RETIRED && (cheapest == NONE || costOf(node) < costOf(cheapest))) {
                cheapest = node;
            }
        }
        return cheapest;
    }

    private synchronized Map<Object, List<S>> groups() {
        groups = groups == null ? space.groupsOf(keySet()) : groups;
        return groups;
    }

    /** A state with no order can be the same as several that have one. Like a goal, it then stands for the cheapest. */
    @SuppressWarnings("unchecked") // A value of another type has another key, or none.
    private int nodeOf(@Nullable Object value) {
        try {
            S state = (S) value;
            int node = state == null ? NONE : nodeWithKeyOf(state);
            return state == null || !space.mixesOrders()
                    ? node
                    : groups().getOrDefault(space.groupOf(state), List.of()).stream()
                            .filter(other -> space.isSame(state, other))
                            .map(this::nodeWithKeyOf)
                            .min(Comparator.comparingLong(this::costOf))
                            .orElse(NONE);
        } catch (ClassCastException e) {
            return NONE;
        }
    }

    private int nodeWithKeyOf(S state) {
        int node = cheapestFrom(reader.find(state));
        return node != NONE && nodes[node % nodes.length].get(graph.indexOf(node)) ? node : NONE;
    }

    @Override
    public @Nullable Long get(@Nullable Object state) {
        int node = nodeOf(state);
        return node == NONE ? null : costOf(node);
    }

    @Override
    public boolean containsKey(@Nullable Object state) {
        return nodeOf(state) != NONE;
    }

    @Override
    public Set<Entry<S, Long>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<S, Long>> iterator() {
                return new AbstractIterator<>() {
                    private int shard;
                    private int index = -1;

                    @Override
                    protected @Nullable Entry<S, Long> computeNext() {
                        while (shard < nodes.length && (index = nodes[shard].nextSetBit(index + 1)) < 0) {
                            shard++;
                        }
                        int node = shard == nodes.length ? NONE : graph.shards[shard].nodeOf(index);
                        return node == NONE ? endOfData() : Map.entry(stateOf(node), costOf(node));
                    }
                };
            }

            @Override
            public int size() {
                return Arrays.stream(nodes).mapToInt(BitSet::cardinality).sum();
            }
        };
    }

    /** Plays a cheapest path to a state, if it is in the table. */
    public Optional<Route<S>> routeTo(S state) {
        int node = nodeOf(state);
        if (node == NONE) {
            return Optional.empty();
        }
        Route<S> route = RoutePlayer.route(space, search.pathTo(graph.link(node)), costOf(node));
        if (route == null || nodeWithKeyOf(route.end()) != node) {
            throw Failures.unrepeatable();
        }
        return Optional.of(route);
    }
}
