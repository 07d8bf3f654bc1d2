package dev.forkbound.core.internal.tree;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What one strategy has done in a search.
 *
 * @param strategy its name on the command line
 * @param iterations how often it started from the top
 * @param peakBytes the most that its table, or its nodes and states, took
 * @param improvedNanos the time into the search at which it last improved the best value, or {@link #NEVER}
 */
public record Usage(String strategy, long nodes, long iterations, long peakBytes, long improvedNanos) {
    /** Stands for no time at all. */
    public static final long NEVER = -1;

    /** Returns the one among these that last improved the best value, if any did. */
    public static Optional<Usage> lastToImprove(List<Usage> usage) {
        return usage.stream()
                .filter(each -> each.improvedNanos != NEVER)
                .max(Comparator.comparingLong(Usage::improvedNanos));
    }

    /** Returns this with more of the same strategy's work. */
    public Usage plus(Usage more) {
        return new Usage(
                strategy,
                nodes + more.nodes,
                iterations + more.iterations,
                Math.max(peakBytes, more.peakBytes),
                Math.max(improvedNanos, more.improvedNanos));
    }
}
