package dev.forkbound.core.internal.spi.profile;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.Search;
import dev.forkbound.core.Searches;
import dev.forkbound.core.Strategy;
import java.time.Duration;
import java.util.List;

/**
 * A complete tree that can make garbage and list useless moves. A state's value is its depth.
 *
 *
 * @param garbage bytes that each node allocates
 * @param decoys whether each state also lists a move that its bound cuts
 */
record Planted(int width, int height, int garbage, boolean decoys)
        implements SearchProblem<Planted.Node>, Evaluator<Planted.Node> {
    static final class Node {
        int depth;

        byte[] litter;
    }

    static Profile profile(Search search) throws InterruptedException {
        return new Profiler(Searches.settingsOf(search), () -> Searches.settingsOf(search))
                .run(List.of(2), 1, true, Duration.ofMillis(30), step -> {});
    }

    Search search() {
        return Search.of(Instance.optimizing(this, this)).strategy(Strategy.DEPTH_FIRST);
    }

    @Override
    public Node start() {
        return new Node();
    }

    @Override
    public void moves(Node node, Moves out) {
        for (int move = 0; move < width && node.depth < height; move++) {
            out.add(move);
        }
        if (decoys) {
            out.add(width, -1);
        }
    }

    @Override
    public Node apply(Node node, int move, Node spare) {
        Node next = spare == null ? new Node() : spare;
        next.depth = node.depth + 1;
        next.litter = garbage == 0 ? null : new byte[garbage];
        return next;
    }

    @Override
    public long value(Node node) {
        return node.depth;
    }

    @Override
    public long bound(Node node) {
        return Long.MAX_VALUE;
    }
}
