package dev.forkbound.core.internal.spi.profile;

import dev.forkbound.core.Statistics;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Usage;
import java.util.Comparator;
import java.util.Map;

/**
 * The measurements of one timed run.
 *
 * @param cpuNanos the processor time of all workers, between their tasks too
 * @param taskCpuNanos the part of that within their tasks
 * @param busyNanos the time for which workers had a task, summed over them
 * @param serialNanos the time in which no worker had one, because the strategy was preparing the next step
 * @param pausedNanos the time for which garbage collection stopped them
 * @param bytes what they allocated
 * @param work by the name of the strategy, in order of first use
 */
public record TimedRun(
        int threads,
        Outcome outcome,
        long cpuNanos,
        long taskCpuNanos,
        long busyNanos,
        long serialNanos,

        long pausedNanos,
        long bytes,

        Map<String, Work> work) {

    /** Returns its nodes and other counts. */
    public Statistics counts() {
        return outcome.result().statistics();
    }

    /** Returns its length. */
    public long wallNanos() {
        return counts().elapsed().toNanos();
    }

    Work workOf(String strategy) {
        return work.getOrDefault(strategy, Work.NONE);
    }

    /** Returns the share of the time that a strategy had. */
    public double shareOf(String strategy) {
        return Figure.ratio(
                workOf(strategy).nanos(),
                work.values().stream().mapToLong(Work::nanos).sum());
    }

    /**
     * Returns the strategy that had the most time, of those that can search alone. If best first has proved the answer, it is best first:
     * the other prover may have dropped out, at a path that is too long for it.
     */
    Strategy mainStrategy() {
        if (outcome.finished() && outcome.result().strategy() == Strategy.BEST_FIRST) {
            return Strategy.BEST_FIRST;
        }
        return work.keySet().stream()
                .flatMap(name -> Usage.strategyCalled(name).stream())
                .max(Comparator.comparingDouble(strategy -> shareOf(Usage.nameOf(strategy))))
                .orElse(outcome.result().strategy());
    }
}
