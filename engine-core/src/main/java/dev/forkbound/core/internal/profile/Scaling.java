package dev.forkbound.core.internal.profile;

import java.util.List;
import java.util.OptionalDouble;

/**
 * The timed runs, compared with those on one thread.
 *
 * @param rows by rising thread count, from one thread up
 * @param processors how many this process may use
 */
public record Scaling(List<ScalingRow> rows, int processors) {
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
        return rows.stream().flatMap(row -> row.trials().stream()).anyMatch(trial -> !trial.finished());
    }

    /** Returns how many times faster than one thread a row was: by wall time or, if stopped, by nodes a second. */
    public double speedup(ScalingRow row) {
        return stopped()
                ? row.nodesPerSecond() / Math.max(base().nodesPerSecond(), 1e-9)
                : base().seconds() / Math.max(row.seconds(), 1e-9);
    }

    /** Returns the speed-up for each thread. */
    public double efficiency(ScalingRow row) {
        return speedup(row) / row.threads();
    }

    /** Returns the nodes beyond one thread's as a share of those, unless runs were stopped. It can be negative. */
    public OptionalDouble extraNodes(ScalingRow row) {
        return stopped()
                ? OptionalDouble.empty()
                : OptionalDouble.of((double) (row.nodes() - base().nodes()) / (double) Math.max(1, base().nodes()));
    }
}
