package dev.forkbound.core.internal.spi.search;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.Strategy;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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

    private static final Map<Strategy, String> NAMES = new EnumMap<>(Strategy.class);
    private static final Map<String, Strategy> BY_NAME = new HashMap<>();

    static {
        for (Strategy each : Strategy.values()) {
            NAMES.put(each, each.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            BY_NAME.put(nameOf(each), each);
        }
    }

    /** Returns what the command line and checkpoints call a strategy. */
    public static String nameOf(Strategy strategy) {
        return requireNonNull(NAMES.get(strategy));
    }

    /** Returns the strategy with a name, if there is one. */
    public static Optional<Strategy> strategyCalled(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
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
