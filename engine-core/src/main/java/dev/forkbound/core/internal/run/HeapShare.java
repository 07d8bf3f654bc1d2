package dev.forkbound.core.internal.run;

import java.util.concurrent.atomic.AtomicLong;

/**
 * The part of the heap that one table or graph may fill. Together, those of all searches may take two thirds of what the rest of the
 * program leaves free, which leaves the collector and that program room to work.
 */
public final class HeapShare implements AutoCloseable {
    private static final Runtime RUNTIME = Runtime.getRuntime();

    /** A collector cannot hand out about the last sixteenth of its heap. */
    private static final long USABLE = RUNTIME.maxMemory() / 16 * 15;

    /** The limit of a share in a heap that holds nothing else. */
    public static final long MOST = USABLE / 3 * 2;

    private static final AtomicLong ALL_SHARES = new AtomicLong();

    /** The least that the rest of the program has been seen to hold. It includes garbage until that has been collected. */
    private long others = Long.MAX_VALUE;

    private long held;
    private boolean collected;

    /** Holds nothing yet. */
    public HeapShare() {
        hold(0);
    }

    /** Returns the bytes in use in the heap, garbage included. */
    public static long heapInUse() {
        return RUNTIME.totalMemory() - RUNTIME.freeMemory();
    }

    /** Returns the bytes that it may hold in all, as things stand. */
    public long limit() {
        return Math.max(0, (USABLE - others) / 3 * 2 - (ALL_SHARES.get() - held));
    }

    /** Returns the limit. If that is less than is wanted and garbage could be the reason, the heap is collected first, once. */
    public long limitFor(long wanted) {
        if (wanted > limit() && !collected && others > USABLE / 16) {
            collected = true;
            System.gc();
            hold(held);
        }
        return limit();
    }

    /** Notes the bytes that it holds. */
    public void hold(long bytes) {
        long all = ALL_SHARES.addAndGet(bytes - held);
        held = bytes;
        others = Math.min(others, Math.max(0, heapInUse() - all));
    }

    @Override
    public void close() {
        ALL_SHARES.addAndGet(-held);
        held = 0;
    }
}
