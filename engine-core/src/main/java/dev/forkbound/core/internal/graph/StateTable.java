package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.KEY;
import static dev.forkbound.core.internal.graph.Layout.RETIRED;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static dev.forkbound.core.internal.graph.Shard.NONE;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterators;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.spi.work.Scale;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.RoutePlayer;
import dev.forkbound.core.internal.tree.Walk;
import java.math.BigInteger;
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
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Some of the states of a finished graph, each with its node. A state is looked up as the space compares it, so arrays work. It cannot be
 * changed.
 *
 * @param <S> a position in the puzzle
 */
public final class StateTable<S> extends AbstractMap<S, Integer> {
    private final GraphSearch search;
    private final Graph graph;
    private final SpaceExpander<S> reader;
    final Space<S> space;

    /** By shard, the indexes of the cheapest node of each state in the table. */
    private final BitSet[] nodes;

    /** Where the depth is part of a node's key, the nodes of each state by the rest of the key. */
    private final ListMultimap<List<Long>, Integer> byState = ArrayListMultimap.create();

    private final Supplier<int[]> order = Suppliers.memoize(this::sorted);
    private @Nullable Map<Object, List<S>> groups;

    /** Takes the states of the nodes that pass a test, unless one has been changed. */
    @SuppressWarnings("unchecked") // The caller made the search of a space of these states.
    StateTable(GraphSearch search, IntPredicate test) {
        this.search = search;
        this.graph = search.graph;
        this.reader = (SpaceExpander<S>) search.rounds().first;
        this.space = reader.space;
        this.nodes = new BitSet[graph.shards.length];
        Arrays.setAll(nodes, shard -> new BitSet());
        boolean unique = !space.limitsMoves() && (!search.seeksGoal() || search instanceof Fold);
        if (isByDepth()) {
            graph.forEach(node ->
                    byState.put((graph.header(node) & UNKEYED) == 0 ? keyOf(graph.labelOf(node)) : List.of(), node));
        }
        graph.forEach(node -> {
            if (graph.status(node) != RETIRED && (graph.header(node) & UNKEYED) == 0 && test.test(node)) {
                int cheapest = unique ? node : cheapestOf(graph.labelOf(node));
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
    public static <S> StateTable<S> of(GraphSearch search, boolean overflowed) {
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

    IntStream nodes() {
        return IntStream.range(0, nodes.length)
                .flatMap(shard -> nodes[shard].stream().map(graph.shards[shard]::nodeOf));
    }

    S stateOf(int node) {
        return reader.cast(reader.stateOf(graph.shardOf(node), graph.indexOf(node)));
    }

    public Scale scale() {
        return space.scale;
    }

    /** Returns a node's cost, or under {@code best} its gain. */
    public long totalOf(int node) {
        return graph.score(node) ^ search.question.flip();
    }

    /** Returns the number of paths to a node's state, after a count. */
    public BigInteger pathsTo(int node) {
        PathCounts paths = ((CountFold) search).paths;
        BigInteger sum = BigInteger.ZERO;
        for (int each : isByDepth() ? byState.get(keyOf(graph.labelOf(node))) : List.of(node)) {
            sum = sum.add(paths.valueOf(graph.score(each)));
        }
        BigInteger modulus = space.definition.modulus;
        return modulus == null ? sum : sum.mod(modulus);
    }

    /** Of two nodes, the one for which this is less is the better. */
    private long costOf(int node) {
        return ~graph.score(node);
    }

    private boolean isByDepth() {
        return graph.layout.depth == Layout.Depth.KEY;
    }

    private List<Long> keyOf(long[] label) {
        return Longs.asList(Arrays.copyOfRange(label, KEY, graph.layout.keyEnd));
    }

    private int cheapestOf(long[] label) {
        if (isByDepth()) {
            return byState.get(keyOf(label)).stream()
                    .min(Comparator.comparingLong(this::costOf))
                    .orElse(NONE);
        }
        int cheapest = NONE;
        for (int node = graph.find(label);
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

    int nodeWithKeyOf(S state) {
        long[] label = reader.labelToFind(state);
        int node = label == null ? NONE : cheapestOf(label);
        return node != NONE && nodes[node % nodes.length].get(graph.indexOf(node)) ? node : NONE;
    }

    @Override
    public @Nullable Integer get(@Nullable Object state) {
        int node = nodeOf(state);
        return node == NONE ? null : node;
    }

    @Override
    public boolean containsKey(@Nullable Object state) {
        return nodeOf(state) != NONE;
    }

    /** Returns the nodes, the best first. Each is sorted in one word with its cost, or with that cost's rank where the costs are far apart. */
    private int[] sorted() {
        int[] all = nodes().toArray();
        long[] words = Arrays.stream(all).mapToLong(this::costOf).toArray();
        long least = Arrays.stream(words).min().orElse(0);
        boolean areClose = Arrays.stream(words).allMatch(cost -> (cost - least) >>> (Integer.SIZE - 1) == 0);
        long[] ranks = areClose ? words : Arrays.stream(words).sorted().toArray();
        Arrays.setAll(
                words,
                at -> (areClose ? words[at] - least : Arrays.binarySearch(ranks, words[at])) << Integer.SIZE | all[at]);
        Arrays.sort(words);
        Arrays.setAll(all, at -> (int) words[at]);
        return all;
    }

    @Override
    public Set<Entry<S, Integer>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<S, Integer>> iterator() {
                return Iterators.transform(Ints.asList(order.get()).iterator(), node -> Map.entry(stateOf(node), node));
            }

            @Override
            public int size() {
                return Arrays.stream(nodes).mapToInt(BitSet::cardinality).sum();
            }
        };
    }

    /** Plays a cheapest path to a state, if it is in the table. */
    public Optional<Walk<S>> routeTo(S state) {
        int node = nodeOf(state);
        if (node == NONE) {
            return Optional.empty();
        }
        Walk<S> route = RoutePlayer.route(space, search.pathTo(graph.link(node)), totalOf(node));
        if (route == null || nodeWithKeyOf(route.end()) != node) {
            throw Failures.unrepeatable();
        }
        return Optional.of(route);
    }
}
