package dev.forkbound.core.internal.parallel;

import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * What one worker's traced copy of the loop writes: the phase that it is in, for another thread to sample, and its counts
 * by depth. Phases and fates are plain ints because storing a reference costs a write barrier.
 */
public final class Trace {
    /** The phase while the traced loop is not running. */
    public static final int OUTSIDE = 0;

    public static final int MOVES = 1;
    public static final int APPLY = 2;
    public static final int VALUE = 3;
    public static final int BOUND = 4;
    public static final int KEY = 5;
    public static final int TABLE = 6;
    public static final int ENGINE = 7;

    /** The fate of every state made. */
    public static final int VISITED = 0;

    /** The fate of a state that a bound cut. */
    public static final int CUT = 1;

    /** The fate of a state that the table cut. */
    public static final int DUPLICATE = 2;

    /** The fate of a move that a bound cut before it was made. */
    public static final int DROPPED = 3;

    /** A move from the end of the longest depth-first path can still be cut. Deeper kept nodes count as at the last depth. */
    public static final int DEPTHS = MovePath.LONGEST + 2;

    /** For the copies of the loop that are not traced, and never touch it. */
    public static final Trace UNUSED = new Trace(0);

    private static final int FATES = 4;

    private final AtomicInteger phase = new AtomicInteger(OUTSIDE);
    private final long[] counts;

    /** Makes an empty trace. */
    public Trace() {
        this(DEPTHS);
    }

    private Trace(int depths) {
        this.counts = new long[depths * FATES];
    }

    /** An opaque store needs no fence, yet the compiler may neither drop it nor move it past another. */
    public void enter(int next) {
        phase.setOpaque(next);
    }

    /** Counts a state or a move. */
    public void count(int fate, int depth) {
        counts[Math.min(depth, DEPTHS - 1) * FATES + fate]++;
    }

    /** Returns the phase at this moment. Any thread may call it. */
    public int phase() {
        return phase.getOpaque();
    }

    /** Returns how many met a fate at a depth. Call it only between rounds. */
    public long counted(int fate, int depth) {
        return counts[depth * FATES + fate];
    }
}
