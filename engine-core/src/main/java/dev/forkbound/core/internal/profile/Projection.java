package dev.forkbound.core.internal.profile;

import dev.forkbound.core.internal.run.Capacity;
import java.util.Collection;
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

    /** Returns the speed-up that no number of cores beats. */
    public double parallelism() {
        return spanSeconds > 0 ? workSeconds / spanSeconds : 1;
    }
}
