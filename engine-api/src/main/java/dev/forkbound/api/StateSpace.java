package dev.forkbound.api;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.Definition;
import dev.forkbound.api.internal.SpaceEngine;
import dev.forkbound.api.internal.SpaceEngine.Aim;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * The short way to write a puzzle whose states are plain values. It needs no move codes, no cost in the state and no key.
 *
 * <pre>{@code
 * StateSpace<Integer> space = StateSpace.from(1).goalState(100).moves((n, next) -> {
 *     next.add("double", 2 * n);
 *     next.add("less", n - 1);
 * });
 * }</pre>
 *
 * <p>{@code Solve} answers questions about a space in one call. A plug-in returns {@link #cheapest}, {@link #best} or {@link #count}.
 *
 * <p>A state is never changed once it has been handed over, so copy an array before writing to it. A search that meets a changed
 * state fails, and says so. Two states are the same when a Java programmer would say so. A class or a record with its own {@code
 * equals} and {@code hashCode} is compared by them. Arrays, collections and other records are compared by their contents, and the order of
 * a collection counts if it has one of its own. Any other class needs {@link #key} or {@link #byIdentity}. A state is drawn by its own {@code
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
         * @param amount a cost of 0 or more, where {@link Long#MAX_VALUE} says that the move cannot be made. Under {@link
         *     StateSpace#best} it is a gain of any sign, and {@link Long#MIN_VALUE} says that
         */
        void add(String name, S state, long amount);

        /** Adds a move that costs 1 and needs no name. */
        default void to(S state) {
            to(state, 1);
        }

        /** Adds a move that needs no name. It is called {@code #0} if it is its state's first, {@code #1} if the second, and so on. */
        void to(S state, long amount);

        /** Adds a move that costs 1, with a label. */
        default void by(Object label, S state) {
            by(label, state, 1);
        }

        /**
         * Adds a move with any object as its label, such as an enum or a record that describes it. Its name is the label's text, which is
         * made only when it is shown. The local search takes moves with equal labels for the same choice.
         */
        default void by(Object label, S state, long amount) {
            add(label.toString(), state, amount);
        }

        /** Adds a move with a real amount, which needs {@link StateSpace#decimals}. An infinite one says that it cannot be made. */
        default void add(String name, S state, double amount) {
            by(name, state, amount);
        }

        /** Does the same for a move that needs no name. */
        default void to(S state, double amount) {
            by("", state, amount);
        }

        /** Does the same for a move with a label. */
        default void by(Object label, S state, double amount) {
            throw new IllegalArgumentException("a move has the real amount " + amount
                    + ". Say how many decimal places count, as in space.decimals(6), or give a long");
        }
    }

    /** A double has no more digits than this. */
    private static final int MOST_DECIMALS = 15;

    private static final Optional<SpaceEngine> ENGINE = ServiceLoader.load(
                    SpaceEngine.class, SpaceEngine.class.getClassLoader())
            .findFirst();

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
        return new StateSpace<>(new Definition<>(List.of(requireNonNull(start, "the start is null")), false));
    }

    /**
     * Begins with several states, at any of which a path may start. Equal ones count once. The path of an {@link Instance} begins with
     * the place of its start among them, which is not a move for {@link #maxMoves}.
     */
    public static <S> StateSpace<S> fromAny(Collection<? extends S> starts) {
        return new StateSpace<>(new Definition<>(List.copyOf(starts), true));
    }

    /** Returns the same space from another start, as in {@code Solve.cheapest(map.startingAt(depot))}. */
    public StateSpace<S> startingAt(S start) {
        return with(next -> {
            next.starts = List.of(requireNonNull(start, "the start is null"));
            next.choosesStart = false;
        });
    }

    /**
     * Sets what lists a state's moves. It must list them in the same order in every run, which a walk over a {@code HashSet} or
     * a {@code Set.of} does not promise.
     */
    public StateSpace<S> moves(BiConsumer<S, Next<S>> moves) {
        return with(next -> next.moves = requireNonNull(moves, "moves"));
    }

    /**
     * Sets what lists the moves into a state, each with the state that it comes from and its cost. The cheapest path is then sought from both
     * ends, which needs a {@link #goalState}, and no {@link #key} or {@link #maxMoves}. A search checks some states, and fails if the two
     * lists disagree.
     *
     * <pre>{@code
     * space.movesBack((town, previous) -> roadsInto(town).forEach(road -> previous.to(road.from(), road.length())))
     * }</pre>
     */
    public StateSpace<S> movesBack(BiConsumer<S, Next<S>> moves) {
        return with(next -> next.movesBack = requireNonNull(moves, "moves"));
    }

    /** Sets which states a path may end at. */
    public StateSpace<S> goal(Predicate<S> goal) {
        return with(next -> {
            next.goal = requireNonNull(goal, "goal");
            next.goalState = null;
        });
    }

    /**
     * Sets the one state that a path may end at, in place of any {@link #goal}. It is compared as all states are.
     */
    public StateSpace<S> goalState(S goal) {
        return with(next -> {
            next.goalState = requireNonNull(goal, "goal");
            next.goal = null;
        });
    }

    /**
     * Sets an estimate of the cost from a state to a goal, which speeds up {@link #cheapest}. It must never be too high.
     * {@link Long#MAX_VALUE} says that no goal can be reached. Default: 0.
     */
    public StateSpace<S> estimate(ToLongFunction<S> estimate) {
        return with(next -> {
            next.estimate = requireNonNull(estimate, "estimate");
            next.realEstimate = null;
        });
    }

    /** Sets an {@link #estimate} that is a real number, such as a straight line. It needs {@link #decimals}. */
    public StateSpace<S> realEstimate(ToDoubleFunction<S> estimate) {
        return with(next -> {
            next.realEstimate = requireNonNull(estimate, "estimate");
            next.estimate = null;
        });
    }

    /**
     * Lets amounts be real numbers, of which so many decimal places count, up to 15. Each cost is rounded up to that, and each gain down. A
     * whole number that you give keeps its meaning. Only a {@code Search} reports in units of the last place, so 2.5 is 2500 to its {@code
     * Result} under {@code decimals(3)}.
     *
     * <pre>{@code
     * double length = Solve.cheapest(StateSpace.from(start).goalState(end).decimals(6)
     *         .moves((at, next) -> around(at).forEach(to -> next.to(to, at.distance(to))))
     *         .realEstimate(end::distance)).orElseThrow().realTotal();
     * }</pre>
     */
    public StateSpace<S> decimals(int places) {
        if (places < 0 || places > MOST_DECIMALS) {
            throw new IllegalArgumentException("the decimal places must be from 0 to " + MOST_DECIMALS + ": " + places);
        }
        return with(next -> next.decimals = places);
    }

    /**
     * Lets objects with no {@code equals} be states, or parts of states, each the same only as itself. The moves must hand over the very
     * same objects each time, as in {@code StateSpace.from(node).byIdentity().moves((at, next) -> at.links.forEach(next::to))}.
     */
    public StateSpace<S> byIdentity() {
        return with(next -> next.byIdentity = true);
    }

    /**
     * Has a count take a move's amount as the number of ways to make it, as in {@code next.to(sum + 7, 6)} for two dice. Without this, a count
     * ignores amounts.
     */
    public StateSpace<S> amountsAreWays() {
        return with(next -> next.amountsAreWays = true);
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

    /** Allows no path to cost more than this, in a question about costs. Default: no limit. */
    public StateSpace<S> maxCost(long maxCost) {
        if (maxCost < 0) {
            throw new IllegalArgumentException("the most cost must not be negative: " + maxCost);
        }
        return with(next -> next.maxCost = maxCost);
    }

    /**
     * Promises that every move can be undone by a move of the same cost. With a {@link #goalState}, and without {@link #key} or {@link
     * #maxMoves}, the cheapest path is then sought from both ends. A search that sees the promise broken fails.
     */
    public StateSpace<S> reversible() {
        return with(next -> next.reversible = true);
    }

    /**
     * Sets a limit on what can still be gained from a state, which speeds up {@link #best}. It must never be too low. {@link
     * Long#MIN_VALUE} says that no goal can be reached.
     */
    public StateSpace<S> gainAtMost(ToLongFunction<S> limit) {
        return with(next -> {
            next.gainAtMost = requireNonNull(limit, "limit");
            next.realGainAtMost = null;
        });
    }

    /** Sets a {@link #gainAtMost} that is a real number. It needs {@link #decimals}. */
    public StateSpace<S> realGainAtMost(ToDoubleFunction<S> limit) {
        return with(next -> {
            next.realGainAtMost = requireNonNull(limit, "limit");
            next.gainAtMost = null;
        });
    }

    /** Has {@link #count} give the remainder of the count by this number. */
    public StateSpace<S> modulo(long modulus) {
        if (modulus < 1) {
            throw new IllegalArgumentException("the modulus must be at least 1: " + modulus);
        }
        return with(next -> next.modulus = BigInteger.valueOf(modulus));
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
     * @throws IllegalStateException if the space lacks its moves or its goal, or has a setting that is for another question
     * @throws IllegalArgumentException if the start has no identity
     */
    public Instance<?> cheapest() {
        return instanceOf(rulesFor(Aim.CHEAPEST), Aim.CHEAPEST);
    }

    /**
     * Asks for the path whose amounts have the largest total. With no goal, a path may end anywhere. Every path must end, so moves
     * that can form a cycle need {@link #maxMoves}. It throws as {@link #cheapest} does.
     */
    public Instance<?> best() {
        return instanceOf(rulesFor(Aim.BEST), Aim.BEST);
    }

    /**
     * Asks how many paths end at a goal, those that pass through another included. Every path must end, so moves that can form
     * a cycle need {@link #maxMoves}. It throws as {@link #cheapest} does.
     */
    public Instance<?> count() {
        return Instance.countingByKey(rulesFor(Aim.COUNT));
    }

    /** Plays the moves of a result, and returns the start and the state after each. */
    public List<S> states(List<Integer> moves) {
        return statesOf(rulesFor(Aim.REPLAY), moves);
    }

    private static <S, N> List<S> statesOf(SpaceEngine.Rules<S, N> rules, List<Integer> moves) {
        return rules.statesOf(Instance.counting(rules).states(moves));
    }

    private static <N> Instance<N> instanceOf(SpaceEngine.Rules<?, N> rules, Aim aim) {
        return aim == Aim.BEST ? Instance.optimizing(rules, rules) : Instance.cheapest(rules, rules);
    }

    private SpaceEngine.Rules<S, ?> rulesFor(Aim aim) {
        return ENGINE.orElseThrow(() -> new IllegalStateException("a StateSpace needs engine-core beside engine-api"))
                .rulesOf(definition, aim);
    }
}
