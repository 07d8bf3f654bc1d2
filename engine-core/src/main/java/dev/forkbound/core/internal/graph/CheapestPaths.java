package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.StateGraph.NONE;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Lists;
import dev.forkbound.api.internal.space.ContentText;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Route;
import dev.forkbound.core.internal.tree.Failures;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All the cheapest paths that a finished A* has found, as the graph of the moves that lie on them.
 *
 * @param <S> a position in the puzzle
 */
public final class CheapestPaths<S> {
    private final AStar<S> search;
    private final PathTree<S> tree;
    private final TiedParents ties;

    /** The nodes on the paths. */
    private final BitSet nodes = new BitSet();

    /** For each of those, how many of its moves lie on one. */
    private final int[] movesOut;

    /** Finds the nodes, backwards from the goals. */
    public CheapestPaths(AStar<S> search) {
        this.search = search;
        this.tree = search.tree;
        this.ties = requireNonNull(tree.ties);
        this.movesOut = new int[tree.graph.size()];
        nodes.or(search.goals);
        Deque<Integer> unwalked = new ArrayDeque<>(nodes.stream().boxed().toList());
        while (!unwalked.isEmpty()) {
            ties.forEach(unwalked.remove(), parent -> {
                if (parent != NONE && movesOut[parent]++ == 0 && !nodes.get(parent)) {
                    nodes.set(parent);
                    unwalked.add(parent);
                }
            });
        }
    }

    /** Returns the cost of each. */
    public long total() {
        return search.bestCost;
    }

    /** Returns the states that lie on any of them. */
    public Set<S> states() {
        return new StateTable<>(search, nodes::get).keySet();
    }

    /**
     * Counts them, backwards: a node hands the paths from it to its parents once all its successors have handed in theirs.
     *
     * @throws PuzzleException if they can go round a free cycle
     */
    public BigInteger count() {
        int[] awaited = movesOut.clone();
        Map<Integer, BigInteger> paths = new HashMap<>();
        Deque<Integer> ready = new ArrayDeque<>();
        search.goals.stream().forEach(goal -> paths.put(goal, BigInteger.ONE));
        search.goals.stream().filter(goal -> awaited[goal] == 0).forEach(ready::add);
        while (!ready.isEmpty()) {
            int node = ready.remove();
            BigInteger onward = requireNonNull(paths.remove(node));
            ties.forEach(node, parent -> {
                paths.merge(parent, onward, BigInteger::add);
                if (parent != NONE && --awaited[parent] == 0) {
                    ready.add(parent);
                }
            });
        }
        if (nodes.stream().anyMatch(node -> awaited[node] > 0)) {
            throw cycle(awaited);
        }
        return requireNonNull(paths.get(NONE));
    }

    /** A node that still waits has a successor that does, so a walk along such nodes comes back to one. */
    private PuzzleException cycle(int[] awaited) {
        Map<Integer, Integer> depths = new HashMap<>();
        List<String> names = new ArrayList<>();
        Successors<S> walk = new Successors<>(search.space).list(search.space.starts);
        for (int node = NONE; ; walk.descend(0)) {
            int parent = node;
            do {
                node = nextOnPath(walk, parent);
            } while (node != NONE && awaited[node] == 0);
            if (node == NONE) {
                return GraphSearch.unrepeatable();
            } else if (parent != NONE || search.space.definition.choosesStart) {
                names.add(walk.name());
            }
            Integer before = depths.put(node, names.size());
            if (before != null) {
                return Failures.cycle(
                        "the cheapest routes can go round a cycle that costs nothing, so they have no number. Limit"
                                + " their length with maxMoves(...)",
                        ContentText.of(walk.state()),
                        names.size() - before,
                        names);
            }
        }
    }

    /** Goes to the next of a node's moves that lies on a path, and returns the node that it leads to, or {@code NONE}. */
    private int nextOnPath(Successors<S> moves, int parent) {
        while (moves.next()) {
            int node = tree.graph.find(moves.low(), moves.high(), tree.graph.depth(parent) + 1);
            if (node != NONE && nodes.get(node) && tree.cost(node) - tree.cost(parent) == moves.amount()) {
                return node;
            }
        }
        return NONE;
    }

    /** Plays them one at a time, in move order. There must be no free cycle. */
    public Iterator<Route<S>> iterator() {
        return new AbstractIterator<>() {
            /** The moves of each state on the path in hand, after those that lead to the starts. */
            private final List<Successors<S>> levels =
                    new ArrayList<>(List.of(new Successors<>(search.space).list(search.space.starts)));

            private final List<Integer> path = new ArrayList<>(List.of(NONE));

            @Override
            protected @Nullable Route<S> computeNext() {
                while (!levels.isEmpty()) {
                    Successors<S> moves = levels.get(levels.size() - 1);
                    int node = nextOnPath(moves, path.get(path.size() - 1));
                    if (node == NONE) {
                        levels.remove(levels.size() - 1);
                        path.remove(path.size() - 1);
                        continue;
                    }
                    Route<S> route = search.goals.get(node) ? routeOf(levels) : null;
                    if (movesOut[node] > 0) {
                        levels.add(new Successors<>(search.space)
                                .list(moves.state(), moves.low(), moves.high(), tree.graph.depth(node)));
                        path.add(node);
                    }
                    if (route != null) {
                        return route;
                    }
                }
                return endOfData();
            }
        };
    }

    private Route<S> routeOf(List<Successors<S>> levels) {
        levels.forEach(move -> search.space.requireUnchanged(move.state(), move.low(), move.high()));
        return new Route<>(
                total(),
                Lists.transform(levels, Successors::state),
                Lists.transform(levels.subList(1, levels.size()), Successors::name));
    }
}
