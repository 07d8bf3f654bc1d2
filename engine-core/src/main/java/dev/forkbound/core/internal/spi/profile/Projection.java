package dev.forkbound.core.internal.spi.profile;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What more cores would buy if they searched one thread's tree, each as fast as that thread.
 *
 * @param nanosByParts the time on one core, by the number of equal parts into which it divides. Each stretch waits for the one before
 */
public record Projection(Map<Integer, Long> nanosByParts) {
    private static final int ANY_NUMBER = Integer.MAX_VALUE;

    /** Joins a graph's rounds with a tree, whose span is taken to be serial and whose other work to divide freely. */
    static Projection of(CriticalPath tree, Map<Integer, Long> rounds) {
        return new Projection(rounds).plus(1, tree.spanNanos).plus(ANY_NUMBER, tree.workNanos - tree.spanNanos);
    }

    /** Returns this with a share of the time added that no other core can help with. */
    Projection withSerialShare(double share) {
        return plus(1, Math.round(1e9 * workSeconds() * share / Math.max(1 - share, 1e-3)));
    }

    private Projection plus(int parts, long nanos) {
        Map<Integer, Long> sum = new HashMap<>(nanosByParts);
        sum.merge(parts, nanos, Long::sum);
        return new Projection(sum);
    }

    private double secondsOn(int cores) {
        return nanosByParts.entrySet().stream()
                .mapToDouble(stretch -> (double) stretch.getValue()
                        / 1e9
                        / stretch.getKey()
                        * IntMath.divide(stretch.getKey(), cores, RoundingMode.UP))
                .sum();
    }

    /** Returns the time on one core. */
    public double workSeconds() {
        return secondsOn(1);
    }

    /** Returns the time with no limit on cores. */
    public double spanSeconds() {
        return secondsOn(ANY_NUMBER);
    }

    /** Returns the speed-up on so many cores. */
    public double speedup(int cores) {
        return workSeconds() > 0 ? workSeconds() / secondsOn(cores) : 1;
    }

    /** Returns the speed-up that no number of cores beats. */
    public double parallelism() {
        return speedup(ANY_NUMBER);
    }

    /** Returns why the measurements do not bear it out, if they do not. */
    Optional<String> objection(Scaling scaling) {
        ScalingRow wide = scaling.widest();
        if (workSeconds() == 0) {
            return Optional.of("no part of the search was sampled");
        } else if (!scaling.hasOneStrategy()) {
            return Optional.of(
                    "several strategies shared the time, and more cores would change what each of them searches");
        }
        return scaling.speedupRange(wide).contains(speedup(wide.threads())) ? Optional.empty() : difference(scaling);
    }

    /**
     * Says by how much it misses the measured speed-up, if that is notable, and why. A run's time on so many threads is the product
     * of four figures, of which the projection foresees only the last. So the miss is the product of their changes.
     */
    public Optional<String> difference(Scaling scaling) {
        ScalingRow wide = scaling.widest();
        double projected = speedup(wide.threads());
        double measured = scaling.speedup(wide);
        if (workSeconds() == 0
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
}
