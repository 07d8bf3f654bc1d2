package dev.forkbound.core.internal.store;

import java.util.concurrent.atomic.AtomicLong;

/** The room for one search's nodes and states. The searches that were given no limit share a third of the heap. */
final class MemoryBudget implements AutoCloseable {
    private static final AtomicLong SHARED_USE = new AtomicLong();

    private final long limit;
    private final boolean shared;
    private long used;

    /** Takes the limit in bytes, or 0 for the default. */
    MemoryBudget(long bytes) {
        this.shared = bytes == 0;
        this.limit = shared ? Runtime.getRuntime().maxMemory() / 3 : bytes;
    }

    /** Returns the bytes that this search may have in all, as things stand. */
    long limit() {
        return shared ? Math.max(0, limit - (SHARED_USE.get() - used)) : limit;
    }

    /** Notes the bytes that it has. */
    void use(long bytes) {
        if (shared) {
            SHARED_USE.addAndGet(bytes - used);
        }
        used = bytes;
    }

    @Override
    public void close() {
        use(0);
    }
}
