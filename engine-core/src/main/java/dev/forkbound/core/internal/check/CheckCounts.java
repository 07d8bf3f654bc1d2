package dev.forkbound.core.internal.check;

import java.util.concurrent.CancellationException;

/** Counts the work of a check. Budgets are in states and not in time, so that a seed always gives the same report. */
final class CheckCounts {
    /** States made, those of replays included. */
    long states;

    /** Solutions that bounds were compared with. */
    long solutions;

    int inputs;

    /** Inputs whose whole tree was walked. */
    int wholeTrees;

    void spend(long made) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the check was interrupted");
        }
        states += made;
    }
}
