package dev.forkbound.core.internal.depthfirst;

import dev.forkbound.core.internal.space.KeyBuffer;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.BooleanSupplier;

/**
 * A fixed array of table entries that many threads read and write without waiting for one another.
 *
 * <p>An entry is four words: a header, the two halves of a key, and a score. The header, from the top bit down:
 *
 * <pre>
 *   20 epoch | 17 depth | 1 side | 2 key form | 24 version
 * </pre>
 *
 * <p>The version is a sequence lock. A writer makes it odd by compare-and-set, writes the other words, and releases a
 * header with the next even version. A reader believes the words only if it reads one even header before and after
 * them, so a torn entry is never a hit. Whoever meets a write in progress moves on, and so may miss a duplicate or
 * store a key twice; either only costs nodes.
 *
 * <p>The epoch says when an entry was written. Those before {@code firstEpoch} are void, which empties the array
 * without touching it. A bucket of four entries fills in order, and when full gives up its deepest, the one that stands
 * for the least work.
 *
 * <p>A key's main entry holds its best score. Another visit may be shallower but worse, so that neither covers the other.
 * That one gets a <i>side</i> entry, in a bucket chosen by key and depth together. So while the table has room, a key is
 * expanded again at one depth only with a better score.
 */
final class Slots {
    static final int BUCKET_BYTES = 128;

    private static final int ENTRY_WORDS = 4;
    private static final int BUCKET_WORDS = 16;

    /** A page of 128 MB is made soon enough not to hold up a stop. */
    private static final int PAGE_BITS = 20;

    private static final int LOW = 1;
    private static final int HIGH = 2;
    private static final int SCORE = 3;
    private static final int FORM_SHIFT = 24;
    /** Added to the form of a side entry. */
    private static final int SIDE = 4;

    private static final int DEPTH_SHIFT = 27;
    private static final int EPOCH_SHIFT = 44;
    private static final long VERSION_MASK = (1 << FORM_SHIFT) - 1;
    private static final int LAST_EPOCH = (1 << 20) - 1;

    /** What a visit found. */
    enum Visit {
        DUPLICATE,
        NEW,
        /** New, and its bucket was full. */
        CROWDED
    }

    private final int buckets;
    private final AtomicLongArray[] pages;

    // Changed only before the array is shared, or between rounds.
    boolean keepsFreeCycles;
    private int firstEpoch;
    private int epoch;

    Slots(int buckets) {
        this.buckets = buckets;
        this.pages = new AtomicLongArray[((buckets - 1) >> PAGE_BITS) + 1];
    }

    /** Makes the pages that it lacks, and returns false if it was stopped first. */
    boolean allocate(BooleanSupplier stopping) {
        for (int page = 0; page < pages.length; page++) {
            if (stopping.getAsBoolean()) {
                return false;
            } else if (pages[page] == null) {
                pages[page] =
                        new AtomicLongArray(Math.min(1 << PAGE_BITS, buckets - (page << PAGE_BITS)) * BUCKET_WORDS);
            }
        }
        return true;
    }

    int buckets() {
        return buckets;
    }

    /** Voids every entry. */
    void clear() {
        age();
        firstEpoch = epoch;
    }

    /** Marks every entry as one from an earlier iteration. */
    void age() {
        if (epoch == LAST_EPOCH) {
            for (AtomicLongArray words : pages) {
                for (int at = 0; at < words.length(); at += ENTRY_WORDS) {
                    words.setPlain(at, 0);
                }
            }
            epoch = 0;
            firstEpoch = 1;
        }
        epoch++;
    }

    /** Looks for a state that makes this one needless, and records this one if there is none. */
    Visit visit(long low, long high, int form, int depth, long score) {
        return visit(low, high, form, depth, score, epoch);
    }

    private Visit visit(long low, long high, int form, int depth, long score, int when) {
        long fresh = (long) when << EPOCH_SHIFT | (long) depth << DEPTH_SHIFT | (long) form << FORM_SHIFT;
        int number = bucketOf(low, form < SIDE ? high : high + depth + 1L);
        AtomicLongArray words = pages[number >>> PAGE_BITS];
        int bucket = (number & ((1 << PAGE_BITS) - 1)) * BUCKET_WORDS;
        int victim = bucket;
        long victimHeader = 0;
        for (int at = bucket; at < bucket + BUCKET_WORDS; at += ENTRY_WORDS) {
            long header = words.getAcquire(at);
            if (epochOf(header) < firstEpoch) {
                write(words, at, header, fresh, low, high, score);
                return Visit.NEW;
            }
            if (words.getOpaque(at + LOW) == low
                    && words.getOpaque(at + HIGH) == high
                    && formOf(header) == form
                    && (form < SIDE || depthOf(header) == depth)) {
                long known = words.getOpaque(at + SCORE);
                if (!isWhole(words, at, header)) {
                    return Visit.NEW;
                }
                if (covers(header, known, depth, score)) {
                    return Visit.DUPLICATE;
                }
                if (form < SIDE && score < known && depth != depthOf(header)) {
                    return visit(low, high, form + SIDE, depth, score, when);
                }
                write(words, at, header, fresh, low, high, score);
                if (form < SIDE && depth > depthOf(header)) {
                    // The entry that was replaced is shallower, so it still has repeats to cut.
                    visit(low, high, form + SIDE, depthOf(header), known, epochOf(header));
                }
                return Visit.NEW;
            }
            if (depthOf(header) >= depthOf(victimHeader)
                    && !(keepsFreeCycles && mayBeOnFreeCycle(words, at, header, depth, score))) {
                victim = at;
                victimHeader = header;
            }
        }
        write(words, victim, victimHeader, fresh, low, high, score);
        return Visit.CROWDED;
    }

    /**
     * Whether an entry may be of a state just before this one, with free moves between. Such states must not evict each other,
     * or the search could go round them for ever. A longer cycle has, all but surely, a state in a bucket of its own.
     */
    private static boolean mayBeOnFreeCycle(AtomicLongArray words, int at, long header, int depth, long score) {
        int moves = depth - depthOf(header);
        return moves > 0 && moves < BUCKET_WORDS / ENTRY_WORDS && words.getOpaque(at + SCORE) == score;
    }

    /** An entry of an earlier pass cuts only a longer path; {@link DuplicateTable} says why. */
    private boolean covers(long header, long known, int depth, long score) {
        return known >= score && (depthOf(header) < depth || (depthOf(header) == depth && epochOf(header) == epoch));
    }

    /** Whether the words read since {@code header} was read all belong to it. */
    private static boolean isWhole(AtomicLongArray words, int at, long header) {
        VarHandle.acquireFence();
        return (header & 1) == 0 && words.getOpaque(at) == header;
    }

    private static void write(AtomicLongArray words, int at, long old, long fresh, long low, long high, long score) {
        if ((old & 1) == 0 && words.compareAndSet(at, old, old + 1)) {
            VarHandle.storeStoreFence();
            words.setOpaque(at + LOW, low);
            words.setOpaque(at + HIGH, high);
            words.setOpaque(at + SCORE, score);
            words.setRelease(at, fresh | ((old + 2) & VERSION_MASK));
        }
    }

    /** Empties this array, which nobody else has yet, and fills it from one that may still be in use, until it is stopped. */
    void takeOver(Slots smaller, BooleanSupplier stopping) {
        clear();
        age();
        int earlier = epoch - 1;
        for (AtomicLongArray words : smaller.pages) {
            for (int at = 0; at < words.length() && !stopping.getAsBoolean(); at += ENTRY_WORDS) {
                long header = words.getAcquire(at);
                long low = words.getOpaque(at + LOW);
                long high = words.getOpaque(at + HIGH);
                long score = words.getOpaque(at + SCORE);
                if (epochOf(header) >= smaller.firstEpoch && isWhole(words, at, header)) {
                    int when = epochOf(header) == smaller.epoch ? epoch : earlier;
                    visit(low, high, formOf(header), depthOf(header), score, when);
                }
            }
        }
    }

    private int bucketOf(long low, long high) {
        long hash = KeyBuffer.hash(low, high);
        return (int) (((hash >>> 32) * buckets) >>> 32);
    }

    private static int epochOf(long header) {
        return (int) (header >>> EPOCH_SHIFT);
    }

    private static int depthOf(long header) {
        return (int) (header >>> DEPTH_SHIFT) & 0x1FFFF;
    }

    private static int formOf(long header) {
        return (int) (header >>> FORM_SHIFT) & 7;
    }
}
