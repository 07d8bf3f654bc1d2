package dev.forkbound.core.internal.profile;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.core.internal.parallel.Trace;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/**
 * Looks now and then, from a thread of its own, at the phase that a worker is in. The worker reads no clock and is not
 * stopped, so there is no clock's cost in the result and no bias towards safepoints.
 */
final class PhaseSampler implements AutoCloseable {
    private static final long PERIOD_NANOS = 300_000;

    private final long[] seen = new long[Trace.ENGINE + 1];
    private final Thread thread;
    private volatile boolean closed;

    PhaseSampler(Trace trace) {
        thread = new Thread(
                () -> {
                    while (!closed) {
                        LockSupport.parkNanos(PERIOD_NANOS);
                        seen[trace.phase()]++;
                    }
                },
                "forkbound-sampler");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() {
        closed = true;
        Uninterruptibles.joinUninterruptibly(thread);
    }

    /** Returns how often each phase was seen. Call it once closed. */
    Map<Phase, Long> samples() {
        Map<Phase, Long> samples = new EnumMap<>(Phase.class);
        for (Phase phase : Phase.values()) {
            samples.put(phase, seen[phase.code]);
        }
        return samples;
    }
}
