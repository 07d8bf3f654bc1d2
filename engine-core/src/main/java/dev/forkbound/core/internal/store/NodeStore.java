package dev.forkbound.core.internal.store;

import dev.forkbound.api.internal.KeyBuffer;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * Nodes in primitive arrays, and a hash table of their labels that many threads add to without a lock.
 *
 * <p>A node is an int, and 0 is none. Its <i>link</i> is one word: 32 parent | 32 move. Its label is four words, and one
 * more for each resource: the two halves of a key, a score, and a header of
 *
 * <pre>
 *   32 next in the bucket | 27 depth | 2 key form | 1 last of its key | 1 beaten | 1 used
 * </pre>
 *
 * <p>A label <i>covers</i> another with the same key if it is no deeper, and no worse in score or in any resource. A
 * covered state is not stored, and a stored label that a new one covers is marked as beaten and not expanded. So the
 * table holds every label that no other beats. {@code DuplicateTable} says why that never loses the best solution; here
 * every label that is neither beaten nor cut by its bound is expanded. If the puzzle
 * says that it does not limit moves, depth plays no part.
 *
 * <p>With resources, a key can have thousands of labels of which none covers another. So comparisons beyond the first few have to be
 * earned, by labels that resources have cut. A label that runs out of them is stored with its resources as plain words.
 *
 * <p>A label is published by compare-and-set at the head of its bucket. If that fails the bucket is read again, so of
 * two racing labels the later always sees the earlier. Unlinking a beaten label is a plain write. Two of those can race
 * and put a beaten label back or lose its mark, which costs time; they cannot skip a live one.
 */
public final class NodeStore {
    public static final int NONE = 0;

    /** Workers take nodes a block at a time, so each fills cache lines of its own. */
    static final int BLOCK_BITS = 7;

    static final int BLOCK = 1 << BLOCK_BITS;

    /** No label is deeper than this. */
    static final int MOST_DEPTH = (1 << 27) - 1;

    private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);

    private static final int HEADER = 0;
    private static final int LOW = 1;
    private static final int HIGH = 2;
    private static final int SCORE = 3;
    private static final int RESOURCES = 4;
    private static final int USED = 1;
    private static final int BEATEN = 2;

    /** No later label in the bucket has this key. It spares a search the cache misses on the rest. */
    private static final int LAST = 4;

    private static final int FORM_SHIFT = 3;
    private static final int DEPTH_SHIFT = 5;

    private static final int FEWEST_BUCKETS = 256;

    private static final int FREE_RIVALS = 4;
    private static final int RIVALS_PER_CUT = 256;

    final NodeArrays arrays;
    private final int stride;
    private final Rule rule;
    private final boolean limitsMoves;

    /**
     * A bucket is one word: 32 filter | 32 first node. Each key in it sets two bits of the filter, so most new keys are seen
     * to be new without reading a label.
     */
    private long[] heads = new long[FEWEST_BUCKETS];

    /** What a label does to another with the same key. */
    public enum Rule {
        /** It cuts one that it covers, whichever came first. */
        DOMINANCE,
        /** It cuts only a later one that it covers. */
        FIRST_COME,
        /** It stands for any other of the same depth. Its score is then a count of paths, kept by {@link PathCounts}. */
        MERGE
    }

    NodeStore(int resources, long budgetBytes, Rule rule, boolean limitsMoves) {
        this.limitsMoves = limitsMoves;
        this.stride = RESOURCES + resources;
        this.arrays = new NodeArrays(stride, budgetBytes);
        this.rule = rule;
    }

    /** Returns what a node takes: its label, its link and its part of the table. */
    static long bytesPerNode(int resources) {
        return (RESOURCES + resources + 2L) * Long.BYTES;
    }

    public int resources() {
        return stride - RESOURCES;
    }

    int parent(int node) {
        return (int) (arrays.link(node) >> 32);
    }

    int move(int node) {
        return (int) arrays.link(node);
    }

    void link(int node, int parent, int move) {
        arrays.setLink(node, (long) parent << 32 | Integer.toUnsignedLong(move));
    }

    int depth(int node) {
        return depthOf(header(node));
    }

    long score(int node) {
        return arrays.labels(node)[arrays.offset(node) + SCORE];
    }

    /** Adds to a node's score atomically, and returns what it was before. */
    long addToScore(int node, long amount) {
        return (long) WORDS.getAndAdd(arrays.labels(node), arrays.offset(node) + SCORE, amount);
    }

    /** Whether a node has a label that has not been beaten. */
    public boolean isLive(int node) {
        return (header(node) & (USED | BEATEN)) == USED;
    }

    /** Whether a node has a live label with a key. */
    boolean isInTable(int node) {
        return isLive(node) && formOf(header(node)) != 0;
    }

    private long header(int node) {
        return (long) WORDS.getOpaque(arrays.labels(node), arrays.offset(node) + HEADER);
    }

    private void setHeader(int node, long header) {
        WORDS.setOpaque(arrays.labels(node), arrays.offset(node) + HEADER, header);
    }

    /** Labels a node that has no key. */
    void addUnkeyed(int node, Label label) {
        arrays.labels(node)[arrays.offset(node) + SCORE] = label.score;
        setHeader(node, (long) label.depth << DEPTH_SHIFT | USED);
    }

    /** Labels a node and enters it in the table, unless it is covered. Returns the node that covers it, or none. */
    int add(int node, Label label) {
        return add(node, label, resources() > 0);
    }

    private int add(int node, Label label, boolean onCredit) {
        long hash = label.hash();
        int bucket = bucketOf(hash);
        while (true) {
            long head = (long) WORDS.getAcquire(heads, bucket);
            int rivals = 0;
            boolean beatsRival = false;
            for (int other = firstRival(head, hash); other != NONE; ) {
                long header = header(other);
                if (hasKey(other, label)) {
                    if (rule == Rule.MERGE ? depthOf(header) == label.depth : covers(other, label)) {
                        label.credit += onCredit && !hasResources(other, label) ? RIVALS_PER_CUT : 0;
                        return other;
                    } else if (++rivals > FREE_RIVALS && onCredit && !beatsRival && --label.credit < 0) {
                        label.credit = 0;
                        label.makeExact();
                        return add(node, label, false);
                    }
                    beatsRival |= isCoveredBy(other, label);
                    other = (header & LAST) == 0 ? nextOf(header) : NONE;
                } else {
                    other = nextOf(header);
                }
            }
            write(node, label, withNext(rivals > 0 ? 0 : LAST, (int) head));
            if (WORDS.compareAndSet(heads, bucket, head, withFirst(head, node, hash))) {
                if (beatsRival && rule == Rule.DOMINANCE) {
                    unlinkBeaten(node, label);
                }
                return NONE;
            }
            setHeader(node, 0);
        }
    }

    /**
     * Reads the buckets of some labels, and the first label in each that may be a rival, so that {@link #add} finds those in
     * the processor's cache. These reads do not depend on one another, so their misses overlap.
     *
     * @param scratch has room for two words for each label
     */
    void prefetch(Label[] labels, int count, long[] scratch) {
        long[] table = heads;
        for (int i = 0; i < count; i++) {
            scratch[i] = labels[i].hash();
        }
        for (int i = 0; i < count; i++) {
            scratch[count + i] = (long) WORDS.getOpaque(table, bucketOf(scratch[i]));
        }
        VarHandle.acquireFence();
        for (int i = 0; i < count; i++) {
            int node = firstRival(scratch[count + i], scratch[i]);
            scratch[i] = arrays.labels(node)[arrays.offset(node) + HEADER]
                    + arrays.labels(node)[arrays.offset(node) + stride - 1];
        }
    }

    /** Whether some label covers this one without being equal to it. */
    public boolean strictlyCovers(Label label) {
        long head = (long) WORDS.getAcquire(heads, bucketOf(label.hash()));
        for (int other = firstRival(head, label.hash()); other != NONE; other = nextOf(header(other))) {
            if (hasKey(other, label) && covers(other, label) && !isCoveredBy(other, label)) {
                return true;
            }
        }
        return false;
    }

    private void write(int node, Label label, long header) {
        long[] words = arrays.labels(node);
        int at = arrays.offset(node);
        words[at + HEADER] = header | (long) label.depth << DEPTH_SHIFT | (long) label.key.form() << FORM_SHIFT | USED;
        words[at + LOW] = label.key.low();
        words[at + HIGH] = label.key.high();
        words[at + SCORE] = label.score;
        for (int i = 0; i < label.resources.length; i++) {
            words[at + RESOURCES + i] = label.resources[i];
        }
    }

    private void unlinkBeaten(int node, Label label) {
        int previous = node;
        int lastLive = node;
        for (int other = nextOf(header(node)); other != NONE; ) {
            long header = header(other);
            boolean rival = hasKey(other, label);
            if (rival && isCoveredBy(other, label)) {
                setHeader(other, header | BEATEN);
                setHeader(previous, withNext(header(previous), nextOf(header)));
            } else {
                previous = other;
                lastLive = rival ? other : lastLive;
            }
            other = rival && (header & LAST) != 0 ? NONE : nextOf(header);
        }
        setHeader(lastLive, header(lastLive) | LAST);
    }

    private boolean hasKey(int node, Label label) {
        long[] words = arrays.labels(node);
        int at = arrays.offset(node);
        return words[at + LOW] == label.key.low()
                && words[at + HIGH] == label.key.high()
                && formOf(words[at + HEADER]) == label.key.form();
    }

    private boolean hasResources(int node, Label label) {
        int at = arrays.offset(node) + RESOURCES;
        return Arrays.equals(arrays.labels(node), at, at + resources(), label.resources, 0, resources());
    }

    private boolean covers(int node, Label label) {
        long[] words = arrays.labels(node);
        int at = arrays.offset(node);
        boolean covers = isNoWorse(words[at + SCORE], depthOf(words[at + HEADER]), label.score, label.depth);
        for (int i = 0; covers && i < label.resources.length; i++) {
            covers = words[at + RESOURCES + i] >= label.resources[i];
        }
        return covers;
    }

    private boolean isCoveredBy(int node, Label label) {
        long[] words = arrays.labels(node);
        int at = arrays.offset(node);
        boolean covered = isNoWorse(label.score, label.depth, words[at + SCORE], depthOf(words[at + HEADER]));
        for (int i = 0; covered && i < label.resources.length; i++) {
            covered = words[at + RESOURCES + i] <= label.resources[i];
        }
        return covered;
    }

    private boolean isNoWorse(long score, int depth, long otherScore, int otherDepth) {
        return score >= otherScore && (depth <= otherDepth || !limitsMoves);
    }

    int buckets() {
        return heads.length;
    }

    /** Empties the table, and gives it a number of buckets that is a power of two. No other thread may be running. */
    void resetTable(int buckets) {
        if (Math.max(buckets, FEWEST_BUCKETS) == heads.length) {
            Arrays.fill(heads, 0);
        } else {
            heads = new long[Math.max(buckets, FEWEST_BUCKETS)];
        }
    }

    /** Enters a block's live labels in a table that was reset. Several threads may each enter other blocks. */
    void reenter(int block, long[] scratch) {
        int first = block << BLOCK_BITS;
        for (int i = 0; i < BLOCK; i++) {
            long[] words = arrays.labels(first + i);
            int at = arrays.offset(first + i);
            scratch[i] = KeyBuffer.hash(words[at + LOW], words[at + HIGH]);
        }
        // Reading the buckets first lets their cache misses overlap, which those of an atomic write cannot.
        for (int i = 0; i < BLOCK; i++) {
            scratch[BLOCK + i] = heads[bucketOf(scratch[i])];
        }
        for (int i = 0; i < BLOCK; i++) {
            int node = first + i;
            for (boolean entered = !isInTable(node); !entered; ) {
                long head = (long) WORDS.getOpaque(heads, bucketOf(scratch[i]));
                long last = firstRival(head, scratch[i]) == NONE ? LAST : 0;
                setHeader(node, withNext((header(node) & ~LAST) | last, (int) head));
                entered = WORDS.compareAndSet(heads, bucketOf(scratch[i]), head, withFirst(head, node, scratch[i]));
            }
        }
    }

    long bytes() {
        return arrays.bytes() + (long) Long.BYTES * heads.length;
    }

    private int bucketOf(long hash) {
        return (int) (hash >>> 32) & (heads.length - 1);
    }

    private static long filterBits(long hash) {
        return (1L << (hash & 31) | 1L << (hash >>> 5 & 31)) << 32;
    }

    /** Returns a bucket's first node, or none if its filter rules out the key. */
    private static int firstRival(long head, long hash) {
        return (~head & filterBits(hash)) == 0 ? (int) head : NONE;
    }

    private static long withFirst(long head, int node, long hash) {
        return (head >>> 32 << 32) | filterBits(hash) | node;
    }

    private static int nextOf(long header) {
        return (int) (header >> 32);
    }

    private static long withNext(long header, int next) {
        return (long) next << 32 | (header & 0xFFFF_FFFFL);
    }

    private static int depthOf(long header) {
        return (int) header >>> DEPTH_SHIFT;
    }

    private static int formOf(long header) {
        return (int) header >>> FORM_SHIFT & 3;
    }
}
