package dev.forkbound.core.internal.store;

import dev.forkbound.core.internal.tree.MovePath;
import java.util.Arrays;

/** Makes the paths of nodes, with 0 for each rank. It keeps the last, so a run of ever better solutions shares its beginning. */
final class PathBuilder {
    private final NodeStore store;
    private MovePath last = MovePath.START;

    /** The node at each depth of the last path. */
    private int[] nodes = new int[1];

    PathBuilder(NodeStore store) {
        this.store = store;
    }

    MovePath to(int node, int depth) {
        if (depth >= nodes.length) {
            nodes = Arrays.copyOf(nodes, depth + depth / 2 + 1);
        }
        int shared = depth;
        for (int at = node; shared > 0 && (shared > last.length() || nodes[shared] != at); at = store.parent(at)) {
            nodes[shared--] = at;
        }
        last = last.prefix(shared);
        while (last.length() < depth) {
            last = last.then(store.move(nodes[last.length() + 1]), 0);
        }
        return last;
    }

    /** Returns the path to the state after a move from a node, or to the start if that is none. */
    MovePath toChild(int parent, int move, int depth) {
        return parent == NodeStore.NONE ? MovePath.START : to(parent, depth - 1).then(move, 0);
    }
}
