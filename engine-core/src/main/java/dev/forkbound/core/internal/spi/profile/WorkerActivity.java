package dev.forkbound.core.internal.spi.profile;

/**
 * When one worker was busy and when it stole, in a fixed number of time slices that widen as the run goes on. Times are
 * nanoseconds from the start of the run.
 */
final class WorkerActivity {
    static final int SLICES = 512;

    final long[] busy = new long[SLICES];
    final long[] steals = new long[SLICES];
    long width = 1;

    void add(long from, long to, boolean stolen) {
        cover(to);
        int slice = (int) (from / width);
        if (stolen) {
            steals[slice]++;
        }
        for (; slice * width < to; slice++) {
            busy[slice] += Math.min(to, (slice + 1) * width) - Math.max(from, slice * width);
        }
    }

    /** Widens the slices until they reach past a time. Activities that cover the same time have the same width. */
    void cover(long time) {
        for (; time / width >= SLICES; width *= 2) {
            halve(busy);
            halve(steals);
        }
    }

    private static void halve(long[] slices) {
        for (int i = 0; i < SLICES; i++) {
            slices[i] = 2 * i < SLICES ? slices[2 * i] + slices[2 * i + 1] : 0;
        }
    }
}
