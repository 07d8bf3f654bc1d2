package dev.forkbound.cluster.internal.schedule;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Tells how long the coordinator has been running. It is read several times a second while anything is awaited, so a longer gap
 * is time in which the process was paused or busy, and which is no worker's silence. Only the thread that explores uses it.
 */
final class RunningClock {
    private static final long LONGEST_GAP = TimeUnit.MILLISECONDS.toNanos(250);

    private final LongSupplier wallClock;
    private long lastRead;
    private long nanos;

    RunningClock(LongSupplier wallClock) {
        this.wallClock = wallClock;
        this.lastRead = wallClock.getAsLong();
    }

    long nanos() {
        long now = wallClock.getAsLong();
        nanos += Math.min(now - lastRead, LONGEST_GAP);
        lastRead = now;
        return nanos;
    }
}
