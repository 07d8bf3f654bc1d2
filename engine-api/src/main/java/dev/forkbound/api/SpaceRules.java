package dev.forkbound.api;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.StateSpaceRules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A {@link StateSpace} as the engine sees it. A move is its place in its state's list. */
record SpaceRules<S>(
        S first,
        BiConsumer<S, StateSpace.Next<S>> successors,
        Predicate<S> goal,
        ToLongFunction<S> estimate,
        Function<S, ?> identity,
        int maxMoves)
        implements SearchProblem<SpaceRules.Node<S>>, Evaluator<SpaceRules.Node<S>>, StateSpaceRules {

    /** A state, with what it took to get there. */
    static final class Node<S> {
        final S state;
        final long cost;
        final int depth;

        /** Its moves, once they have been listed. */
        @Nullable
        Steps<S> steps;

        Node(S state, long cost, int depth) {
            this.state = state;
            this.cost = cost;
            this.depth = depth;
        }
    }

    /** One move, and the cost of the whole path that ends with it. */
    private record Step<S>(String name, S state, long cost) {}

    private static final class Steps<S> implements StateSpace.Next<S> {
        final List<Step<S>> list = new ArrayList<>();
        final long costBefore;

        Steps(long costBefore) {
            this.costBefore = costBefore;
        }

        @Override
        public void add(String name, S state, long cost) {
            if (cost < 0) {
                throw new IllegalArgumentException("the move '" + name + "' has a negative cost: " + cost);
            }
            list.add(new Step<>(
                    requireNonNull(name, "name"), requireNonNull(state, "state"), Math.addExact(costBefore, cost)));
        }
    }

    private List<Step<S>> stepsOf(Node<S> node) {
        Steps<S> steps = node.steps;
        if (steps == null) {
            steps = new Steps<>(node.cost);
            if (node.depth < maxMoves) {
                successors.accept(node.state, steps);
            }
            node.steps = steps;
        }
        return steps.list;
    }

    @Override
    public boolean limitsMoves() {
        return maxMoves != Integer.MAX_VALUE;
    }

    @Override
    public Node<S> start() {
        return new Node<>(first, 0, 0);
    }

    @Override
    public void moves(Node<S> node, Moves out) {
        List<Step<S>> steps = stepsOf(node);
        for (int move = 0; move < steps.size(); move++) {
            out.add(move, steps.get(move).cost());
        }
    }

    @Override
    public Node<S> apply(Node<S> node, int move, @Nullable Node<S> spare) {
        Step<S> step = stepsOf(node).get(move);
        return new Node<>(step.state(), step.cost(), node.depth + 1);
    }

    @Override
    public boolean isSolution(Node<S> node) {
        return goal.test(node.state);
    }

    @Override
    public void key(Node<S> node, Key out) {
        ContentKey.write(identity.apply(node.state), out);
    }

    @Override
    public String moveName(Node<S> node, int move) {
        return stepsOf(node).get(move).name();
    }

    @Override
    public String render(Node<S> node) {
        return ContentText.of(node.state);
    }

    @Override
    public long value(Node<S> node) {
        return node.cost;
    }

    @Override
    public long bound(Node<S> node) {
        return node.cost + Math.min(estimate.applyAsLong(node.state), Long.MAX_VALUE - node.cost);
    }

    @Override
    public Sense sense() {
        return Sense.MINIMIZE;
    }
}
