package dev.forkbound.core.internal.spi.search;

import static com.google.common.base.Preconditions.checkArgument;

/** The default and the largest amounts of this machine that a search may take. */
public final class Capacity {
    /** The most threads of one search. */
    public static final int MOST_THREADS = 1024;

    private static final int DEFAULT_TABLE_MEGABYTES = 128;
    private static final int LARGEST_ARRAY_MEGABYTES = 16_000;

    private static final long HEAP_MEGABYTES = Runtime.getRuntime().maxMemory() >> 20;

    private Capacity() {}

    /** Returns the most threads that can run at once. */
    public static int processors() {
        return Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS);
    }

    static int defaultTableMegabytes() {
        return (int) Math.min(DEFAULT_TABLE_MEGABYTES, HEAP_MEGABYTES / 4);
    }

    /** Returns the size of the largest table that fits this JVM's heap. */
    public static int largestTableMegabytes() {
        return (int) Math.min(LARGEST_ARRAY_MEGABYTES, HEAP_MEGABYTES * 3 / 5);
    }

    /** Throws an {@link IllegalArgumentException} unless a table of this size fits the heap. */
    public static void requireRoomForTable(int megabytes) {
        int most = largestTableMegabytes();
        if (megabytes < 0 || megabytes > most) {
            throw new IllegalArgumentException("a table of " + megabytes + " MB does not fit: with a heap of "
                    + HEAP_MEGABYTES + " MB it can have 0 to " + most + " MB"
                    + (most < LARGEST_ARRAY_MEGABYTES ? " (Java's -Xmx option sets the heap)" : ""));
        }
    }

    /** Throws an {@link IllegalArgumentException} unless so much room for kept nodes fits the heap. */
    public static void requireRoomForNodes(int megabytes) {
        long most = HEAP_MEGABYTES * 3 / 5;
        checkArgument(
                megabytes >= 1 && megabytes <= most,
                "%s MB of nodes does not fit: a heap of %s MB has room for 1 to %s MB (Java's -Xmx option sets the heap)",
                megabytes,
                HEAP_MEGABYTES,
                most);
    }
}
