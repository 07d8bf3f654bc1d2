package dev.forkbound.core.internal.spi.profile;

import com.google.common.collect.Maps;
import com.google.common.collect.Range;
import dev.forkbound.core.internal.spi.search.Capacity;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What more cores would buy if they searched one thread's tree, each as fast as that thread.
 *
 * @param workSeconds the time on one core
 * @param spanSeconds the time with no limit on cores
 * @param speedups by number of cores
 */
public record Projection(double workSeconds, double spanSeconds, SortedMap<Integer, Double> speedups) {

    /** A worker looks for idle peers once a burst, and the peer then has to wake. */
    private static final long HANDOVER_NANOS = 50_000;

    /** Simulates every power of two up to the most threads, and the given numbers of cores too. */
    static Projection of(TreeSample sample, Collection<Integer> alsoOn) {
        Schedule schedule = new Schedule(sample.pieces(), HANDOVER_NANOS);
        long work = schedule.work();
        SortedMap<Integer, Double> speedups = new TreeMap<>();
        for (int cores = 1; cores <= Capacity.MOST_THREADS; cores *= 2) {
            speedups.put(cores, 1.0);
        }
        alsoOn.forEach(cores -> speedups.put(cores, 1.0));
        if (work > 0) {
            speedups.replaceAll((cores, none) -> (double) work / (double) schedule.nanosOn(cores));
        }
        return new Projection((double) work / 1e9, (double) schedule.span() / 1e9, speedups);
    }

    /** Returns this with a share of the time added that no other core can help with, by Amdahl's law. */
    Projection withSerialShare(double share) {
        double serial = workSeconds * share / Math.max(1 - share, 1e-3);
        return new Projection(
                workSeconds + serial,
                spanSeconds + serial,
                new TreeMap<>(Maps.transformValues(speedups, speedup -> 1 / (share + (1 - share) / speedup))));
    }

    /** Returns why the measurements do not bear it out, if they do not. */
    Optional<String> objection(Scaling scaling) {
        ScalingRow wide = scaling.widest();
        Range<Double> measured = scaling.speedupRange(wide);
        double projected = wide.threads() > scaling.processors() ? 1 : speedups.getOrDefault(wide.threads(), 1.0);
        if (workSeconds == 0) {
            return Optional.of("no part of the search was sampled");
        } else if (!scaling.hasOneStrategy()) {
            return Optional.of(
                    "several strategies shared the time, and more cores would change what each of them searches");
        } else if (Math.abs(scaling.speedup(wide) / projected - 1) > Scaling.NOTABLE && !measured.contains(projected)) {
            return Optional.of(String.format(
                    Locale.ROOT,
                    "it gives a speed-up of %.2f on %d threads, where %.2f was measured, so it misses something that matters here",
                    projected,
                    wide.threads(),
                    scaling.speedup(wide)));
        }
        return Optional.empty();
    }

    /** Returns the speed-up that no number of cores beats. */
    public double parallelism() {
        return spanSeconds > 0 ? workSeconds / spanSeconds : 1;
    }
}
