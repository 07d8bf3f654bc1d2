package dev.forkbound.core.internal.spi.profile;

import com.google.common.collect.Comparators;
import com.google.common.collect.Maps;
import com.google.common.math.Quantiles;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Usage;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;

/** The runs at one thread count. Each figure is their median, and each share is from 0 to 1. */
public record ScalingRow(int threads, List<TimedRun> trials) {
    private static final double NANOS = 1e9;

    /** Returns the wall time. */
    public double seconds() {
        return median(TimedRun::wallNanos) / NANOS;
    }

    /** Returns half the range of the wall times as a share of their median, if there were several runs. */
    public OptionalDouble secondsSpread() {
        return spread(TimedRun::wallNanos);
    }

    /** Returns the processor time of all workers. */
    public double cpuSeconds() {
        return median(TimedRun::cpuNanos) / NANOS;
    }

    /** Returns the spread of the processor times, as in {@link #secondsSpread}. */
    public OptionalDouble cpuSecondsSpread() {
        return spread(TimedRun::cpuNanos);
    }

    /** Returns the states visited. */
    public long nodes() {
        return Math.round(median(trial -> (double) trial.counts().nodes()));
    }

    /** Returns the states visited in a second of wall time. */
    public double nodesPerSecond() {
        return median(trial -> ratio(trial.counts().nodes(), trial.wallNanos())) * NANOS;
    }

    /** Returns the branches that one worker took over from another. */
    public long steals() {
        return Math.round(median(trial -> (double) trial.counts().steals()));
    }

    /** Returns the states cut by the table. */
    public long duplicates() {
        return Math.round(median(trial -> (double) trial.counts().duplicates()));
    }

    /** Returns the share of the states that the table cut. */
    public double duplicateShare() {
        return ratio(duplicates(), nodes());
    }

    /** Returns the share of the workers' time in which they had no task although another had one. */
    public double idleShare() {
        return median(trial -> Math.max(
                0,
                ratio(
                        (trial.wallNanos() - trial.serialNanos()) * threads - trial.busyNanos(),
                        trial.wallNanos() * threads)));
    }

    /** Returns the share of the time that the strategy spent on one thread, between steps. */
    public double serialShare() {
        return median(trial -> Math.min(1, ratio(trial.serialNanos(), trial.wallNanos())));
    }

    /** Returns the outcome whose answer is the middle one. */
    public Outcome middleOutcome() {
        return trials.stream()
                .map(TimedRun::outcome)
                .sorted(Comparator.comparing(
                        Outcome::exactAnswer, Comparators.emptiesFirst(Comparator.<BigInteger>naturalOrder())))
                .toList()
                .get(trials.size() / 2);
    }

    /** Returns what each strategy did, by its name. */
    public Map<String, Work> work() {
        return Maps.toMap(
                trials.stream().flatMap(trial -> trial.work().keySet().stream()).iterator(),
                name -> new Work(
                        Math.round(median(trial -> (double) trial.workOf(name).nanos())),
                        Math.round(median(trial -> (double) trial.workOf(name).nodes()))));
    }

    /** Returns the name of the strategy that did the main work. */
    public String mainStrategy() {
        return Usage.nameOf(trials.get(0).mainStrategy());
    }

    /** Returns the bytes that the workers allocated for each state. */
    public double bytesPerNode() {
        return median(trial -> ratio(trial.bytes(), trial.counts().nodes()));
    }

    /** Returns the share of the wall time spent in pauses for garbage collection. */
    public double gcShare() {
        return median(trial -> Math.min(1, ratio(trial.pausedNanos(), trial.wallNanos())));
    }

    /** Returns the bytes that the workers allocated for each state, beyond the most that the table and the kept nodes took. */
    double garbagePerNode() {
        return median(trial -> {
            long kept =
                    trial.outcome().usage().stream().mapToLong(Usage::peakBytes).sum();
            return ratio(Math.max(0, trial.bytes() - kept), trial.counts().nodes());
        });
    }

    double cpuNanosPerNode() {
        return median(TimedRun::cpuNanosPerNode);
    }

    /** Returns the share of their busy time in which workers neither ran nor waited for the collector, in the run where it was least. */
    double waitingShare() {
        return Math.max(
                0,
                range(trial -> 1
                                - ratio(trial.pausedNanos(), trial.wallNanos())
                                - ratio(trial.taskCpuNanos(), trial.busyNanos()))
                        .getMin());
    }

    private static double ratio(long part, long whole) {
        return (double) part / (double) Math.max(1, whole);
    }

    DoubleSummaryStatistics range(ToDoubleFunction<TimedRun> figure) {
        return trials.stream().mapToDouble(figure).summaryStatistics();
    }

    double median(ToDoubleFunction<TimedRun> figure) {
        return Quantiles.median()
                .computeInPlace(trials.stream().mapToDouble(figure).toArray());
    }

    private OptionalDouble spread(ToDoubleFunction<TimedRun> nanos) {
        DoubleSummaryStatistics range = range(nanos);
        return trials.size() < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of((range.getMax() - range.getMin()) / 2 / Math.max(1, median(nanos)));
    }
}
