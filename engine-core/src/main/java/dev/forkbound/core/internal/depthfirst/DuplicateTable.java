package dev.forkbound.core.internal.depthfirst;

import dev.forkbound.core.internal.run.HeapShare;
import dev.forkbound.core.internal.space.KeyBuffer;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/**
 * The duplicate table of one search. It starts small and grows eightfold whenever it gets crowded, up to its limit, so
 * a small search pays for little. It grows only into heap that is free. Its first and last arrays pass to the next search, unless they are collected first.
 *
 * <p><b>Why a cut is sound.</b> An entry records a state that was really reached: its key, its depth and its score. It
 * <i>covers</i> a state with the same key that is no shallower and has no higher a score. By the key's contract, the
 * entry's state then leads to a solution at least as good, in no more further moves.
 *
 * <p>Take the best solutions below the branches being searched, and of those the ones with the fewest moves. Call a
 * state <i>critical</i> if it lies on a path to one of them. A shallower entry never covers a critical state, since that
 * would give a solution as good in fewer moves. An entry of the same depth that covers one is critical itself, and cuts
 * it only if it was written in this pass, which has then undertaken to expand the entry's state. So if the pass reaches
 * a critical state at some depth, it expands one there, and reaches one at the next depth: dominated moves are matched in
 * no more moves. By induction it reaches a best solution, unless a bound cuts a critical state. Then the best solution is
 * no better than that bound, which is all that branch and bound and deepening rely on.
 *
 * <p>Three rules follow. Any entry may be lost or never written, which costs only nodes, as long as some state of each
 * free cycle stays. When a pass starts again from the top, the entries are aged: they stand for real states, but nobody
 * has undertaken to expand those. When the search moves to other branches, or loses work, they are cleared.
 */
final class DuplicateTable implements AutoCloseable {
    private static final int MEGABYTE = 1 << 20;

    private static final int FEWEST_BUCKETS = 1024;
    private static final int GROWTH = 8;
    private static final Map<Integer, WeakReference<Slots>> UNUSED = new ConcurrentHashMap<>();

    private final int mostBuckets;
    private final boolean freeCycles;
    private final BooleanSupplier stopping;
    private final HeapShare heap = new HeapShare();
    private final Slots first;

    /** Evictions left before the table grows. Whoever takes the last one does the growing; the others search on. */
    private final AtomicInteger evictionsLeft = new AtomicInteger();

    private volatile Slots slots;

    DuplicateTable(int mostBuckets, boolean freeCycles, BooleanSupplier stopping) {
        this.freeCycles = freeCycles;
        this.stopping = stopping;
        this.mostBuckets = mostBuckets;
        this.first = obtain(sizeAfter(FEWEST_BUCKETS - 1));
        this.slots = first;
        slots.allocate(() -> false);
        slots.clear();
        adopt(slots);
    }

    /** Returns an empty table that may grow to the given size, but gives up growing when the search is to stop. */
    static DuplicateTable ofMegabytes(int megabytes, boolean freeCycles, BooleanSupplier stopping) {
        return new DuplicateTable(megabytes * (MEGABYTE / Slots.BUCKET_BYTES), freeCycles, stopping);
    }

    long bytes() {
        return (long) slots.buckets() * Slots.BUCKET_BYTES;
    }

    /**
     * Whether a state with this key has been reached in no more moves and with no lower a score. If not, this visit is
     * recorded, and the caller undertakes to expand the state.
     */
    boolean isDuplicate(KeyBuffer key, int depth, long score) {
        Slots.Visit visit = slots.visit(key.low(), key.high(), key.form(), depth, score);
        if (visit == Slots.Visit.CROWDED && evictionsLeft.get() > 0 && evictionsLeft.decrementAndGet() == 0) {
            grow();
        }
        return visit == Slots.Visit.DUPLICATE;
    }

    /** Records a state that leads to a branch. Nobody has undertaken to expand it whole, so it cuts only longer paths. */
    void enterAncestor(KeyBuffer key, int depth, long score) {
        isDuplicate(key, depth + 1, score);
    }

    /** Voids every entry. No worker may be running. */
    void clear() {
        slots.clear();
    }

    /** Begins an iteration of deepening: from now on, the entries so far cut only longer paths. */
    void age() {
        slots.age();
    }

    private synchronized void grow() {
        long wanted = (long) sizeAfter(slots.buckets()) * Slots.BUCKET_BYTES;
        int buckets = (int) (Math.min(wanted, heap.limitFor(wanted)) / Slots.BUCKET_BYTES);
        if (buckets < 2L * slots.buckets()) {
            return;
        }
        Slots larger;
        try {
            larger = obtain(buckets);
            if (!larger.allocate(stopping)) {
                return;
            }
        } catch (OutOfMemoryError e) {
            // The puzzle or another search has the room. A smaller table costs nodes, never the answer.
            return;
        }
        larger.takeOver(slots, stopping);
        adopt(larger);
    }

    private void adopt(Slots next) {
        heap.hold((long) next.buckets() * Slots.BUCKET_BYTES);
        next.keepsFreeCycles = freeCycles;
        slots = next;
        evictionsLeft.set(next.buckets() < mostBuckets ? next.buckets() / 16 : 0);
    }

    private int sizeAfter(int buckets) {
        int size = mostBuckets;
        while (size / GROWTH > buckets) {
            size /= GROWTH;
        }
        return size;
    }

    private static Slots obtain(int buckets) {
        WeakReference<Slots> kept = UNUSED.remove(buckets);
        Slots unused = kept == null ? null : kept.get();
        return unused != null ? unused : new Slots(buckets);
    }

    /** Offers the arrays to the next search. No worker may be running. */
    void passOn() {
        UNUSED.values().removeIf(kept -> kept.refersTo(null));
        UNUSED.put(first.buckets(), new WeakReference<>(first));
        UNUSED.put(slots.buckets(), new WeakReference<>(slots));
    }

    @Override
    public synchronized void close() {
        heap.close();
    }
}
