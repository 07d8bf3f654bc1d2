package dev.forkbound.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.forkbound.api.Instance;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.internal.graph.CheapestPaths;
import dev.forkbound.core.internal.graph.StateTable;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.space.SpaceRules;
import dev.forkbound.core.internal.spi.Engine;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.strategy.SearchRun;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.RoutePlayer;
import dev.forkbound.core.internal.tree.Walk;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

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
    private static final String EXPLORE = "explore";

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
        Walk<?> route = outcome.route();
        Space<?> space = requireNonNull(settings.question().space());
        if (route == null && settings.question().isCheapest() && !space.starts.isEmpty() && !outcome.stuck()) {
            route = RoutePlayer.route(
                    space, outcome.nearest().path(), ~outcome.nearest().score());
        }
        return new Attempt<>(
                outcome.result(),
                space.scale,
                Optional.ofNullable((Walk<S>) route).map(Route::new));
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
        SearchRun.Kept kept = keep(settingsOf(space.cheapest(), settings), "all cheapest");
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
        return new Reached<>(tableOf(
                settingsOf(space.goal(state -> false).estimate(state -> 0).cheapest(), settings)));
    }

    /**
     * Returns the largest total of a path to every state. Those must fit in memory, and every path must end. The goal plays no part.
     *
     * <pre>{@code
     * long longest = Solve.totals(tasks).costs().get(lastTask);
     * }</pre>
     */
    public static <S> Reached<S> totals(StateSpace<S> space) {
        return totals(space, UnaryOperator.identity());
    }

    /** Does the same with some settings, among which is no checkpoint. */
    public static <S> Reached<S> totals(StateSpace<S> space, UnaryOperator<Search> settings) {
        return new Reached<>(tableOf(unsaved(settingsOf(
                space.goal(state -> true).gainAtMost(state -> Long.MAX_VALUE).best(), settings))));
    }

    /**
     * Returns the number of paths to every state, as a map that compares states as the space does. It needs what {@link #totals} needs.
     *
     * <pre>{@code
     * BigInteger ways = Solve.counts(grid).get(new Cell(7, 7));
     * }</pre>
     */
    public static <S> Map<S, BigInteger> counts(StateSpace<S> space) {
        return counts(space, UnaryOperator.identity());
    }

    /** Does the same with some settings, among which is no checkpoint. */
    public static <S> Map<S, BigInteger> counts(StateSpace<S> space, UnaryOperator<Search> settings) {
        StateTable<S> table =
                tableOf(unsaved(settingsOf(space.goal(state -> true).count(), settings)));
        return Maps.transformValues(table, table::pathsTo);
    }

    /**
     * Lists the routes to a goal that repeat no state, cheapest first. Each is sought only when the stream asks for it. Two moves to one state
     * make two routes, and a route may pass through a goal. The states that routes as cheap could pass through must fit in memory. In a space with no end, set {@code maxCost} or {@code maxMoves} before you ask for more routes than there may be.
     *
     * <pre>{@code
     * List<Route<Town>> best = Solve.routes(map).limit(5).toList();
     * }</pre>
     */
    public static <S> Stream<Route<S>> routes(StateSpace<S> space) {
        return routes(space, UnaryOperator.identity());
    }

    /** Does the same with some settings, among which is no checkpoint. A limit holds for each of the searches that it makes of the space. */
    @SuppressWarnings("unchecked") // The instance was made of a space of these states.
    public static <S> Stream<Route<S>> routes(StateSpace<S> space, UnaryOperator<Search> settings) {
        Settings first = unsaved(settingsOf(space.cheapest(), settings));
        checkArgument(
                !first.wantsEarlySolutions(),
                "routes lists proven routes, so it takes no gap, target, start, stall limit or listener for solutions");
        Space<S> whole = (Space<S>) requireNonNull(first.question().space());
        Yen<S> routes = new Yen<>(
                whole, () -> proven(Engine.run(first)).result().answer().orElse(Space.NEVER), cost -> {
                    SpaceRules<S> part = new SpaceRules<>(whole.within(cost));
                    return tableOf(settingsOf(Instance.cheapest(part, part), settings));
                });
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(routes, Spliterator.ORDERED), false);
    }

    private static Settings unsaved(Settings settings) {
        checkArgument(settings.saving() == null, "totals, counts and routes take no checkpoint");
        return settings;
    }

    private static <S> StateTable<S> tableOf(Settings settings) {
        SearchRun.Kept kept = keep(settings, EXPLORE);
        boolean overflowed = kept.outcome().overflowed()
                && !requireNonNull(settings.question().space()).isPart;
        return Failures.withinHeap(() -> StateTable.of(kept.graph(), overflowed));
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
        return Optional.ofNullable((Walk<S>) proven(Engine.run(settings)).route())
                .map(Route::new);
    }

    /** Their checkpoints hold other work than that of a cheapest path, so the question joins the identity. */
    private static SearchRun.Kept keep(Settings settings, String question) {
        Strategy only = settings.question().isCheapest() ? Strategy.BEST_FIRST : Strategy.BREADTH_FIRST;
        checkArgument(
                settings.strategy() == Strategy.AUTO || settings.strategy() == only,
                "this question keeps every state, so it takes no other strategy than %s",
                only);
        checkState(
                requireNonNull(settings.question().space()).definition.movesBack == null,
                "movesBack(...) is only for the cheapest route to a goalState(...), and for Solve.routes");
        Settings.Saving saving = settings.saving();
        SearchRun.Kept kept = SearchRun.keep(
                saving == null
                        ? settings
                        : settings.with(next -> next.saving = saving.with(Map.of("question", question))),
                question.equals(EXPLORE));
        if (!kept.outcome().finished()) {
            throw new SearchStoppedException(kept.outcome().result(), "");
        }
        return kept;
    }
}
