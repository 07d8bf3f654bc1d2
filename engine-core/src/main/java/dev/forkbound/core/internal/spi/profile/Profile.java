package dev.forkbound.core.internal.spi.profile;

import com.google.common.collect.Maps;
import dev.forkbound.core.internal.spi.search.Capacity;
import dev.forkbound.core.internal.spi.search.Outcome;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * All that was learnt about one search.
 *
 * @param outcome that of a run that finished, if any did. Otherwise it is that of the middle run in the widest row
 * @param first the run before the warm-up, with the user's own choice of strategy
 * @param timeline that of the last run on the most threads
 * @param diagnosis empty if an interrupt cut the profile short
 */
public record Profile(
        Outcome outcome,
        TimedRun first,
        Scaling scaling,
        Timeline timeline,
        SampleReport report,
        List<Finding> diagnosis) {
    /** Returns the last run on the most threads. */
    public TimedRun last() {
        List<TimedRun> runs = scaling.rows().get(scaling.rows().size() - 1).trials();
        return runs.get(runs.size() - 1);
    }

    /** Returns the projection, with the serial work that the timed runs showed. */
    public Projection projection() {
        return report.projection().withSerialShare(scaling.base().median(Figure.SERIAL_SHARE));
    }

    /**
     * Returns about what the threads would gain in a new JVM, if that is notably less than they gained warm. The first run's nodes took
     * longer than warm ones, mostly in waiting for the JIT compiler, and that delay is taken to be the same on one thread.
     */
    public OptionalDouble coldSpeedup() {
        ScalingRow wide = scaling.widest();
        Work cold = first.workOf(wide.mainStrategy());
        Work warm = wide.work().getOrDefault(wide.mainStrategy(), Work.NONE);
        double delay =
                ((double) cold.nanos() - (double) warm.nanos() * (double) cold.nodes() / (double) warm.nodes()) / 1e9;
        double speedup = (scaling.base().seconds() + delay) / (wide.seconds() + delay);
        boolean comparable = !scaling.stopped() && first.threads() == wide.threads() && delay > 0;
        return comparable && speedup * (1 + Scaling.NOTABLE) < scaling.speedup(wide)
                ? OptionalDouble.of(speedup)
                : OptionalDouble.empty();
    }

    /** Returns the projected speed-up for each power of two up to the most threads, and each count measured, unless it is not to be shown. */
    public SortedMap<Integer, Double> projectedSpeedups() {
        Stream<Integer> cores = Stream.concat(
                Stream.iterate(1, count -> count <= Capacity.MOST_THREADS, count -> 2 * count),
                scaling.rows().stream().map(ScalingRow::threads));
        return new TreeMap<>(
                whyNoProjection().isPresent() ? Map.of() : Maps.toMap(cores.iterator(), projection()::speedup));
    }

    /** Returns why the projection is not to be shown, if it is not. */
    public Optional<String> whyNoProjection() {
        return projection().objection(scaling);
    }
}
