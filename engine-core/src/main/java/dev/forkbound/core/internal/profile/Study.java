package dev.forkbound.core.internal.profile;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * What one sampled run on one thread showed.
 *
 * @param nanos the length of the run
 * @param samples how often the worker was seen in each phase
 * @param levels by depth, from the start down to the deepest seen
 * @param exact whether every node was traced. If not, the levels are scaled up from those that were
 * @param best the best value over time; when counting, the count
 */
public record Study(
        long nanos,
        Map<Phase, Long> samples,
        List<Level> levels,
        boolean exact,
        List<Curve.Step> best,
        List<Curve.Step> bound,
        Projection projection) {
    /** With fewer samples than this, a share could be off by a fifth of the whole. */
    private static final int FEWEST_SAMPLES = 25;

    /**
     * The counts at one depth.
     *
     * @param cuts states, and moves not yet made, that a bound cut
     */
    public record Level(long nodes, long cuts, long duplicates) {}

    /** Returns the number of samples of the phase. */
    public long sampleCount() {
        return samples.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Returns the share of the time spent in each phase, or nothing if the run was too short to tell. */
    public Map<Phase, Double> timeShares() {
        Map<Phase, Double> shares = new EnumMap<>(Phase.class);
        long count = sampleCount();
        if (count >= FEWEST_SAMPLES) {
            samples.forEach((phase, seen) -> shares.put(phase, (double) seen / (double) count));
        }
        return shares;
    }

    /** Returns the sum over all depths. */
    public Level total() {
        return sum(levels);
    }

    /** Adds levels together. */
    public static Level sum(List<Level> levels) {
        return levels.stream()
                .reduce(
                        new Level(0, 0, 0),
                        (a, b) -> new Level(a.nodes + b.nodes, a.cuts + b.cuts, a.duplicates + b.duplicates));
    }
}
