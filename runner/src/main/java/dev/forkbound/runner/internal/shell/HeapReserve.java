package dev.forkbound.runner.internal.shell;

import org.jspecify.annotations.Nullable;

/** Memory that is held back, so that a failure can still be reported after a plug-in has filled the heap and kept it full. */
public final class HeapReserve {
    /** G1 hands out whole regions, of which a heap has about this many. An array of over half of one takes it all. */
    private static final int REGIONS = 2048;

    /** Enough to write the report with no further collection. A small heap gives a thirty-second of itself. */
    private static final int LEAST_BYTES = 4 << 20;

    private static final int MOST_BYTES = 32 << 20;
    private static final double NEARLY_FULL = 0.9;

    private static byte @Nullable [] reserve;

    private HeapReserve() {}

    /** Holds it back, unless it is held already. */
    public static void renew() {
        if (reserve == null) {
            long heap = Runtime.getRuntime().maxMemory();
            reserve = new byte[(int) Math.max(Math.min(LEAST_BYTES, heap / 32), Math.min(MOST_BYTES, heap / REGIONS))];
        }
    }

    /**
     * Gives it up. A heap that is nearly full is collected at once: past its overhead limit, a collector refuses the allocation
     * that set it off even if it has made room.
     */
    public static void release() {
        reserve = null;
        Runtime runtime = Runtime.getRuntime();
        if (runtime.totalMemory() - runtime.freeMemory() > NEARLY_FULL * runtime.maxMemory()) {
            System.gc();
        }
    }
}
