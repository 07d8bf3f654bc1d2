package dev.forkbound.core.internal.graph;

import dev.forkbound.core.internal.run.HeapShare;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Keeps a graph within the search's budget. All its arrays grow here, and whatever would not fit is an {@link OutOfMemoryError}. */
final class GraphMemory implements AutoCloseable {
    /** The length of an array when it is first needed. */
    private static final int FIRST_LENGTH = 32;

    private static final int LONGEST = Integer.MAX_VALUE - 8;

    /** A smaller graph is not worth the time that it takes to ask the JVM about its heap. */
    private static final int NEGLIGIBLE_BYTES = 1 << 16;

    private final long named;
    private @Nullable HeapShare heap;
    private long bytes;
    private long peakBytes;
    private long unnoted;
    private boolean closed;

    /** The budget is the named one or, if that is 0, a share of the heap. */
    GraphMemory(long named) {
        this.named = named;
    }

    private HeapShare heap() {
        if (heap == null) {
            heap = new HeapShare();
        }
        return heap;
    }

    long budget() {
        return named > 0 ? named : heap().limit();
    }

    long peakBytes() {
        return peakBytes;
    }

    /** Notes that an array of one size is about to be replaced by one of another. For a moment both are held. */
    void replace(long oldBytes, long newBytes) {
        change(footprint(oldBytes), footprint(newBytes));
    }

    /** A thread that was left behind may come here after the search has ended, and must take no share of the heap. */
    private synchronized void change(long oldBytes, long newBytes) {
        long wanted = bytes + newBytes;
        if (closed || (named > 0 ? wanted > named : wanted > NEGLIGIBLE_BYTES && wanted > heap().limitFor(wanted))) {
            throw new OutOfMemoryError("the graph's budget is spent");
        }
        bytes = wanted - oldBytes;
        peakBytes = Math.max(peakBytes, bytes);
        if (heap != null && bytes > NEGLIGIBLE_BYTES) {
            heap.hold(bytes);
        }
    }

    /** In a nearly full heap it matters that G1 gives whole regions, of a megabyte at least, to an array that fills half of one. */
    private static long footprint(long arrayBytes) {
        return arrayBytes < 1 << 19 ? arrayBytes : ((arrayBytes >> 20) + 1) << 20;
    }

    /** Notes that small objects have taken so many more bytes, or fewer. */
    void addObjects(long more) {
        unnoted += more;
        if (Math.abs(unnoted) > NEGLIGIBLE_BYTES) {
            change(0, unnoted);
            unnoted = 0;
        }
    }

    /** Returns the length to which an array may grow. Long steps are quickest, and a large array wastes less in short ones. */
    private int lengthFor(int length, long needed, int itemBytes) {
        long grown = Math.max(
                needed,
                Math.max(
                        FIRST_LENGTH,
                        length < 1 << 12 ? 4L * length : length < 1 << 16 ? 2L * length : length / 4 * 6L));
        if (grown > LONGEST) {
            throw new OutOfMemoryError("the graph has outgrown an array");
        }
        replace((long) length * itemBytes, grown * itemBytes);
        return (int) grown;
    }

    /** Returns the array if it has the needed length, and otherwise a longer copy. */
    long[] grow(long[] array, long needed) {
        return needed <= array.length ? array : Arrays.copyOf(array, lengthFor(array.length, needed, Long.BYTES));
    }

    int[] grow(int[] array, long needed) {
        return needed <= array.length ? array : Arrays.copyOf(array, lengthFor(array.length, needed, Integer.BYTES));
    }

    @Nullable
    Object[] grow(@Nullable Object[] array, long needed) {
        return needed <= array.length ? array : Arrays.copyOf(array, lengthFor(array.length, needed, Integer.BYTES));
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (heap != null) {
            heap.close();
        }
    }
}
