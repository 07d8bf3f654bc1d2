package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.StateSpace;
import dev.forkbound.core.Route;
import dev.forkbound.core.Solve;

/** A job that people do every day with a few lines of their own, done in that way and with {@link Solve}. */
interface EverydayJob {
    long byHand();

    long bySolve(boolean parallel);

    /** Returns the cost of a cheapest route, or -1 if there is none. */
    static <S> long cheapest(StateSpace<S> space, boolean parallel) {
        return Solve.cheapest(parallel ? space.parallel() : space)
                .map(Route::total)
                .orElse(-1L);
    }
}
