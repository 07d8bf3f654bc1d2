package dev.forkbound.core.internal.spi.profile;

import com.google.common.collect.Range;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The timed runs, compared with those on one thread.
 *
 * @param rows by rising thread count, from one thread up
 * @param processors how many this process may use
 */
public record Scaling(List<ScalingRow> rows, int processors) {
    /** A smaller loss than this is within the noise of most machines. */
    static final double NOTABLE = 0.15;

    /** Pauses and waits are measured directly, so a smaller share of them can be trusted. */
    static final double NOTABLE_PAUSES = 0.05;

    /** Returns the runs on one thread. */
    public ScalingRow base() {
        return rows.get(0);
    }

    /** Returns the row with the most threads that each had a processor, or else the one just past that. */
    public ScalingRow widest() {
        ScalingRow widest = base();
        for (ScalingRow row : rows) {
            if (row.threads() <= processors || widest.threads() == 1) {
                widest = row;
            }
        }
        return widest;
    }

    /** Whether a limit stopped any run, so that the runs did not all do the same job. */
    public boolean stopped() {
        return rows.stream()
                .flatMap(row -> row.trials().stream())
                .anyMatch(trial -> !trial.outcome().finished());
    }

    /** Returns how many times faster than one thread a row was: by wall time or, if stopped, by nodes a second. */
    public double speedup(ScalingRow row) {
        return stopped()
                ? row.median(Figure.NODES_PER_SECOND) / Math.max(base().median(Figure.NODES_PER_SECOND), 1e-9)
                : base().seconds() / Math.max(row.seconds(), 1e-9);
    }

    /** Returns the least and the most speed-up that a pair of runs gives, one of them from this row and one from one thread's. */
    public Range<Double> speedupRange(ScalingRow row) {
        boolean stopped = stopped();
        ToDoubleFunction<TimedRun> speed = run ->
                (double) (stopped ? Math.max(1, run.counts().nodes()) : 1) / (double) Math.max(1, run.wallNanos());
        DoubleSummaryStatistics one = base().range(speed);
        DoubleSummaryStatistics many = row.range(speed);
        return row.threads() == 1
                ? Range.singleton(1.0)
                : Range.closed(many.getMin() / one.getMax(), many.getMax() / one.getMin());
    }

    /** Whether a row's runs disagree about its speed-up. */
    public boolean isNoisy(ScalingRow row) {
        Range<Double> range = speedupRange(row);
        return range.upperEndpoint() > (1 + NOTABLE) * range.lowerEndpoint();
    }

    /** Whether one strategy had nearly all the time, both on one thread and in the widest row. */
    boolean hasOneStrategy() {
        String main = base().mainStrategy();
        return Stream.of(base(), widest()).allMatch(row -> row.median(run -> run.shareOf(main)) >= 1 - NOTABLE);
    }

    /** Returns the share by which a node takes more processor time in the widest row, as {@link #growthOf} does. */
    double slowerNodes() {
        return growthOf(Figure.CPU_NANOS_PER_NODE);
    }

    /** Returns a figure of the widest row as a multiple of that on one thread. */
    double ratioOf(ToDoubleFunction<TimedRun> figure) {
        return widest().median(figure) / base().median(figure);
    }

    /**
     * Returns the share by which a figure is larger in the widest row than on one thread. It is 0 unless the change is notable and every
     * run shows it.
     */
    double growthOf(ToDoubleFunction<TimedRun> figure) {
        DoubleSummaryStatistics one = base().range(figure);
        DoubleSummaryStatistics many = widest().range(figure);
        if (one.getMin() <= 0
                || many.getMin() <= 0
                || (many.getMin() <= one.getMax() && one.getMin() <= many.getMax())) {
            return 0;
        }
        double growth = ratioOf(figure) - 1;
        return Math.abs(growth) >= NOTABLE ? growth : 0;
    }

    /** Returns the speed-up for each thread. */
    public double efficiency(ScalingRow row) {
        return speedup(row) / row.threads();
    }

    /** Returns the nodes beyond one thread's as a share of those, unless runs were stopped. It can be negative. */
    public OptionalDouble extraNodes(ScalingRow row) {
        return stopped()
                ? OptionalDouble.empty()
                : OptionalDouble.of(row.median(Figure.NODES) / Math.max(1, base().median(Figure.NODES)) - 1);
    }
}
