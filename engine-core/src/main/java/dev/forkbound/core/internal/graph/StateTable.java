package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.StateGraph.NONE;

import dev.forkbound.api.internal.space.Space;
import dev.forkbound.core.Route;
import dev.forkbound.core.internal.tree.Failures;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Some of the states of a finished A*, with their costs. A state is looked up by its key, so arrays work. It cannot be changed.
 *
 * @param <S> a position in the puzzle
 */
public final class StateTable<S> extends AbstractMap<S, Long> {
    private final AStar<S> search;
    private final PathTree<S> tree;

    /** The cheapest node of each state in the table. */
    private final BitSet nodes = new BitSet();

    private @Nullable Map<Object, List<S>> groups;

    /** Takes the states of the nodes that pass a test, unless one has been changed or its cost does not fit a long. */
    StateTable(AStar<S> search, IntPredicate test) {
        this.search = search;
        this.tree = search.tree;
        StateGraph<S> graph = tree.graph;
        for (int node = 0; node < graph.size(); node++) {
            if (test.test(node)) {
                nodes.set(tree.cheapestOf(graph.low(node), graph.high(node)));
            }
        }
        for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
            try {
                search.space.requireUnchanged(graph.state(node), graph.low(node), graph.high(node));
                if (tree.cost(node) == Space.NEVER) {
                    throw new ArithmeticException("the cost of the cheapest path to a state overflows a long");
                }
            } catch (RuntimeException e) {
                throw Failures.thrown(e, search.problem(), search.pathOf(tree.movesTo(node)));
            }
        }
        if (search.space.mixesOrders()) {
            groups();
        }
    }

    /** Returns the table of all that a search has reached. */
    public static <S> StateTable<S> of(AStar<S> search) {
        return new StateTable<>(search, node -> true);
    }

    private synchronized Map<Object, List<S>> groups() {
        groups = groups == null ? search.space.groupsOf(keySet()) : groups;
        return groups;
    }

    /** A state with no order can be the same as several that have one. Like a goal, it then stands for the cheapest. */
    @SuppressWarnings("unchecked") // A value of another type has another key, or none.
    private int nodeOf(@Nullable Object value) {
        try {
            S state = (S) value;
            int node = state == null ? NONE : nodeWithKeyOf(state);
            return state == null || !search.space.mixesOrders()
                    ? node
                    : groups().getOrDefault(search.space.groupOf(state), List.of()).stream()
                            .filter(other -> search.space.isSame(state, other))
                            .map(this::nodeWithKeyOf)
                            .min(Comparator.comparingLong(tree::cost))
                            .orElse(NONE);
        } catch (ClassCastException e) {
            return NONE;
        }
    }

    private int nodeWithKeyOf(S state) {
        Space.Keyed<S> key = search.space.keyed(state);
        int node = tree.cheapestOf(key.low(), key.high());
        return node != NONE && nodes.get(node) ? node : NONE;
    }

    @Override
    public @Nullable Long get(@Nullable Object state) {
        int node = nodeOf(state);
        return node == NONE ? null : tree.cost(node);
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
                return nodes.stream()
                        .mapToObj(node -> Map.entry(tree.graph.state(node), tree.cost(node)))
                        .iterator();
            }

            @Override
            public int size() {
                return nodes.cardinality();
            }
        };
    }

    /** Plays a cheapest path to a state, if it is in the table. */
    public Optional<Route<S>> routeTo(S state) {
        int node = nodeOf(state);
        if (node == NONE) {
            return Optional.empty();
        }
        Route<S> route = RoutePlayer.route(search.space, tree.movesTo(node), tree.cost(node));
        if (route == null || nodeWithKeyOf(route.end()) != node) {
            throw GraphSearch.unrepeatable();
        }
        return Optional.of(route);
    }
}
