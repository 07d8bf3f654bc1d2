package dev.forkbound.api.internal.space;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.api.StateSpace;
import dev.forkbound.api.internal.KeyBuffer;
import dev.forkbound.api.internal.RankedMoves;
import dev.forkbound.api.internal.ValueTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A {@link StateSpace} as the engine sees it. A move's code is the place of its call of {@code add}, and checkpoints hold those.
 *
 * <p>A state that could be changed is <i>guarded</i>. Its key is read as it is handed over, and read again after each use of it: the
 * goal and the estimate, which are asked just once, and its moves. So the engine never acts on what a changed state has said.
 *
 * @param <S> a position in the puzzle
 */
public final class SpaceRules<S> implements SearchProblem<SpaceRules.Node<S>>, Evaluator<SpaceRules.Node<S>> {

    /** As a cost or an estimate: out of reach. */
    private static final long NEVER = Long.MAX_VALUE;

    private final Definition<S> space;
    private final BiConsumer<S, StateSpace.Next<S>> successors;
    private final Predicate<S> goal;
    private final boolean counts;
    private final ContentKey keys = new ContentKey();
    private final Step<S> first;
    private volatile boolean overflowed;

    /**
     * A state, with what it took to get there.
     *
     * @param <S> a position in the puzzle
     */
    public static class Node<S> {
        final S state;
        final long cost;
        final int depth;

        /** Its moves, once they have been listed. */
        @Nullable
        List<Step<S>> steps;

        Node(S state, long cost, int depth) {
            this.state = state;
            this.cost = cost;
            this.depth = depth;
        }
    }

    /** A node whose state could be changed, with what the state said before it was. */
    private static final class Guarded<S> extends Node<S> {
        final KeyBuffer key;
        final boolean isGoal;
        final long estimate;

        Guarded(Step<S> step, int depth, KeyBuffer key, boolean isGoal, long estimate) {
            super(step.state, step.cost, depth);
            this.key = key;
            this.isGoal = isGoal;
            this.estimate = estimate;
        }
    }

    /**
     * One call of {@code add}.
     *
     * @param cost that of the whole path which ends with it
     * @param key that of a guarded state, at the time of the call
     */
    private record Step<S>(
            String name, S state, long cost, @Nullable KeyBuffer key) {}

    /**
     * Makes the rules of a count, which ignores costs, or of a cheapest path.
     *
     * @throws IllegalStateException if the space lacks its moves or its goal
     */
    public SpaceRules(Definition<S> space, boolean counts) {
        if (space.moves == null || space.goal == null) {
            throw new IllegalStateException(
                    "the state space has no " + (space.moves == null ? "moves" : "goal") + "(...) yet");
        }
        this.space = space;
        this.successors = space.moves;
        this.goal = space.goal;
        this.counts = counts;
        // Its key is read in any case, so that a start that has none is refused at once.
        KeyBuffer key = keyOf(space.start);
        this.first = new Step<>("", space.start, 0, canChange(space.start) ? key : null);
    }

    @Override
    public boolean limitsMoves() {
        return space.maxMoves != Integer.MAX_VALUE;
    }

    /** Whether its functions may be called on several threads at once. */
    public boolean isParallel() {
        return space.parallel;
    }

    /** Whether a path has been dropped because its cost does not fit a long. */
    public boolean hasOverflowed() {
        return overflowed;
    }

    /** Returns a node's state, unless it has been changed. */
    public S stateOf(Node<S> node) {
        requireUnchanged(node, StateChangedException.AFTER_HANDING_OVER);
        return node.state;
    }

    private static boolean canChange(Object state) {
        return !ValueTypes.isImmutable(state.getClass());
    }

    private KeyBuffer keyOf(S state) {
        KeyBuffer key = new KeyBuffer();
        keys.write(space.key.apply(state), key);
        return key;
    }

    private void requireUnchanged(Node<S> node, String mistake) {
        if (node instanceof Guarded<S> guarded && !guarded.key.matches(keyOf(node.state))) {
            throw new StateChangedException(mistake);
        }
    }

    private Node<S> nodeOf(Step<S> step, int depth) {
        if (step.key == null) {
            return new Node<>(step.state, step.cost, depth);
        }
        long estimate = counts ? 0 : space.estimate.applyAsLong(step.state);
        Node<S> node = new Guarded<>(step, depth, step.key, goal.test(step.state), estimate);
        requireUnchanged(node, StateChangedException.AFTER_HANDING_OVER);
        return node;
    }

    private List<Step<S>> stepsOf(Node<S> node) {
        if (node.steps == null) {
            node.steps = list(node);
        }
        return node.steps;
    }

    private List<Step<S>> list(Node<S> node) {
        List<Step<S>> steps = new ArrayList<>();
        if (node.depth < space.maxMoves) {
            successors.accept(stateOf(node), (name, state, cost) -> steps.add(step(node, name, state, cost)));
            requireUnchanged(node, "moves(...) changed the state that it was given");
        }
        return steps;
    }

    private Step<S> step(Node<S> parent, String name, S state, long cost) {
        requireNonNull(name, "name");
        if (cost < 0) {
            throw new IllegalArgumentException("the move '" + name + "' has a negative cost: " + cost);
        } else if (cost == NEVER) {
            return new Step<>(name, parent.state, NEVER, null);
        }
        KeyBuffer key = canChange(requireNonNull(state, "state")) ? keyOf(state) : null;
        return new Step<>(name, state, counts ? 0 : sum(parent.cost, cost), key);
    }

    /** A sum that does not fit is out of reach. That matters only if nothing else reaches a goal. */
    private long sum(long cost, long more) {
        if (more < NEVER - cost) {
            return cost + more;
        } else if (more != NEVER) {
            overflowed = true;
        }
        return NEVER;
    }

    /** Every thread replays from this one state, and moves may change a state as long as they change it back. */
    @Override
    public Node<S> start() {
        synchronized (first) {
            return nodeOf(first, 0);
        }
    }

    @Override
    public void moves(Node<S> node, Moves out) {
        if (node.depth == 0) {
            synchronized (first) {
                stepsOf(node);
            }
        }
        List<Step<S>> steps = stepsOf(node);
        for (int move = 0; move < steps.size(); move++) {
            if (steps.get(move).cost != NEVER) {
                if (out instanceof RankedMoves ranked) {
                    ranked.skipTo(move);
                }
                out.add(move, steps.get(move).cost);
            }
        }
    }

    @Override
    public Node<S> apply(Node<S> node, int move, @Nullable Node<S> spare) {
        return nodeOf(stepsOf(node).get(move), node.depth + 1);
    }

    @Override
    public boolean isSolution(Node<S> node) {
        return node instanceof Guarded<S> guarded ? guarded.isGoal : goal.test(node.state);
    }

    @Override
    public void key(Node<S> node, Key out) {
        if (node instanceof Guarded<S> guarded) {
            out.add(guarded.key.low());
            out.add(guarded.key.high());
        } else {
            keys.write(space.key.apply(node.state), out);
        }
    }

    @Override
    public String moveName(Node<S> node, int move) {
        return stepsOf(node).get(move).name;
    }

    @Override
    public String render(Node<S> node) {
        return ContentText.of(stateOf(node));
    }

    @Override
    public long value(Node<S> node) {
        return node.cost;
    }

    @Override
    public long bound(Node<S> node) {
        return sum(
                node.cost,
                node instanceof Guarded<S> guarded ? guarded.estimate : space.estimate.applyAsLong(node.state));
    }

    @Override
    public Sense sense() {
        return Sense.MINIMIZE;
    }
}
