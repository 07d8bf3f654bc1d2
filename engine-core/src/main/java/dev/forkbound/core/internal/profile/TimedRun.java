package dev.forkbound.core.internal.profile;

import dev.forkbound.core.Statistics;

/**
 * The measurements of one timed run.
 *
 * @param cpuNanos the processor time of all workers
 * @param busyNanos the time for which workers had work, summed over them
 * @param pausedNanos the time for which garbage collection stopped them
 * @param bytes what they allocated
 */
public record TimedRun(
        int threads,
        boolean finished,
        Statistics counts,
        long wallNanos,
        long cpuNanos,
        long busyNanos,
        long pausedNanos,
        long bytes) {}
