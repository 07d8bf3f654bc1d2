package dev.forkbound.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.forkbound.api.Instance;
import dev.forkbound.api.StateSpace;
import dev.forkbound.api.internal.space.Space;
import dev.forkbound.core.internal.graph.CheapestPaths;
import dev.forkbound.core.internal.graph.GraphSearch;
import dev.forkbound.core.internal.graph.RoutePlayer;
import dev.forkbound.core.internal.graph.StateTable;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.run.Outcome;
import dev.forkbound.core.internal.run.Settings;
import dev.forkbound.core.internal.strategy.Engine;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.PathVerifier;
import dev.forkbound.core.internal.tree.Solution;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Answers the everyday questions about a {@link StateSpace}, each in one call.
 *
 * <pre>{@code
 * Route<Cell> route = Solve.cheapest(StateSpace.from(start).goalState(exit)
 *         .moves((at, next) -> maze.around(at).forEach(next::to))).orElseThrow();
 * }</pre>
 *
 * <p>Each question has a form that takes the settings of a {@link Search}, as in {@code search -> search.nodeLimit(1_000_000)}. Every
 * answer is proven: a search that a limit or an interrupt stops throws a {@link SearchStoppedException}. A mistake in the space's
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

    /** Returns the number of routes to a goal, as {@link StateSpace#count} defines it. */
    public static <S> BigInteger count(StateSpace<S> space) {
        return count(space, UnaryOperator.identity());
    }

    /** Does the same with some settings. */
    public static <S> BigInteger count(StateSpace<S> space, UnaryOperator<Search> settings) {
        return proven(Engine.run(settingsOf(space.count(), settings), Observer.NONE))
                .count();
    }

    /** Returns all the cheapest routes to a goal, if there are any. The states that it meets must fit in memory. */
    public static <S> Optional<Routes<S>> allCheapest(StateSpace<S> space) {
        return allCheapest(space, UnaryOperator.identity());
    }

    /** Does the same with some settings. */
    public static <S> Optional<Routes<S>> allCheapest(StateSpace<S> space, UnaryOperator<Search> settings) {
        Engine.Kept kept = keep(settingsOf(space.cheapest(), settings), false);
        OptionalLong total = kept.outcome().result().answer();
        return total.isEmpty()
                ? Optional.empty()
                : Optional.of(new Routes<>(new CheapestPaths<>(kept.graph(), total.getAsLong())));
    }

    /** Returns every state that can be reached, which must fit in memory. The goal and the estimate play no part. */
    public static <S> Reached<S> explore(StateSpace<S> space) {
        return explore(space, UnaryOperator.identity());
    }

    /** Does the same with some settings. */
    public static <S> Reached<S> explore(StateSpace<S> space, UnaryOperator<Search> settings) {
        Instance<?> everywhere = space.goal(state -> false).estimate(state -> 0).cheapest();
        Engine.Kept kept = keep(settingsOf(everywhere, settings), true);
        return new Reached<>(StateTable.of(kept.graph(), kept.outcome().overflowed()));
    }

    private static Settings settingsOf(Instance<?> instance, UnaryOperator<Search> change) {
        Settings settings = Settings.of(change.apply(Search.of(instance)));
        checkArgument(
                settings.instance.equals(instance), "the settings must return the search that they are given, changed");
        return settings;
    }

    @SuppressWarnings("unchecked") // The instance was made of a space of these states.
    private static <S> Space<S> spaceOf(Settings settings) {
        return (Space<S>) requireNonNull(settings.question().space());
    }

    private static Result proven(Outcome outcome) {
        if (!outcome.finished()) {
            throw new SearchStoppedException(outcome.result());
        }
        return outcome.result();
    }

    private static <S> Optional<Route<S>> route(Settings settings) {
        AtomicReference<@Nullable Route<S>> route = new AtomicReference<>();
        proven(Engine.run(settings.with(next -> next.verifier = best -> play(settings, best, route)), Observer.NONE));
        return Optional.ofNullable(route.get());
    }

    /** Makes a solution's route, and returns the names of the instance's path. The usual replay describes a path that is at fault. */
    private static <S> List<String> play(Settings settings, Solution best, AtomicReference<@Nullable Route<S>> result) {
        Space<S> space = spaceOf(settings);
        Route<S> route;
        try {
            route = RoutePlayer.solution(
                    space, best.path(), best.score() ^ settings.question().flip());
        } catch (RuntimeException e) {
            throw Failures.thrown(e, settings.instance.problem(), best.path());
        }
        if (route == null) {
            new PathVerifier<>(settings.question()).verify(best);
            throw GraphSearch.unrepeatable();
        }
        result.set(route);
        return space.definition.choosesStart
                ? Lists.asList(
                        Space.nameOf(null, best.path().prefix(1).move()),
                        route.moves().toArray(String[]::new))
                : route.moves();
    }

    /** Their checkpoints hold other work than that of a cheapest path, so the question joins the identity. */
    private static Engine.Kept keep(Settings settings, boolean explores) {
        checkArgument(
                settings.strategy == Strategy.AUTO || settings.strategy == Strategy.BEST_FIRST,
                "allCheapest and explore keep every state and search best first, so they take no other strategy");
        Settings.Saving saving = settings.saving;
        Engine.Kept kept = Engine.keep(
                saving == null
                        ? settings
                        : settings.with(
                                next -> next.saving = saving.with("question", explores ? "explore" : "all cheapest")),
                explores);
        proven(kept.outcome());
        return kept;
    }
}
