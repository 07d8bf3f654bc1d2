package dev.forkbound.core.internal.spi.profile;

import com.google.common.collect.Maps;
import com.google.common.math.IntMath;
import dev.forkbound.core.internal.spi.search.Capacity;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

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

    /**
     * Simulates every power of two up to the most threads, and the given numbers of cores too.
     *
     * @param rounds the time of a graph's rounds, by the number of equal parts into which they divide. Each waits for the one before
     */
    static Projection of(TreeSample sample, Map<Integer, Long> rounds, Collection<Integer> alsoOn) {
        Schedule schedule = new Schedule(sample.pieces(), HANDOVER_NANOS);
        IntToDoubleFunction secondsOn = cores -> {
            double nanos = (double) schedule.nanosOn(cores);
            for (Map.Entry<Integer, Long> round : rounds.entrySet()) {
                int parts = round.getKey();
                nanos += (double) round.getValue() / parts * IntMath.divide(parts, cores, RoundingMode.UP);
            }
            return nanos / 1e9;
        };
        double work = secondsOn.applyAsDouble(1);
        SortedMap<Integer, Double> speedups = new TreeMap<>();
        IntStream.concat(
                        IntStream.iterate(1, cores -> cores <= Capacity.MOST_THREADS, cores -> 2 * cores),
                        alsoOn.stream().mapToInt(Integer::intValue))
                .forEach(cores -> speedups.put(cores, work > 0 ? work / secondsOn.applyAsDouble(cores) : 1));
        return new Projection(work, secondsOn.applyAsDouble(Integer.MAX_VALUE), speedups);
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
        if (workSeconds == 0) {
            return Optional.of("no part of the search was sampled");
        } else if (!scaling.hasOneStrategy()) {
            return Optional.of(
                    "several strategies shared the time, and more cores would change what each of them searches");
        }
        return scaling.speedupRange(wide).contains(speedups.getOrDefault(wide.threads(), 1.0))
                ? Optional.empty()
                : difference(scaling);
    }

    /**
     * Says by how much it misses the measured speed-up, if that is notable, and why. A run's time on so many threads is the product
     * of four figures, of which the projection foresees only the last. So the miss is the product of their changes.
     */
    public Optional<String> difference(Scaling scaling) {
        ScalingRow wide = scaling.widest();
        double projected = speedups.getOrDefault(wide.threads(), 1.0);
        double measured = scaling.speedup(wide);
        if (workSeconds == 0
                || wide.threads() > scaling.processors()
                || Math.abs(projected / measured - 1) <= Scaling.NOTABLE) {
            return Optional.empty();
        }
        Map<String, Double> changes = Map.of(
                "the threads did %.0f%% %s work than one, counted in nodes",
                1 + scaling.extraNodes(wide).orElse(0),
                "a node took %.0f%% %s processor time than on one thread",
                scaling.ratioOf(Figure.CPU_NANOS_PER_NODE),
                "waits for a processor, a lock or the collector made tasks take %.0f%% %s time than on one thread",
                scaling.ratioOf(run -> Figure.ratio(run.busyNanos(), run.taskCpuNanos())),
                "idle and serial stretches made the run take %.0f%% %s time than projected",
                scaling.ratioOf(run -> Figure.ratio(run.wallNanos(), run.busyNanos())) * projected);
        Map.Entry<String, Double> main = measured < projected
                ? Collections.max(changes.entrySet(), Map.Entry.comparingByValue())
                : Collections.min(changes.entrySet(), Map.Entry.comparingByValue());
        return Optional.of(String.format(
                Locale.ROOT,
                "it gives a speed-up of %.2f on %d threads where %.2f was measured. The largest cause is that "
                        + main.getKey(),
                projected,
                wide.threads(),
                measured,
                100 * Math.abs(main.getValue() - 1),
                main.getValue() > 1 ? "more" : "less"));
    }

    /** Returns the speed-up that no number of cores beats. */
    public double parallelism() {
        return spanSeconds > 0 ? workSeconds / spanSeconds : 1;
    }
}
