package dev.forkbound.core.internal.tree;

import dev.forkbound.core.Strategy;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What one strategy has done in a search.
 *
 * @param strategy the {@link #nameOf name} of it
 * @param iterations how often it started from the top
 * @param peakBytes the most that its table, or its nodes and states, took
 * @param improvedNanos the time into the search at which it last improved the best value, or {@link #NEVER}
 */
public record Usage(String strategy, long nodes, long iterations, long peakBytes, long improvedNanos) {
    /** Stands for no time at all. */
    public static final long NEVER = -1;

    /** Returns what the command line and checkpoints call a strategy. */
    public static String nameOf(Strategy strategy) {
        return strategy.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the strategy with a name, if there is one. */
    public static Optional<Strategy> strategyCalled(String name) {
        for (Strategy strategy : Strategy.values()) {
            if (nameOf(strategy).equals(name)) {
                return Optional.of(strategy);
            }
        }
        return Optional.empty();
    }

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
