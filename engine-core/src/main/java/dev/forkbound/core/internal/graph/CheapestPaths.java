package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.RETIRED;
import static dev.forkbound.core.internal.graph.Layout.depthOf;
import static dev.forkbound.core.internal.graph.Shard.NONE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.AbstractIterator;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.space.ContentText;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.spi.work.Scale;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.Walk;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * All the cheapest paths that a finished search has found, as the graph of the moves that lie on them. Each such move has left a node, and
 * the nodes of one state and depth tie. Here the newest of those stands for all, and is called a <i>stop</i>.
 *
 * @param <S> a position in the puzzle
 */
public final class CheapestPaths<S> {
    private final GraphSearch search;
    private final Graph graph;
    private final SpaceExpander<S> reader;
    private final Space<S> space;
    private final long total;
    private final IntUnaryOperator ordinals;
    private final BitSet goals = new BitSet();

    /** By ordinal: whether a stop is on the paths, and how many of its moves are. */
    private final BitSet onPaths = new BitSet();

    private final int[] movesOut;

    /** Finds the stops, backwards from the goals that cost so much. */
    @SuppressWarnings("unchecked") // The caller made the search of a space of these states.
    public CheapestPaths(GraphSearch search, long total) {
        this.search = search;
        this.graph = search.graph;
        this.reader = (SpaceExpander<S>) search.rounds().first;
        this.space = reader.space;
        this.total = total;
        this.ordinals = graph.ordinals();
        this.movesOut = new int[Math.toIntExact(graph.size())];
        graph.forEach(node -> {
            if (graph.status(node) != RETIRED && ~graph.score(node) == total && stopOf(node) == node) {
                Object state = reader.stateOf(graph.shardOf(node), graph.indexOf(node));
                if (reader.isSolution(state, graph.labelOf(node), 0)) {
                    goals.set(node);
                    onPaths.set(ordinals.applyAsInt(node));
                }
            }
        });
        Deque<Integer> unwalked = new ArrayDeque<>();
        goals.stream().forEach(goal -> walkBackFrom(goal, unwalked));
    }

    private void walkBackFrom(int goal, Deque<Integer> unwalked) {
        for (unwalked.add(goal); !unwalked.isEmpty(); ) {
            forEachParent(unwalked.remove(), parent -> {
                if (parent != NONE && movesOut[ordinals.applyAsInt(parent)]++ == 0 && !isOnPaths(parent)) {
                    onPaths.set(ordinals.applyAsInt(parent));
                    unwalked.add(parent);
                }
            });
        }
    }

    private boolean isOnPaths(int stop) {
        return onPaths.get(ordinals.applyAsInt(stop));
    }

    /** Returns the first node of a chain that is live and at a depth, if that matters, or {@code NONE}. */
    private int firstAt(int newest, int depth) {
        int node = newest;
        while (node != NONE
                && (graph.status(node) == RETIRED || (space.limitsMoves() && depthOf(graph.header(node)) != depth))) {
            node = graph.next(node);
        }
        return node;
    }

    /** Returns a node's stop. The root that chooses among the starts has none. */
    private int stopOf(int node) {
        return node == NONE ? NONE : firstAt(graph.find(graph.labelOf(node)), depthOf(graph.header(node)));
    }

    /** Shows the stop before each move that reaches a stop at its cost. For a start that is {@code NONE}. */
    private void forEachParent(int stop, IntConsumer action) {
        for (int node = stop; node != NONE; node = firstAt(graph.next(node), depthOf(graph.header(stop)))) {
            action.accept(stopOf(graph.parent(node)));
        }
    }

    public Scale scale() {
        return space.scale;
    }

    /** Returns the cost of each. */
    public long total() {
        return total;
    }

    /** Returns the states that lie on any of them. */
    public Set<S> states() {
        return new StateTable<S>(search, this::isOnPaths).keySet();
    }

    /**
     * Counts them, backwards: a stop hands the paths from it to its parents once all its successors have handed in theirs.
     *
     * @throws PuzzleException if they can go round a free cycle
     */
    public BigInteger count() {
        int[] awaited = movesOut.clone();
        Map<Integer, BigInteger> paths = new HashMap<>();
        Deque<Integer> ready = new ArrayDeque<>();
        goals.stream().filter(goal -> movesOut[ordinals.applyAsInt(goal)] == 0).forEach(last -> {
            for (ready.add(last); !ready.isEmpty(); ) {
                int stop = ready.remove();
                BigInteger onward = requireNonNullElse(paths.remove(stop), BigInteger.ZERO)
                        .add(goals.get(stop) ? BigInteger.ONE : BigInteger.ZERO);
                forEachParent(stop, parent -> {
                    paths.merge(parent, onward, BigInteger::add);
                    if (parent != NONE && --awaited[ordinals.applyAsInt(parent)] == 0) {
                        ready.add(parent);
                    }
                });
            }
        });
        if (Arrays.stream(awaited).anyMatch(moves -> moves > 0)) {
            throw cycle(awaited);
        }
        return requireNonNull(paths.get(NONE));
    }

    /** A stop that still waits has a successor that does, so a walk along such stops comes back to one. */
    private PuzzleException cycle(int[] awaited) {
        Map<Integer, Integer> depths = new HashMap<>();
        List<String> names = new ArrayList<>();
        Successors<S> walk = new Successors<>(space).listStarts();
        for (int stop = NONE; ; walk.list(walk.keyed(), 0)) {
            int parent = stop;
            do {
                stop = nextOnPath(walk, parent);
            } while (stop != NONE && awaited[ordinals.applyAsInt(stop)] == 0);
            if (stop == NONE) {
                return Failures.unrepeatable();
            } else if (parent != NONE || space.definition.choosesStart) {
                names.add(walk.label().toString());
            }
            Integer before = depths.put(stop, names.size());
            if (before != null) {
                return Failures.cycle(
                        "the cheapest routes can go round a cycle that costs nothing, so they have no number. Solve.routes"
                                + " lists those that repeat no state, and maxMoves(...) limits their length",
                        ContentText.of(walk.state()),
                        names.size() - before,
                        names);
            }
        }
    }

    /** Goes to the next of a stop's moves that lies on a path, and returns the stop that it leads to, or {@code NONE}. */
    private int nextOnPath(Successors<S> moves, int parent) {
        int depth = parent != NONE ? depthOf(graph.header(parent)) + 1 : space.definition.choosesStart ? 1 : 0;
        long cost = parent == NONE ? 0 : ~graph.score(parent);
        while (moves.next()) {
            int stop = firstAt(reader.find(moves.state()), depth);
            if (stop != NONE && isOnPaths(stop) && ~graph.score(stop) - cost == moves.amount()) {
                return stop;
            }
        }
        return NONE;
    }

    /** Plays them one at a time, in move order. There must be no free cycle. */
    public Iterator<Walk<S>> iterator() {
        return new AbstractIterator<>() {
            /** The moves of each state on the path in hand, after those that lead to the starts. */
            private final List<Successors<S>> levels = new ArrayList<>(List.of(new Successors<>(space).listStarts()));

            private final List<Integer> path = new ArrayList<>(List.of(NONE));

            @Override
            protected @Nullable Walk<S> computeNext() {
                while (!levels.isEmpty()) {
                    Successors<S> moves = levels.get(levels.size() - 1);
                    int stop = nextOnPath(moves, path.get(path.size() - 1));
                    if (stop == NONE) {
                        levels.remove(levels.size() - 1);
                        path.remove(path.size() - 1);
                        continue;
                    }
                    Walk<S> route = goals.get(stop) ? Successors.walkOf(levels) : null;
                    if (movesOut[ordinals.applyAsInt(stop)] > 0) {
                        levels.add(new Successors<>(space).list(moves.keyed(), levels.size() - 1));
                        path.add(stop);
                    }
                    if (route != null) {
                        return route;
                    }
                }
                return endOfData();
            }
        };
    }
}
