package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import org.jspecify.annotations.Nullable;

/** A full tree that takes no work to make and allows no cut, so that searching it times the engine's loop alone. */
record BareTree(boolean reusesStates, int height) implements SearchProblem<BareTree.Node>, Evaluator<BareTree.Node> {
    private static final int BRANCHES = 4;

    static final class Node {
        int depth;
    }

    BareTree(boolean reusesStates) {
        this(reusesStates, 12);
    }

    Instance<?> instance() {
        return Instance.optimizing(this, this);
    }

    @Override
    public Node start() {
        return new Node();
    }

    @Override
    public void moves(Node node, Moves out) {
        for (int move = 0; move < BRANCHES && node.depth < height; move++) {
            out.add(move);
        }
    }

    @Override
    public Node apply(Node node, int move, @Nullable Node spare) {
        Node next = reusesStates && spare != null ? spare : new Node();
        next.depth = node.depth + 1;
        return next;
    }

    @Override
    public long value(Node node) {
        return node.depth;
    }
}
