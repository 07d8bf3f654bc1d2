package dev.forkbound.core.internal.table;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The duplicate table of one search. It starts small and grows eightfold whenever it gets crowded, up to its limit, so
 * a small search pays for little. Its arrays pass to the next search, unless the heap needs the room first.
 */
public final class Table implements AutoCloseable {
    private static final int MEGABYTE = 1 << 20;
    private static final int DEFAULT_MEGABYTES = 128;
    private static final int LARGEST_ARRAY_MEGABYTES = 16_000;
    private static final int FEWEST_BUCKETS = 1024;
    private static final int GROWTH = 8;
    private static final Map<Integer, SoftReference<Slots>> UNUSED = new ConcurrentHashMap<>();

    private final int mostBuckets;
    private final List<Slots> owned = new ArrayList<>();

    /** Evictions left before the table grows. Whoever takes the last one does the growing; the others search on. */
    private final AtomicInteger patience = new AtomicInteger();

    private volatile Slots slots;

    Table(int mostBuckets) {
        this.mostBuckets = mostBuckets;
        this.slots = obtain(sizeAfter(FEWEST_BUCKETS - 1));
        slots.forget();
        adopt(slots);
    }

    /** Returns an empty table that may grow to the given size. */
    public static Table ofMegabytes(int megabytes) {
        return new Table(megabytes * (MEGABYTE / Slots.BUCKET_BYTES));
    }

    /** Returns a size that leaves most of this JVM's heap free. */
    public static int defaultMegabytes() {
        return (int) Math.min(DEFAULT_MEGABYTES, heapMegabytes() / 4);
    }

    /** Returns the largest size that fits this JVM's heap. */
    public static int largestMegabytes() {
        return (int) Math.min(LARGEST_ARRAY_MEGABYTES, heapMegabytes() * 3 / 5);
    }

    /**
     * Checks a size against this JVM's heap.
     *
     * @throws IllegalArgumentException if it does not fit
     */
    public static void requireRoomFor(int megabytes) {
        int most = largestMegabytes();
        if (megabytes < 0 || megabytes > most) {
            throw new IllegalArgumentException("a table of " + megabytes + " MB does not fit: with a heap of "
                    + heapMegabytes() + " MB it can have 0 to " + most + " MB"
                    + (most < LARGEST_ARRAY_MEGABYTES ? " (Java's -Xmx option sets the heap)" : ""));
        }
    }

    private static long heapMegabytes() {
        return Runtime.getRuntime().maxMemory() / MEGABYTE;
    }

    /**
     * Whether a state with this key has been reached in no more moves and with no lower a score. If not, this visit is
     * recorded, and the caller promises that the state's subtree will be finished.
     */
    public boolean isDuplicate(KeyBuffer key, int depth, long score) {
        Slots.Visit visit = slots.visit(key.low(), key.high(), key.form(), depth, score);
        if (visit == Slots.Visit.CROWDED && patience.get() > 0 && patience.decrementAndGet() == 0) {
            grow();
        }
        return visit == Slots.Visit.DUPLICATE;
    }

    /** Voids every entry. No worker may be running. */
    public void forget() {
        slots.forget();
    }

    /** Begins an iteration of deepening: from now on, the entries so far cut only longer paths. */
    public void age() {
        slots.age();
    }

    private synchronized void grow() {
        Slots larger;
        try {
            larger = obtain(sizeAfter(slots.buckets()));
        } catch (OutOfMemoryError e) {
            // The puzzle or another search has the room. A smaller table costs nodes, never the answer.
            return;
        }
        larger.takeOver(slots);
        adopt(larger);
    }

    private void adopt(Slots next) {
        owned.add(next);
        slots = next;
        patience.set(next.buckets() < mostBuckets ? next.buckets() / 16 : 0);
    }

    private int sizeAfter(int buckets) {
        int size = mostBuckets;
        while (size / GROWTH > buckets) {
            size /= GROWTH;
        }
        return size;
    }

    private static Slots obtain(int buckets) {
        SoftReference<Slots> kept = UNUSED.remove(buckets);
        Slots unused = kept == null ? null : kept.get();
        return unused != null ? unused : new Slots(buckets);
    }

    /** Gives up the arrays. No worker may be running. */
    @Override
    public synchronized void close() {
        for (Slots array : owned) {
            UNUSED.put(array.buckets(), new SoftReference<>(array));
        }
        owned.clear();
    }
}
