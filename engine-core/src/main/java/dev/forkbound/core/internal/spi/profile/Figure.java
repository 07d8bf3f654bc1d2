package dev.forkbound.core.internal.spi.profile;

import dev.forkbound.core.internal.spi.search.Usage;
import java.util.function.ToDoubleFunction;

/** What can be read off one timed run. A share is from 0 to 1. */
public enum Figure implements ToDoubleFunction<TimedRun> {
    /** The wall time. */
    SECONDS,
    /** The processor time of all workers. */
    CPU_SECONDS,
    NODES,
    NODES_PER_SECOND,
    /** The branches that one worker took over from another. */
    STEALS,
    /** The states cut by the table. */
    DUPLICATES,
    /** The share of the workers' time in which they had no task although another had one. */
    IDLE_SHARE,
    /** The share of the time that the strategy spent on one thread, between steps. */
    SERIAL_SHARE,
    /** The share of the wall time spent in pauses for garbage collection. */
    GC_SHARE,
    /** The share of their busy time in which workers neither ran nor waited for the collector. */
    WAITING_SHARE,
    /** The bytes that the workers allocated for each state. */
    BYTES_PER_NODE,
    /** The same, beyond the most that the table and the kept nodes took. */
    GARBAGE_PER_NODE,
    CPU_NANOS_PER_NODE;

    @Override
    public double applyAsDouble(TimedRun run) {
        long wall = run.wallNanos();
        long nodes = run.counts().nodes();
        return switch (this) {
            case SECONDS -> (double) wall / 1e9;
            case CPU_SECONDS -> (double) run.cpuNanos() / 1e9;
            case NODES -> (double) nodes;
            case NODES_PER_SECOND -> 1e9 * ratio(nodes, wall);
            case STEALS -> (double) run.counts().steals();
            case DUPLICATES -> (double) run.counts().duplicates();
            case IDLE_SHARE ->
                share((wall - run.serialNanos()) * run.threads() - run.busyNanos(), wall * run.threads());
            case SERIAL_SHARE -> share(run.serialNanos(), wall);
            case GC_SHARE -> share(run.pausedNanos(), wall);
            case WAITING_SHARE ->
                Math.max(0, 1 - ratio(run.pausedNanos(), wall) - ratio(run.taskCpuNanos(), run.busyNanos()));
            case BYTES_PER_NODE -> ratio(run.bytes(), nodes);
            case GARBAGE_PER_NODE ->
                ratio(
                        run.bytes()
                                - run.outcome().usage().stream()
                                        .mapToLong(Usage::peakBytes)
                                        .sum(),
                        nodes);
            case CPU_NANOS_PER_NODE -> ratio(run.taskCpuNanos(), nodes);
        };
    }

    /** The clocks are read at different moments, so a part can come out below zero or above its whole. */
    private static double share(long part, long whole) {
        return Math.min(1, ratio(part, whole));
    }

    static double ratio(long part, long whole) {
        return (double) Math.max(0, part) / (double) Math.max(1, whole);
    }
}
