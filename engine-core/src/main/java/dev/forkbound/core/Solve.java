package dev.forkbound.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.forkbound.api.Instance;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.internal.graph.CheapestPaths;
import dev.forkbound.core.internal.graph.StateTable;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.spi.Engine;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.strategy.SearchRun;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.RoutePlayer;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;

/**
 * Answers the everyday questions about a {@link StateSpace}, each in one call.
 *
 * <pre>{@code
 * Route<Cell> route = Solve.cheapest(StateSpace.from(start).goalState(exit)
 *         .moves((at, next) -> maze.around(at).forEach(next::to))).orElseThrow();
 * }</pre>
 *
 * <p>Each question has a form that takes the settings of a {@link Search}, as in {@code search -> search.nodeLimit(1_000_000)}. Every
 * answer is proven: a search that a limit or an interrupt stops throws a {@link SearchStoppedException}, except under {@link
 * #tryCheapest} and {@link #tryBest}. A mistake in the space's
 * functions is a {@link PuzzleException}, and a setting that is for another question an {@link IllegalStateException}.
 */
public final class Solve {
    private Solve() {}

    /** Returns a cheapest route to a goal, if there is one. */
    public static <S> Optional<Route<S>> cheapest(StateSpace<S> space) {
        return cheapest(space, UnaryOperator.identity());
    }

    /** Does the same with some settings. */
    public static <S> Optional<Route<S>> cheapest(StateSpace<S> space, UnaryOperator<Search> settings) {
        return route(settingsOf(space.cheapest(), settings));
    }

    /** Returns the route with the largest total, as {@link StateSpace#best} defines it, if there is one. */
    public static <S> Optional<Route<S>> best(StateSpace<S> space) {
        return best(space, UnaryOperator.identity());
    }

    /** Does the same with some settings. */
    public static <S> Optional<Route<S>> best(StateSpace<S> space, UnaryOperator<Search> settings) {
        return route(settingsOf(space.best(), settings));
    }

    /**
     * Seeks a cheapest route, and returns the best that it has when a limit or an interrupt comes first.
     *
     * <pre>{@code
     * Attempt<Tour> attempt = Solve.tryCheapest(space, search -> search.timeLimit(Duration.ofSeconds(5)));
     * attempt.route().ifPresent(route -> System.out.println(route.total() + (attempt.isProven() ? "" : " so far")));
     * }</pre>
     */
    public static <S> Attempt<S> tryCheapest(StateSpace<S> space, UnaryOperator<Search> settings) {
        return attempt(settingsOf(space.cheapest(), settings));
    }

    /** Does the same for the route with the largest total. */
    public static <S> Attempt<S> tryBest(StateSpace<S> space, UnaryOperator<Search> settings) {
        return attempt(settingsOf(space.best(), settings));
    }

    @SuppressWarnings("unchecked") // The instance was made of a space of these states.
    private static <S> Attempt<S> attempt(Settings settings) {
        Outcome outcome = Engine.run(settings);
        Route<?> route = outcome.route();
        Space<?> space = requireNonNull(settings.question().space());
        if (route == null && settings.question().isCheapest() && !space.starts.isEmpty() && !outcome.stuck()) {
            route = RoutePlayer.route(
                    space, outcome.nearest().path(), ~outcome.nearest().score());
        }
        return new Attempt<>(outcome.result(), Optional.ofNullable((Route<S>) route));
    }

    /** Returns the number of routes to a goal, as {@link StateSpace#count} defines it. */
    public static <S> BigInteger count(StateSpace<S> space) {
        return count(space, UnaryOperator.identity());
    }

    /** Does the same with some settings. */
    public static <S> BigInteger count(StateSpace<S> space, UnaryOperator<Search> settings) {
        return proven(Engine.run(settingsOf(space.count(), settings))).result().count();
    }

    /** Returns all the cheapest routes to a goal, if there are any. The states that it meets must fit in memory. */
    public static <S> Optional<Routes<S>> allCheapest(StateSpace<S> space) {
        return allCheapest(space, UnaryOperator.identity());
    }

    /** Does the same with some settings. */
    public static <S> Optional<Routes<S>> allCheapest(StateSpace<S> space, UnaryOperator<Search> settings) {
        SearchRun.Kept kept = keep(settingsOf(space.cheapest(), settings), false);
        OptionalLong total = kept.outcome().result().answer();
        return total.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        Failures.withinHeap(() -> new Routes<>(new CheapestPaths<>(kept.graph(), total.getAsLong()))));
    }

    /** Returns every state that can be reached, which must fit in memory. The goal and the estimate play no part. */
    public static <S> Reached<S> explore(StateSpace<S> space) {
        return explore(space, UnaryOperator.identity());
    }

    /** Does the same with some settings. */
    public static <S> Reached<S> explore(StateSpace<S> space, UnaryOperator<Search> settings) {
        Instance<?> everywhere = space.goal(state -> false).estimate(state -> 0).cheapest();
        SearchRun.Kept kept = keep(settingsOf(everywhere, settings), true);
        return new Reached<>(Failures.withinHeap(
                () -> StateTable.of(kept.graph(), kept.outcome().overflowed())));
    }

    private static Settings settingsOf(Instance<?> instance, UnaryOperator<Search> change) {
        Settings settings = change.apply(Search.of(instance)).settings;
        checkArgument(
                settings.instance().equals(instance),
                "the settings must return the search that they are given, changed");
        return settings;
    }

    private static Outcome proven(Outcome outcome) {
        if (!outcome.finished()) {
            throw new SearchStoppedException(outcome.result(), outcome.advice());
        }
        return outcome;
    }

    @SuppressWarnings("unchecked") // The instance was made of a space of these states.
    private static <S> Optional<Route<S>> route(Settings settings) {
        return Optional.ofNullable((Route<S>) proven(Engine.run(settings)).route());
    }

    /** Their checkpoints hold other work than that of a cheapest path, so the question joins the identity. */
    private static SearchRun.Kept keep(Settings settings, boolean explores) {
        checkArgument(
                settings.strategy() == Strategy.AUTO || settings.strategy() == Strategy.BEST_FIRST,
                "allCheapest and explore keep every state and search best first, so they take no other strategy");
        Settings.Saving saving = settings.saving();
        SearchRun.Kept kept = SearchRun.keep(
                saving == null
                        ? settings
                        : settings.with(next ->
                                next.saving = saving.with(Map.of("question", explores ? "explore" : "all cheapest"))),
                explores);
        proven(kept.outcome());
        return kept;
    }
}
