package dev.forkbound.runner.internal.shell;

import org.jspecify.annotations.Nullable;

/** Memory that is held back, so that a failure can still be reported after a plug-in has filled the heap and kept it full. */
public final class HeapReserve {
    /** G1 hands out whole regions, of which a heap has about this many. An array of over half of one takes it all. */
    private static final int REGIONS = 2048;

    private static final int LEAST_BYTES = 600 << 10;
    private static final int MOST_BYTES = 32 << 20;

    private static byte @Nullable [] reserve;

    private HeapReserve() {}

    /** Holds it back, unless it is held already. */
    public static void renew() {
        if (reserve == null) {
            reserve = new byte
                    [(int) Math.max(
                            LEAST_BYTES,
                            Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / REGIONS))];
        }
    }

    /** Gives it up. */
    public static void release() {
        reserve = null;
    }
}
