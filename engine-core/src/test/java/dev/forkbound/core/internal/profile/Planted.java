package dev.forkbound.core.internal.profile;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.local.Crew;
import java.time.Duration;
import java.util.List;

/**
 * A complete tree with costs planted in it. A state's value is its depth.
 *
 * @param spins steps of arithmetic in the costly phase of each node
 * @param garbage bytes that each node allocates
 * @param decoys whether each state also lists a move that its bound cuts
 */
record Planted(int width, int height, Phase costly, int spins, int garbage, boolean decoys)
        implements SearchProblem<Planted.Node>, Evaluator<Planted.Node> {
    static final class Node {
        int depth;
        long noise = 1;
        byte[] litter;
    }

    static Profiler profiler(Plan plan) {
        return new Profiler(
                plan, (threads, observer) -> new Crew(plan.instance(), plan.pruning(), threads, 1, observer));
    }

    static Profile profile(Plan plan) throws InterruptedException {
        return profiler(plan).run(List.of(2), 1, Duration.ofMillis(90), step -> {});
    }

    Plan plan() {
        return Plan.of(Instance.optimizing(this, this), true, false);
    }

    private void spend(Phase phase, Node node) {
        if (phase == costly) {
            long noise = node.noise;
            for (int i = 0; i < spins; i++) {
                noise = (noise ^ noise >>> 29) * 0x9E3779B97F4A7C15L;
            }
            node.noise = noise;
        }
    }

    @Override
    public Node start() {
        return new Node();
    }

    @Override
    public void moves(Node node, Moves out) {
        spend(Phase.MOVES, node);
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
        spend(Phase.APPLY, next);
        return next;
    }

    @Override
    public void key(Node node, Key out) {
        spend(Phase.KEY, node);
    }

    @Override
    public long value(Node node) {
        spend(Phase.VALUE, node);
        return node.depth;
    }

    @Override
    public long bound(Node node) {
        spend(Phase.BOUND, node);
        return Long.MAX_VALUE;
    }
}
