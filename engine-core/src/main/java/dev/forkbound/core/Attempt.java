package dev.forkbound.core;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * What {@link Solve#tryCheapest} or {@link Solve#tryBest} knew when it ended, with a proof or at a limit.
 *
 * @param <S> a position in the puzzle
 */
public final class Attempt<S> {
    private final Result result;
    private final Optional<Route<S>> nearest;

    Attempt(Result result, Optional<Route<S>> nearest) {
        this.result = result;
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

    /** Returns a total that no route beats, if one is known. */
    public OptionalLong bound() {
        return result.bound();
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
        return result.toString();
    }
}
