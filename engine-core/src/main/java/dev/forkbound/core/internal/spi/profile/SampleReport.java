package dev.forkbound.core.internal.spi.profile;

import java.util.List;
import java.util.Map;

/**
 * What one sampled run on one thread showed.
 *
 * @param nanos the length of the run
 * @param samples how often the worker was seen in the traced loop
 * @param timeShares the share of the time spent in each phase, or nothing if the run was too short to tell
 * @param levels by depth, from the start down to the deepest seen
 * @param exact whether every node was traced. If not, the levels are scaled up from those that were
 * @param best the best value over time; when counting, the count
 */
public record SampleReport(
        long nanos,
        long samples,
        Map<Phase, Double> timeShares,
        List<Level> levels,
        boolean exact,
        List<Curve.Step> best,
        List<Curve.Step> bound,

        Projection projection) {
    /** Stands for a run that an interrupt prevented. */
    static final SampleReport NONE =
            new SampleReport(1, 0, Map.of(), List.of(), true, List.of(), List.of(), new Projection(Map.of()));

    /**
     * The counts at one depth.
     *
     * @param cuts states, and moves not yet made, that a bound cut
     */
    public record Level(long nodes, long cuts, long duplicates) {}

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
