package dev.forkbound.core.internal.spi.profile;

import java.util.EnumMap;
import java.util.Map;

/**
 * Turns samples of the traced loop into shares of the plain loop's time. Noting a phase costs a nanosecond or two, which
 * on a cheap node would pass for work in a phase that has none.
 */
final class TimeShares {
    /** With fewer samples than this, a share could be off by a fifth of the whole. */
    private static final int FEWEST_SAMPLES = 25;

    private TimeShares() {}

    /**
     * Returns each phase's share, or nothing if there are too few samples.
     *
     * @param entries how often each phase was entered, if it is used at all. Each entry is taken to cost the same
     * @param tracing the share of the traced loop's time that the plain loop would not have taken, below 1
     */
    static Map<Phase, Double> of(Map<Phase, Long> samples, Map<Phase, Long> entries, double tracing) {
        long allSamples = 0;
        long allEntries = 0;
        for (Phase phase : Phase.values()) {
            long seen = samples.getOrDefault(phase, 0L);
            allSamples += seen;
            allEntries += seen > 0 ? entries.getOrDefault(phase, 0L) : 0;
        }
        Map<Phase, Double> shares = new EnumMap<>(Phase.class);
        if (allSamples >= FEWEST_SAMPLES) {
            for (Phase phase : Phase.values()) {
                double seen = (double) samples.getOrDefault(phase, 0L) / (double) allSamples;
                double entered = (double) entries.getOrDefault(phase, 0L) / (double) Math.max(1, allEntries);
                shares.put(phase, Math.max(0, seen - tracing * entered));
            }
            double left =
                    shares.values().stream().mapToDouble(Double::doubleValue).sum();
            shares.replaceAll((phase, share) -> share / left);
        }
        return shares;
    }
}
