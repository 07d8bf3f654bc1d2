package dev.forkbound.core.internal.spi.profile;

import dev.forkbound.core.Result;
import dev.forkbound.core.Statistics;
import java.util.Map;

/**
 * The measurements of one timed run.
 *
 * @param cpuNanos the processor time of all workers, between their tasks too
 * @param busyNanos the time for which workers had a task, summed over them
 * @param serialNanos the time in which no worker had one, because the strategy was preparing the next step
 * @param steps the stretches in which some worker had one
 * @param pausedNanos the time for which garbage collection stopped them
 * @param bytes what they allocated
 * @param keptBytes the most that the table and the kept nodes took
 * @param work by the name of the strategy, in order of first use
 */
public record TimedRun(
        int threads,
        Result result,
        long cpuNanos,
        long busyNanos,
        long serialNanos,
        long steps,
        long pausedNanos,
        long bytes,
        long keptBytes,
        Map<String, Work> work) {

    /** Returns its nodes and other counts. */
    public Statistics counts() {
        return result.statistics();
    }

    /** Returns its length. */
    public long wallNanos() {
        return counts().elapsed().toNanos();
    }

    Work workOf(String strategy) {
        return work.getOrDefault(strategy, Work.NONE);
    }

    Work allWork() {
        return work.values().stream().reduce(Work.NONE, Work::plus);
    }
}
