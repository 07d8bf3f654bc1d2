package dev.forkbound.api;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.space.Definition;
import dev.forkbound.api.internal.space.SpaceRules;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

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
 * <p>A state is never changed once it has been handed over, so copy an array before writing to it. A search that meets a changed
 * state fails, and says so. Two states are the same if their contents are: numbers, characters, booleans, strings, enums, {@code
 * BitSet}s, and records, arrays, collections, maps and {@code Optional}s of those. Order counts, except in the JDK's hashed sets and
 * maps. Any other class needs its own {@code equals} and {@code hashCode}, or else {@link #key}. A state is drawn by its own {@code
 * toString} if it has one, and otherwise from its contents.
 *
 * <p>A state space is immutable: each setting returns a new one. It is searched on one thread, unless it is {@link #parallel}.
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
         * @param cost 0 or more. {@link Long#MAX_VALUE} says that the move cannot be made
         */
        void add(String name, S state, long cost);
    }

    private final Definition<S> definition;

    private StateSpace(Definition<S> definition) {
        this.definition = definition;
    }

    private StateSpace<S> with(Consumer<Definition<S>> change) {
        Definition<S> next = definition.copy();
        change.accept(next);
        return new StateSpace<>(next);
    }

    /** Begins with the state before any move. */
    public static <S> StateSpace<S> from(S start) {
        return new StateSpace<>(new Definition<>(requireNonNull(start, "start")));
    }

    /**
     * Sets what lists a state's moves. It must list them in the same order in every run, which a walk over a {@code HashSet} or
     * a {@code Set.of} does not promise.
     */
    public StateSpace<S> moves(BiConsumer<S, Next<S>> moves) {
        return with(next -> next.moves = requireNonNull(moves, "moves"));
    }

    /** Sets which states a path may end at. */
    public StateSpace<S> goal(Predicate<S> goal) {
        return with(next -> next.goal = requireNonNull(goal, "goal"));
    }

    /**
     * Sets an estimate of the cost from a state to a goal, which speeds up {@link #cheapest}. It must never be too high.
     * {@link Long#MAX_VALUE} says that no goal can be reached. Default: 0.
     */
    public StateSpace<S> estimate(ToLongFunction<S> estimate) {
        return with(next -> next.estimate = requireNonNull(estimate, "estimate"));
    }

    /**
     * Sets a plain value that identifies a state, in place of all its contents. States with the same one must have the same
     * future. Use it for a type of your own, to leave out what never changes, or to merge mirror images.
     */
    public StateSpace<S> key(Function<S, ?> key) {
        return with(next -> next.key = requireNonNull(key, "key"));
    }

    /** Allows no path more than so many moves. Default: no limit. */
    public StateSpace<S> maxMoves(int maxMoves) {
        if (maxMoves < 0) {
            throw new IllegalArgumentException("the most moves must not be negative: " + maxMoves);
        }
        return with(next -> next.maxMoves = maxMoves);
    }

    /**
     * Promises that the functions are safe to call on many threads at once, so that a search uses all processors by default. They
     * then share no scratch array, cache or counter.
     */
    public StateSpace<S> parallel() {
        return with(next -> next.parallel = true);
    }

    /**
     * Asks for the cheapest path to a goal.
     *
     * @throws IllegalStateException unless {@link #moves} and {@link #goal} have been set
     * @throws IllegalArgumentException if the start has no identity
     */
    public Instance<?> cheapest() {
        SpaceRules<S> rules = new SpaceRules<>(definition, false);
        return Instance.cheapest(rules, rules);
    }

    /**
     * Asks how many paths end at a goal, those that pass through another included. Every path must end, so moves that can form
     * a cycle need {@link #maxMoves}. It throws as {@link #cheapest} does.
     */
    public Instance<?> count() {
        return Instance.countingByKey(new SpaceRules<>(definition, true));
    }

    /** Plays the moves of a result, and returns the start and the state after each. */
    public List<S> states(List<Integer> moves) {
        SpaceRules<S> rules = new SpaceRules<>(definition, true);
        return Instance.counting(rules).states(moves).stream()
                .map(rules::stateOf)
                .toList();
    }
}
