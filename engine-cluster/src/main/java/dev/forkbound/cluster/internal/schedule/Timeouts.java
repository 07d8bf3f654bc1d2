package dev.forkbound.cluster.internal.schedule;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;

/**
 * The coordinator's lengths of time, in nanoseconds. They change its speed, never an answer.
 *
 * @param slice the longest task, and so the most work that a lost worker takes with it
 * @param leastRun how long a task runs before it may be ended to feed idle workers
 * @param grace how long a stop waits for results
 * @param patience how late a result may be before its task goes to another worker
 * @param longestWait how long a search stays without any worker before it gives up
 */
public record Timeouts(long slice, long leastRun, long grace, long patience, long longestWait) {
    /** Returns the times for a real network. */
    public static Timeouts of(Duration longestWait) {
        return new Timeouts(
                SECONDS.toNanos(1),
                MILLISECONDS.toNanos(5),
                MILLISECONDS.toNanos(150),
                SECONDS.toNanos(20),
                NANOSECONDS.convert(longestWait));
    }
}
