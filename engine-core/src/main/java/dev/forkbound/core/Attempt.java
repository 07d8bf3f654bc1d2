package dev.forkbound.core;

import dev.forkbound.core.internal.spi.work.Scale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * What {@link Solve#tryCheapest} or {@link Solve#tryBest} knew when it ended, with a proof or at a limit.
 *
 * @param <S> a position in the puzzle
 */
public final class Attempt<S> {
    private final Result result;
    private final Scale scale;
    private final Optional<Route<S>> nearest;

    Attempt(Result result, Scale scale, Optional<Route<S>> nearest) {
        this.result = result;
        this.scale = scale;
        this.nearest = nearest;
    }

    /** Returns the best route that was found, if any was. */
    public Optional<Route<S>> route() {
        return result.answer().isPresent() ? nearest : Optional.empty();
    }

    /** Whether no route is better. If there is no route, it is then proven that none exists. */
    public boolean isProven() {
        return result.status() != Result.Status.STOPPED;
    }

    /** Returns a total that no route beats, if one is known. Under {@code decimals} it throws an {@link IllegalStateException}. */
    public OptionalLong bound() {
        scale.requireWhole("realBound()");
        return result.bound();
    }

    /** Returns that total as a real number. */
    public OptionalDouble realBound() {
        return result.bound().stream().mapToDouble(scale::real).findAny();
    }

    /**
     * Returns the route if there is one. Otherwise, after {@code tryCheapest}, it returns the cheapest way that was found to a state with the
     * least estimate, which may be the start.
     */
    public Optional<Route<S>> nearest() {
        return nearest;
    }

    /** Returns a summary for people. Its form may change. */
    @Override
    public String toString() {
        return result.status() + route().map(route -> " " + route).orElse("");
    }
}
