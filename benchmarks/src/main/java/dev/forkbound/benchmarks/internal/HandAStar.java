package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Textbook A* over a {@link HashMap} and a {@link PriorityQueue}. It drops a state once that has been expanded. */
final class HandAStar<S> implements HandWritten, Moves {
    private static final class Node<S> {
        @SuppressWarnings("UnusedVariable") // A real solver needs both for its path, so they count towards its memory.
        final @Nullable Node<S> parent;

        @SuppressWarnings("UnusedVariable")
        final int move;

        final long cost;
        final long estimate;

        @Nullable
        S state;

        Node(@Nullable Node<S> parent, int move, long cost, long estimate, S state) {
            this.parent = parent;
            this.move = move;
            this.cost = cost;
            this.estimate = estimate;
            this.state = state;
        }
    }

    private final SearchProblem<S> problem;
    private final Evaluator<S> evaluator;
    private final Map<HandKey, Node<S>> best = new HashMap<>();
    private final Queue<Node<S>> open = new PriorityQueue<>(
            (a, b) -> a.estimate != b.estimate ? Long.compare(a.estimate, b.estimate) : Long.compare(b.cost, a.cost));
    private final HandKey.Reader keys = new HandKey.Reader();
    private final int[] moves = new int[64];
    private int count;

    HandAStar(Instance<S> instance) {
        this.problem = instance.problem();
        this.evaluator = instance.evaluator();
    }

    @Override
    public long solve() {
        reach(null, 0, problem.start());
        while (true) {
            Node<S> node = open.remove();
            S state = node.state;
            node.state = null;
            if (state != null && problem.isSolution(state)) {
                return node.cost;
            } else if (state != null) {
                count = 0;
                problem.moves(state, this);
                for (int i = 0; i < count; i++) {
                    reach(node, moves[i], problem.apply(state, moves[i], null));
                }
            }
        }
    }

    private void reach(@Nullable Node<S> parent, int move, S state) {
        HandKey key = keys.keyOf(problem, state);
        long cost = evaluator.value(state);
        Node<S> known = best.get(key);
        if (known == null || cost < known.cost) {
            if (known != null) {
                known.state = null;
            }
            Node<S> node = new Node<>(parent, move, cost, evaluator.bound(state), state);
            best.put(key, node);
            open.add(node);
        }
    }

    /** Returns the different states that it met. */
    @Override
    public long nodes() {
        return best.size();
    }

    @Override
    public void add(int move) {
        moves[count++] = move;
    }

    @Override
    public void add(int move, long bound) {
        if (bound != Long.MAX_VALUE) {
            add(move);
        }
    }

    @Override
    public void addDominated(int move) {
        // It is never needed.
    }
}
