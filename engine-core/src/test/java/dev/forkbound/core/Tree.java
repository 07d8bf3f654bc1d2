package dev.forkbound.core;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import java.util.function.Consumer;

/** A complete tree. A node's number spells its path, and a hook sees each node as it is made. */
record Tree(int width, int height, Consumer<Node> hook) implements SearchProblem<Tree.Node> {
    record Node(int depth, long number) {}

    Tree(int width, int height) {
        this(width, height, node -> {});
    }

    /** The last leaf is best, and there is no bound to say so. */
    Instance<Node> optimizing() {
        return Instance.optimizing(this, Node::number);
    }

    @Override
    public Node start() {
        return new Node(0, 0);
    }

    @Override
    public void moves(Node node, Moves out) {
        for (int move = 0; node.depth < height && move < width; move++) {
            out.add(move);
        }
    }

    @Override
    public Node apply(Node node, int move, Node spare) {
        Node child = new Node(node.depth + 1, node.number * width + move);
        hook.accept(child);
        return child;
    }

    @Override
    public boolean isSolution(Node node) {
        return node.depth == height;
    }

    @Override
    public String moveName(Node node, int move) {
        return "m" + move;
    }
}
