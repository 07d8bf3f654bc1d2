package dev.forkbound.core.internal.store;

import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.internal.tree.MoveList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Makes a node's state again from its path. It keeps the states along the last path, so a neighbour costs few steps.
 *
 * @param <S> a position in the puzzle
 */
final class Replayer<S> {
    /** The states made so far. */
    long steps;

    private final SearchProblem<S> problem;
    private final NodeStore store;
    private final MoveList moves = new MoveList(0, false);

    /** By depth. The first {@code length} are a path, and have listed their moves; the rest are spares. */
    private final List<S> states = new ArrayList<>();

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
        for (int at = node; shared >= 0 && (shared >= length || nodes[shared] != at); at = store.parent(at)) {
            nodes[shared--] = at;
        }
        if (shared < depth) {
            for (length = shared + 1; length <= depth; length++) {
                Heartbeat.beat();
                S spare = length < states.size() ? states.get(length) : null;
                S state = length == 0
                        ? problem.start()
                        : problem.apply(states.get(length - 1), store.move(nodes[length]), spare);
                moves.list(problem, state);
                if (spare == null) {
                    states.add(state);
                } else {
                    states.set(length, state);
                }
                steps++;
            }
        }
        return states.get(depth);
    }
}
