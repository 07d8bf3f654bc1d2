package dev.forkbound.core.internal.check;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The outcome of a check, and how much it covered. The work of shrinking is not counted. */
public record CheckOutcome(
        @Nullable FaultReport failure, long seed, int inputs, int wholeTrees, long states, long solutions) {
    @Override
    public String toString() {
        String effort = count(inputs, "input") + " and " + count(states, "state") + ", with seed " + seed + ".";
        if (failure != null) {
            return failure + "\n\nFound after " + effort;
        }
        String coverage = wholeTrees == inputs
                ? "Every tree was walked in full."
                : String.format(
                        Locale.ROOT, "Trees walked: %,d in full, %,d in part.", wholeTrees, inputs - wholeTrees);
        String warning = solutions > 0
                ? ""
                : "\nNo solution was met, so bounds, keys and dominated moves are untested: try easier inputs.";
        return "No fault found in " + effort + "\n" + coverage + warning;
    }

    private static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
