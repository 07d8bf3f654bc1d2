package dev.forkbound.api;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The short way to write a puzzle whose states are plain values. It needs no move codes, no cost in the state and no key.
 *
 * <pre>{@code
 * Instance<?> instance = StateSpace.from(1)
 *         .moves((n, next) -> {
 *             next.add("double", 2 * n);
 *             next.add("less", n - 1);
 *         })
 *         .goal(n -> n == 100)
 *         .cheapest();
 * }</pre>
 *
 * <p>A state is never changed once it is made, so copy an array before writing to it. Two states are the same if their contents
 * are: numbers, characters, booleans, strings, enums, {@code BitSet}s, and records, arrays, lists, deques, sets, maps and
 * {@code Optional}s of those. Any other type needs {@link #key}. A state is drawn by its own {@code toString} if it has one,
 * and otherwise from its contents.
 *
 * <p>A state space is immutable: each setting returns a new one. Its functions are called on many threads at once.
 *
 * @param <S> a position in the puzzle
 */
public final class StateSpace<S> {
    /**
     * Receives the states that follow one state.
     *
     * @param <S> a position in the puzzle
     */
    public interface Next<S> {
        /** Adds a move that costs 1. */
        default void add(String name, S state) {
            add(name, state, 1);
        }

        /**
         * Adds a move.
         *
         * @param name one that no other move of this state has, with no comma
         * @param cost 0 or more
         */
        void add(String name, S state, long cost);
    }

    private final S start;
    private final @Nullable BiConsumer<S, Next<S>> moves;
    private final @Nullable Predicate<S> goal;
    private final ToLongFunction<S> estimate;
    private final Function<S, ?> key;
    private final int maxMoves;

    private StateSpace(
            S start,
            @Nullable BiConsumer<S, Next<S>> moves,
            @Nullable Predicate<S> goal,
            ToLongFunction<S> estimate,
            Function<S, ?> key,
            int maxMoves) {
        this.start = start;
        this.moves = moves;
        this.goal = goal;
        this.estimate = estimate;
        this.key = key;
        this.maxMoves = maxMoves;
    }

    /** Begins with the state before any move. */
    public static <S> StateSpace<S> from(S start) {
        return new StateSpace<>(
                requireNonNull(start, "start"), null, null, state -> 0, state -> state, Integer.MAX_VALUE);
    }

    /**
     * Sets what lists a state's moves. It must list them in the same order in every run, which a walk over a {@code HashSet} or
     * a {@code Set.of} does not promise.
     */
    public StateSpace<S> moves(BiConsumer<S, Next<S>> moves) {
        return new StateSpace<>(start, requireNonNull(moves, "moves"), goal, estimate, key, maxMoves);
    }

    /** Sets which states a path may end at. */
    public StateSpace<S> goal(Predicate<S> goal) {
        return new StateSpace<>(start, moves, requireNonNull(goal, "goal"), estimate, key, maxMoves);
    }

    /**
     * Sets an estimate of the cost from a state to a goal, which speeds up {@link #cheapest}. It must never be too high.
     * {@link Long#MAX_VALUE} says that no goal can be reached. Default: 0.
     */
    public StateSpace<S> estimate(ToLongFunction<S> estimate) {
        return new StateSpace<>(start, moves, goal, requireNonNull(estimate, "estimate"), key, maxMoves);
    }

    /**
     * Sets a plain value that identifies a state, in place of all its contents. States with the same one must have the same
     * future. Use it for a type of your own, to leave out what never changes, or to merge mirror images.
     */
    public StateSpace<S> key(Function<S, ?> key) {
        return new StateSpace<>(start, moves, goal, estimate, requireNonNull(key, "key"), maxMoves);
    }

    /** Allows no path more than so many moves. Default: no limit. */
    public StateSpace<S> maxMoves(int maxMoves) {
        if (maxMoves < 0) {
            throw new IllegalArgumentException("the most moves must not be negative: " + maxMoves);
        }
        return new StateSpace<>(start, moves, goal, estimate, key, maxMoves);
    }

    /**
     * Asks for the cheapest path to a goal.
     *
     * @throws IllegalStateException unless {@link #moves} and {@link #goal} have been set
     * @throws IllegalArgumentException if the start's contents cannot be read
     */
    public Instance<?> cheapest() {
        SpaceRules<S> rules = rules();
        return Instance.cheapest(rules, rules);
    }

    /**
     * Asks how many paths end at a goal, those that pass through another included. Every path must end, so moves that can form
     * a cycle need {@link #maxMoves}. It throws as {@link #cheapest} does.
     */
    public Instance<?> count() {
        return Instance.countingByKey(rules());
    }

    /** Plays the moves of a result, and returns the start and the state after each. */
    public List<S> states(List<Integer> moves) {
        return Instance.counting(rules()).states(moves).stream()
                .map(node -> node.state)
                .toList();
    }

    private SpaceRules<S> rules() {
        if (moves == null || goal == null) {
            throw new IllegalStateException(
                    "the state space has no " + (moves == null ? "moves" : "goal") + "(...) yet");
        }
        ContentKey.write(key.apply(start), word -> {});
        return new SpaceRules<>(start, new ChangeGuard<>(moves, key), goal, estimate, key, maxMoves);
    }
}
