package dev.forkbound.core.internal.store;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.internal.tree.MoveList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a node's state again from its path. It keeps the states along the last path, so a neighbour costs few steps.
 *
 * @param <S> a position in the puzzle
 */
final class Replayer<S> {
    /** Of a longer path, only this many last states are kept, and one in this many before them. */
    private static final int WINDOW = 1024;

    /** The states made so far. */
    long steps;

    private final SearchProblem<S> problem;
    private final NodeStore store;
    private final MoveList moves = MoveList.of(0, false);

    /** By depth. The first {@code length} are a path, and have listed their moves; the rest are spares. */
    private final List<@Nullable S> states = new ArrayList<>();

    private int[] nodes = new int[0];
    private int length;

    Replayer(SearchProblem<S> problem, NodeStore store) {
        this.problem = problem;
        this.store = store;
    }

    /** Returns a new state, which is the caller's: that after a move from a node, or the start if that is none. */
    S child(int parent, int move, int depth) {
        Heartbeat.beat();
        steps++;
        return parent == NodeStore.NONE ? problem.start() : problem.apply(reach(parent, depth - 1), move, null);
    }

    private S reach(int node, int depth) {
        if (depth >= nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * depth + 1);
        }
        int shared = depth;
        for (int at = node;
                shared >= 0 && (shared >= length || nodes[shared] != at || states.get(shared) == null);
                at = store.parent(at)) {
            nodes[shared--] = at;
        }
        if (shared < depth) {
            for (length = shared + 1; length <= depth; length++) {
                Heartbeat.beat();
                S spare = length < states.size() ? states.get(length) : null;
                S state = length == 0
                        ? problem.start()
                        : problem.apply(requireNonNull(states.get(length - 1)), store.move(nodes[length]), spare);
                moves.list(problem, state);
                if (length == states.size()) {
                    states.add(state);
                } else {
                    states.set(length, state);
                }
                if (length > WINDOW && length % WINDOW != 0) {
                    states.set(length - WINDOW, null);
                }
                steps++;
            }
        }
        return requireNonNull(states.get(depth));
    }
}
