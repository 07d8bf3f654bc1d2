package dev.forkbound.core.internal.check;

import java.util.Locale;
import java.util.concurrent.CancellationException;

/** Counts the work of a check. Budgets are in states and not in time, so that a seed always gives the same report. */
public final class CheckCounts {
    /** States made, those of replays included. */
    public long states;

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

    /** Whether the whole tree of every input was walked. */
    public boolean isExhaustive() {
        return wholeTrees == inputs;
    }

    /** Says how much was tried. */
    public String effort() {
        return count(inputs, "input") + " and " + count(states, "state");
    }

    /** Says what a check that found no fault has covered. */
    public String coverage() {
        String trees = isExhaustive()
                ? "Every tree was walked in full."
                : String.format(
                        Locale.ROOT, "Trees walked: %,d in full, %,d in part.", wholeTrees, inputs - wholeTrees);
        return solutions > 0
                ? trees
                : trees + "\nNo solution was met, so bounds, keys and dominated moves are untested: try easier inputs.";
    }

    private static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
