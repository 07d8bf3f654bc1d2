package dev.forkbound.core.internal.space;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.Sense;
import dev.forkbound.api.internal.SpaceEngine;
import dev.forkbound.api.internal.SpaceEngine.Aim;
import dev.forkbound.core.internal.space.Space.Keyed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Space} as a problem that any strategy can search. Where there are several starts, its first move chooses among them.
 *
 * @param <S> a position in the puzzle
 */
public final class SpaceRules<S> implements SpaceEngine.Rules<S, SpaceRules.Node<S>> {
    /** The depth of the node whose moves lead to the starts. It has no state. */
    private static final int BEFORE_START = -1;

    /** Depth first counts one path at a time, so it takes each way to make a move as a move. A state may have this many. */
    private static final int MOST_WAYS = 1 << 20;

    public final Space<S> space;

    private final boolean guards;
    private final boolean listsWays;

    /** Without guards, the one node that holds its moves. */
    private @Nullable Node<S> listed;

    /**
     * A state, with what it took to get there.
     *
     * @param <S> a position in the puzzle
     */
    public static class Node<S> {
        final @Nullable S state;
        final long total;
        final int depth;

        /** Whether it lies on the way back from the goal. */
        boolean backward;

        /** Its moves, once they have been listed. One that cannot be made is null. */
        @Nullable
        List<@Nullable Step<S>> steps;

        Node(@Nullable S state, long total, int depth) {
            this.state = state;
            this.total = total;
            this.depth = depth;
        }

        /** Returns its state, or null if its moves lead to the starts. */
        public @Nullable S state() {
            return state;
        }

        /** Returns the label of a move, once the moves have been listed. */
        public Object labelOf(int move) {
            return Space.labelOf(requireNonNull(requireNonNull(steps).get(move)).label, move);
        }
    }

    /** A node whose state could be changed, with what the state said before it was. */
    private static final class Guarded<S> extends Node<S> {
        final Keyed<S> key;
        final boolean isGoal;
        final long estimate;

        Guarded(Keyed<S> key, long total, int depth, boolean isGoal, long estimate) {
            super(key.state(), total, depth);
            this.key = key;
            this.isGoal = isGoal;
            this.estimate = estimate;
        }
    }

    /**
     * One move.
     *
     * @param total that of the whole path which ends with it
     * @param ways how many paths it counts for
     * @param key that of a guarded state, as it was handed over
     */
    private record Step<S>(
            @Nullable Object label,
            S state,
            long total,
            long ways,
            @Nullable Keyed<S> key) {}

    private final class Steps extends Listing<S> {
        final List<@Nullable Step<S>> steps = new ArrayList<>();
        final long before;

        Steps(long before) {
            super(SpaceRules.this.space);
            this.before = before;
        }

        @Override
        protected void accept(@Nullable Object label, S state, long amount) {
            long total = space.totalAfter(before, amount);
            long ways = space.definition.amountsAreWays ? amount : 1;
            if (space.aim == Aim.CHEAPEST && total == Space.NEVER) {
                skip();
            } else {
                steps.add(new Step<>(
                        label, state, total, ways, guards && space.canChange(state) ? space.keyed(state) : null));
            }
        }

        @Override
        protected void skip() {
            steps.add(null);
        }
    }

    /** Touches no state yet. */
    public SpaceRules(Space<S> space) {
        this(space, true, space.definition.amountsAreWays);
    }

    private SpaceRules(Space<S> space, boolean guards, boolean listsWays) {
        this.space = space;
        this.guards = guards;
        this.listsWays = listsWays;
    }

    /** Returns quicker rules for one thread, which do not notice a changed state. So a path that they find is only a proposal. */
    public SpaceRules<S> unguarded() {
        return new SpaceRules<>(space, false, listsWays);
    }

    /** Returns rules that list each move once, however many ways there are to make it. */
    public SpaceRules<S> withoutWays() {
        return listsWays ? new SpaceRules<>(space, guards, false) : this;
    }

    @Override
    public boolean limitsMoves() {
        return space.limitsMoves();
    }

    @Override
    public List<S> statesOf(List<Node<S>> path) {
        List<S> states = new ArrayList<>(path.size());
        for (Node<S> node : path) {
            if (node.depth != BEFORE_START) {
                states.add(stateOf(node));
            }
        }
        return Collections.unmodifiableList(states);
    }

    private S stateOf(Node<S> node) {
        if (node instanceof Guarded<S> guarded) {
            space.requireUnchanged(guarded.key.state(), guarded.key.low(), guarded.key.high());
        }
        return requireNonNull(node.state);
    }

    private Step<S> stepTo(Keyed<S> start) {
        return new Step<>(null, start.state(), 0, 1, guards && space.canChange(start.state()) ? start : null);
    }

    /** Every thread replays from the same starts, and moves may change a state as long as they change it back. */
    private Node<S> startOf(Step<S> step) {
        synchronized (space) {
            return nodeOf(step, 0);
        }
    }

    private Node<S> nodeOf(Step<S> step, int depth) {
        Keyed<S> key = step.key;
        if (key == null) {
            return new Node<>(step.state, step.total, depth);
        }
        boolean isGoal = space.isGoal(step.state, key.low(), key.high());
        Node<S> node = new Guarded<>(key, step.total, depth, isGoal, space.estimate(step.state));
        space.requireUnchanged(step.state, key.low(), key.high());
        return node;
    }

    private List<@Nullable Step<S>> stepsOf(Node<S> node) {
        if (!guards && node.steps == null) {
            if (listed != null) {
                listed.steps = null;
            }
            listed = node;
        }
        if (node.steps == null && node.depth == 0) {
            synchronized (space) {
                node.steps = list(node);
            }
        } else if (node.steps == null) {
            node.steps = list(node);
        }
        return node.steps;
    }

    private List<@Nullable Step<S>> list(Node<S> node) {
        Steps out = new Steps(node.total);
        out.backward = node.backward;
        if (node instanceof Guarded<S> guarded) {
            space.list(guarded.key.state(), guarded.key.low(), guarded.key.high(), node.depth, out);
        } else if (node.state != null) {
            space.listUnguarded(node.state, node.depth, out);
        } else {
            space.starts.forEach(start -> out.steps.add(start == null ? null : stepTo(start)));
        }
        return out.steps;
    }

    /** Returns the goal state, as the start of the way back. */
    public Node<S> goal() {
        Node<S> goal = startOf(stepTo(requireNonNull(space.goalState)));
        goal.backward = true;
        return goal;
    }

    @Override
    public Node<S> start() {
        return space.definition.choosesStart
                ? new Node<>(null, 0, BEFORE_START)
                : startOf(stepTo(requireNonNull(space.starts.get(0))));
    }

    @Override
    public void moves(Node<S> node, Moves out) {
        if (node.state != null && space.isDeadEnd(node.state)) {
            return;
        }
        List<@Nullable Step<S>> steps = stepsOf(node);
        for (int move = 0; move < steps.size(); move++) {
            Step<S> step = steps.get(move);
            if (step != null) {
                if (out instanceof RankedMoves ranked) {
                    ranked.skipTo(move);
                }
                out.add(move, space.aim == Aim.BEST ? Long.MAX_VALUE : step.total);
            }
        }
        if (listsWays) {
            listFurtherWays(steps, out);
        }
    }

    /** The code of a further way is that of its move, plus a multiple of the number of moves. */
    private void listFurtherWays(List<@Nullable Step<S>> steps, Moves out) {
        for (int move = 0; move < steps.size(); move++) {
            Step<S> step = steps.get(move);
            checkArgument(
                    step == null || step.ways <= Math.max(1, MOST_WAYS / steps.size()),
                    "a move has too many ways to take one at a time, as depth first, a list and a check do");
            for (int way = 1; step != null && way < step.ways; way++) {
                out.add(move + way * steps.size());
            }
        }
    }

    @Override
    public Node<S> apply(Node<S> node, int move, @Nullable Node<S> spare) {
        Step<S> step = stepOf(node, move);
        Node<S> child = node.depth == BEFORE_START ? startOf(step) : nodeOf(step, node.depth + 1);
        child.backward = node.backward;
        return child;
    }

    private Step<S> stepOf(Node<S> node, int move) {
        List<@Nullable Step<S>> steps = stepsOf(node);
        return requireNonNull(steps.get(space.definition.amountsAreWays ? move % steps.size() : move));
    }

    @Override
    public boolean isSolution(Node<S> node) {
        if (node instanceof Guarded<S> guarded) {
            return guarded.isGoal;
        } else if (node.state == null || space.goalState == null) {
            return node.state != null && space.isGoal(node.state, 0, 0);
        }
        Keyed<S> key = space.keyed(node.state);
        return space.isGoal(node.state, key.low(), key.high());
    }

    @Override
    public void key(Node<S> node, Key out) {
        if (node.state != null) {
            Keyed<S> key = node instanceof Guarded<S> guarded ? guarded.key : space.keyed(node.state);
            out.add(key.low());
            out.add(key.high());
        }
    }

    @Override
    public String moveName(Node<S> node, int move) {
        int moves = stepsOf(node).size();
        return Space.labelOf(stepOf(node, move).label, move % moves) + (move < moves ? "" : "*" + (1 + move / moves));
    }

    @Override
    public String render(Node<S> node) {
        return node.depth == BEFORE_START ? "(the first move chooses a start)" : ContentText.of(stateOf(node));
    }

    @Override
    public long value(Node<S> node) {
        return node.total;
    }

    @Override
    public long bound(Node<S> node) {
        if (node.state == null) {
            return space.aim == Aim.BEST ? Long.MAX_VALUE : 0;
        }
        return space.bound(
                node.total, node instanceof Guarded<S> guarded ? guarded.estimate : space.estimate(node.state));
    }

    @Override
    public Sense sense() {
        return space.aim == Aim.BEST ? Sense.MAXIMIZE : Sense.MINIMIZE;
    }
}
