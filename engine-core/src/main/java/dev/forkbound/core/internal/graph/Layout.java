package dev.forkbound.core.internal.graph;

import dev.forkbound.core.internal.space.Fingerprint;
import dev.forkbound.core.internal.space.KeyBuffer;
import dev.forkbound.core.internal.space.Packing;
import dev.forkbound.core.internal.space.Space;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where things are in a node's <i>label</i>, and in the <i>message</i> that asks for a node to be made. Both are runs of words:
 *
 * <pre>
 *   label:    header | score | key ... | resources ... | bound and rank, in a beam
 *   message:  label | link | bound, if the sender has worked it out
 *
 *   header:   32 extra | 1 backward | 28 depth | 1 unkeyed | 2 status
 *   link:     32 parent | 32 move
 * </pre>
 *
 * <p>The key is the packed state, or else two words of fingerprint. In a message the header's extra half is the hash. In a label it is
 * the next label with the same key or, in a fold, the number of moves that lead to the node.
 */
final class Layout {
    static final int HEADER = 0;
    static final int SCORE = 1;
    static final int KEY = 2;

    // A node's status. Checkpoints hold these numbers.
    /** It has been beaten or dropped, or is done with, and serves only as the way to others. */
    static final int RETIRED = 0;

    static final int CLOSED = 1;
    static final int OPEN = 2;

    /** Some of its moves have been made. */
    static final int PARTIAL = 3;

    static final int STATUS = 3;
    static final int UNKEYED = 4;
    static final int ONE_MOVE = 8;
    static final int MOST_DEPTH = (1 << 28) - 1;

    /** It was reached from the goal. */
    static final long BACKWARD = 1L << 31;

    static final long LOW_HALF = 0xFFFF_FFFFL;

    /** The top bits of a hash choose the shard. */
    static final int SHARD_BITS = 6;

    /** What the moves made to a state have to do with its label. */
    enum Depth {
        IGNORED,
        /** Fewer are better. */
        RESOURCE,
        /** States at different depths are different. */
        KEY
    }

    /** What a message says beyond its label and its link. */
    enum Extras {
        NONE,
        BOUND,
        /** The label keeps both. */
        BOUND_AND_RANK
    }

    final @Nullable Packing packing;

    /** Whether keys that share only their first word can be one. See {@link Packing#byEquals}. */
    final boolean byEquals;

    final Depth depth;
    final int resources;
    final int keyEnd;
    final int resourcesEnd;
    final int labelWords;
    final int link;
    final int bound;
    final int rank;
    final int messageWords;

    private final Extras extras;
    private final long depthFactor;

    Layout(@Nullable Packing packing, Depth depth, int resources, Extras extras) {
        this.packing = packing;
        this.byEquals = packing != null && packing.byEquals;
        this.depth = depth;
        this.resources = resources;
        this.extras = extras;
        this.depthFactor = depth == Depth.KEY ? 0xC2B2AE3D27D4EB4FL : 0;
        this.keyEnd = KEY + (packing == null ? 2 : packing.words());
        this.resourcesEnd = keyEnd + resources;
        this.labelWords = resourcesEnd + (extras == Extras.BOUND_AND_RANK ? 2 : 0);
        this.link = labelWords;
        this.bound = extras == Extras.BOUND_AND_RANK ? resourcesEnd : link + 1;
        this.rank = bound + 1;
        this.messageWords = link + (extras == Extras.BOUND ? 2 : 1);
    }

    Layout with(@Nullable Packing other) {
        return new Layout(other, depth, resources, extras);
    }

    static int statusOf(long header) {
        return (int) header & STATUS;
    }

    static int depthOf(long header) {
        return (int) header >>> 3 & MOST_DEPTH;
    }

    static int extraOf(long header) {
        return (int) (header >> Integer.SIZE);
    }

    static long withExtra(long header, int extra) {
        return (long) extra << Integer.SIZE | (header & LOW_HALF);
    }

    static long linkOf(int parent, int move) {
        return (long) parent << Integer.SIZE | (move & LOW_HALF);
    }

    static int parentIn(long link) {
        return (int) (link >> Integer.SIZE);
    }

    static int shardOf(int hash) {
        return hash >>> -SHARD_BITS;
    }

    static long mix(long word) {
        return KeyBuffer.fold(word, 0x9E3779B97F4A7C15L);
    }

    /**
     * Returns a label's hash. A fingerprint is mixed already. Only its first word reaches the bits that choose the shard, because the second
     * can depend on the threads, or on a label's resources.
     */
    int hash(long[] label, int at) {
        long hash = label[at + KEY];
        if (depthFactor != 0) {
            hash += depthOf(label[at + HEADER]) * depthFactor;
        }
        if (packing == null) {
            return (int) (hash >>> Integer.SIZE) ^ (int) label[at + KEY + 1] >>> SHARD_BITS;
        }
        hash = mix(hash);
        if (keyEnd > KEY + 1 && !byEquals) {
            hash = mix(hash + label[at + KEY + 1]);
            for (int word = KEY + 2; word < keyEnd; word++) {
                hash = mix(hash + label[at + word]);
            }
        }
        return (int) ((hash * 0xD6E8FEB86659FD93L) >>> Integer.SIZE);
    }

    /** Puts its hash in a message, and returns it. */
    int seal(long[] message, int at) {
        int hash = hash(message, at);
        message[at + HEADER] = withExtra(message[at + HEADER], hash);
        return hash;
    }

    /** Whether two keys have the same first word, and the same depth if that counts. */
    boolean beginAlike(long[] a, int atA, long[] b, int atB) {
        return a[atA + KEY] == b[atB + KEY]
                && (depthFactor == 0 || depthOf(a[atA + HEADER]) == depthOf(b[atB + HEADER]));
    }

    /** A loop costs more to set up than a word does to compare, so here and elsewhere the first few words have none. */
    boolean haveOneKey(long[] a, int atA, long[] b, int atB) {
        int last = keyEnd - 1;
        return beginAlike(a, atA, b, atB)
                && a[atA + last] == b[atB + last]
                && (last <= KEY + 1 || Arrays.equals(a, atA + KEY, atA + last, b, atB + KEY, atB + last));
    }

    /** Copies a label or a message, which has at least three words. */
    static void copy(long[] from, int at, long[] to, int place, int words) {
        if (words > 6) {
            System.arraycopy(from, at, to, place, words);
            return;
        }
        to[place] = from[at];
        to[place + 1] = from[at + 1];
        to[place + 2] = from[at + 2];
        to[place + words - 3] = from[at + words - 3];
        to[place + words - 2] = from[at + words - 2];
        to[place + words - 1] = from[at + words - 1];
    }

    /** Whether one label of a key is no worse than another in score, depth and every resource. */
    boolean covers(long[] a, int atA, long[] b, int atB) {
        boolean covers = a[atA + SCORE] >= b[atB + SCORE]
                && (depth != Depth.RESOURCE || depthOf(a[atA + HEADER]) <= depthOf(b[atB + HEADER]));
        for (int word = keyEnd; word < resourcesEnd && covers; word++) {
            covers = a[atA + word] >= b[atB + word];
        }
        return covers;
    }

    boolean haveSameResources(long[] a, int atA, long[] b, int atB) {
        return Arrays.equals(a, atA + keyEnd, atA + resourcesEnd, b, atB + keyEnd, atB + resourcesEnd);
    }

    /** Writes the key of a space's state into a label, and returns what {@link Packing#pack} does. */
    <S> int writeKey(Space<S> space, S state, long[] label, int at, Fingerprint scratch) {
        if (packing != null) {
            return packing.pack(state, label, at + KEY);
        }
        space.writeKey(state, scratch);
        label[at + KEY] = scratch.low();
        label[at + KEY + 1] = scratch.high();
        return Packing.FITS;
    }
}
