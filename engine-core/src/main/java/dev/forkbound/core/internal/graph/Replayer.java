package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.parentIn;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.internal.tree.MoveList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes a node's state again from its path. It keeps states along the last path, so a neighbour costs few steps.
 *
 * @param <P> a state of the problem
 */
final class Replayer<P> {
    /** Of the last path, only this many last states are kept, and one in this many before them. A state may hold a long list of moves. */
    private static final int WINDOW = 64;

    private final SearchProblem<P> problem;
    private final IntFunction<P> roots;
    private final Graph graph;
    private final MoveList moves = MoveList.of(0, false);

    /** By depth. They have listed their moves. */
    private final List<@Nullable P> states = new ArrayList<>();

    private int[] nodes = {};

    /** A root is made from the move in its link. */
    Replayer(SearchProblem<P> problem, IntFunction<P> roots, Graph graph) {
        this.problem = problem;
        this.roots = roots;
        this.graph = graph;
    }

    /** Returns a new state, which is the caller's: that at the end of a link, after so many moves. */
    P make(long link, int depth) {
        Heartbeat.beat();
        return depth == 0 ? roots.apply((int) link) : problem.apply(reach(parentIn(link), depth - 1), (int) link, null);
    }

    /** Returns a node's state, which stays the replayer's. */
    P reach(int node, int depth) {
        nodes = Ints.ensureCapacity(nodes, depth + 1, depth);
        int shared = depth;
        for (int at = node;
                shared >= 0 && (shared >= states.size() || nodes[shared] != at || states.get(shared) == null);
                at = graph.parent(at)) {
            nodes[shared--] = at;
        }
        if (shared < depth) {
            states.subList(shared + 1, states.size()).clear();
        }
        for (int length = shared + 1; length <= depth; length++) {
            Heartbeat.beat();
            int move = (int) graph.link(nodes[length]);
            P state =
                    length == 0 ? roots.apply(move) : problem.apply(requireNonNull(states.get(length - 1)), move, null);
            moves.list(problem, state);
            states.add(state);
            if (length > WINDOW && length % WINDOW != 0) {
                states.set(length - WINDOW, null);
            }
        }
        return requireNonNull(states.get(depth));
    }
}
