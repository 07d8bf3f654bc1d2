package dev.forkbound.core.internal.spi.profile;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.locks.LockSupport;

/** Looks at the workers at intervals, from a thread of its own, until it is closed. */
final class Poller implements AutoCloseable {
    private final Thread thread;
    private volatile boolean closed;

    Poller(long periodNanos, Runnable look) {
        thread = new Thread(
                () -> {
                    while (!closed) {
                        LockSupport.parkNanos(periodNanos);
                        look.run();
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
}
