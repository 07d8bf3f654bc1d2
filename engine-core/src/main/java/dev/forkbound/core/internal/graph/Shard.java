package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.KEY;
import static dev.forkbound.core.internal.graph.Layout.RETIRED;
import static dev.forkbound.core.internal.graph.Layout.SCORE;
import static dev.forkbound.core.internal.graph.Layout.SHARD_BITS;
import static dev.forkbound.core.internal.graph.Layout.STATUS;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static dev.forkbound.core.internal.graph.Layout.extraOf;
import static dev.forkbound.core.internal.graph.Layout.linkOf;
import static dev.forkbound.core.internal.graph.Layout.parentIn;
import static dev.forkbound.core.internal.graph.Layout.statusOf;
import static dev.forkbound.core.internal.graph.Layout.withExtra;
import static java.util.Objects.requireNonNull;

import dev.forkbound.core.internal.space.Packing;
import dev.forkbound.core.internal.space.StateSize;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The nodes whose hashes begin alike, with their table. Only one thread at a time writes to it, so it has no lock. A node has an
 * <i>index</i> here, a label, a link, and perhaps a state. Only the first page of each grows, so few nodes are ever copied.
 */
final class Shard {
    static final int NONE = -1;

    private static final int PAGE_BITS = 11;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final int PAGE_MASK = PAGE - 1;
    private static final int FIRST_ROOM = 32;

    /** While all tables together have fewer slots, they fit the processor's cache, where room costs less than collisions do. */
    private static final int SMALL_TABLE = 1 << 16;

    final Layout layout;
    int size;

    /** The states that it holds. */
    int held;

    /** The comparisons of labels that {@link Dominance} has earned here, and not yet spent. */
    long credit;

    private final int number;
    private final int shardBits;

    private final int stride;
    private long[][] labels;
    private long[][] links;
    private @Nullable Object[][] states;
    private int capacity;

    /** Earlier nodes are not in the table. */
    private int firstInTable;

    /** Earlier nodes have lost their labels. */
    private int firstLabelled;

    /** No earlier node holds a state. */
    private int firstHeld;

    /**
     * Open addressing. The low bits of a slot hold one more than an index past {@code firstInTable}, and the bits that no index needs hold
     * more of the hash, so that few other labels are read on the way to the right one.
     */
    private int[] slots;

    private int crowdedAt;

    Shard(Layout layout, int number, int shardBits) {
        this.layout = layout;
        this.number = number;
        this.shardBits = shardBits;

        this.stride = layout.labelWords;
        this.capacity = shardBits == 0 ? FIRST_ROOM : FIRST_ROOM / 8;
        this.slots = new int[4 * capacity];
        this.crowdedAt = capacity;
        this.labels = new long[][] {new long[capacity * stride]};
        this.links = new long[][] {new long[capacity]};
        this.states = new Object[][] {new Object[layout.packing == null ? capacity : 0]};
    }

    /** Returns the number by which the whole graph knows a node. */
    int nodeOf(int index) {
        return index << shardBits | number;
    }

    /** Returns the array that holds a node's label. */
    long[] page(int index) {
        return labels[index >>> PAGE_BITS];
    }

    /** Returns where in that array the label starts. */
    int offset(int index) {
        return (index & PAGE_MASK) * stride;
    }

    long header(int index) {
        return page(index)[offset(index) + HEADER];
    }

    long score(int index) {
        return page(index)[offset(index) + SCORE];
    }

    int status(int index) {
        return index < firstLabelled ? RETIRED : statusOf(header(index));
    }

    void setStatus(int index, int status) {
        page(index)[offset(index) + HEADER] = (header(index) & ~STATUS) | status;
    }

    void setScore(int index, long score) {
        page(index)[offset(index) + SCORE] = score;
    }

    void setExtra(int index, int extra) {
        page(index)[offset(index) + HEADER] = withExtra(header(index), extra);
    }

    /** Returns the next node with the same key, or {@link #NONE}. */
    int next(int index) {
        return extraOf(header(index));
    }

    long link(int index) {
        return links[index >>> PAGE_BITS][index & PAGE_MASK];
    }

    void renumberParents(IntUnaryOperator numbers) {
        for (int index = 0; index < size; index++) {
            links[index >>> PAGE_BITS][index & PAGE_MASK] =
                    linkOf(numbers.applyAsInt(parentIn(link(index))), (int) link(index));
        }
    }

    /** Returns a node's state, if that is an object and has been neither released nor dropped. */
    @Nullable
    Object state(int index) {
        return layout.packing != null || index < firstLabelled ? null : states[index >>> PAGE_BITS][index & PAGE_MASK];
    }

    /** Keeps a state or, given null, lets go of one. */
    void hold(int index, @Nullable Object state) {
        if (layout.packing == null) {
            @Nullable Object[] page = states[index >>> PAGE_BITS];
            held += (state == null ? 0 : 1) - (page[index & PAGE_MASK] == null ? 0 : 1);
            page[index & PAGE_MASK] = state;
            firstHeld = state == null ? firstHeld : Math.min(firstHeld, index);
        }
    }

    void dropOldestStates(int kept) {
        for (firstHeld = Math.max(firstHeld, firstLabelled); held > kept; firstHeld++) {
            hold(firstHeld, null);
        }
    }

    /** Returns the place of the slot that holds a message's key, or else of the empty one that would. */
    int placeOf(long[] message, int at) {
        return placeOf(extraOf(message[at + HEADER]), message, at);
    }

    private int placeOf(int hash, long[] label, int at) {
        int[] table = slots;
        int mask = table.length - 1;
        int place = hash & mask;
        for (int slot; (slot = table[place]) != 0; place = (place + 1) & mask) {
            int index = (slot & mask) - 1 + firstInTable;
            if (((slot ^ hash) & ~mask) == 0 && layout.haveOneKey(page(index), offset(index), label, at)) {
                return place;
            }
        }
        return layout.byEquals ? placeOfEqual(hash, label, at, null) : place;
    }

    /** Does the same for a key that is packed {@link Layout#byEquals}. Its state is unpacked if it is needed, unless it is given. */
    int placeOfEqual(int hash, long[] label, int at, @Nullable Object given) {
        Packing packing = requireNonNull(layout.packing);
        Object state = given;
        int mask = slots.length - 1;
        int place = hash & mask;
        for (; slots[place] != 0; place = (place + 1) & mask) {
            int index = nodeAt(place);
            if (((slots[place] ^ hash) & ~mask) == 0 && layout.beginAlike(page(index), offset(index), label, at)) {
                state = state != null ? state : packing.unpack(label, at + KEY);
                if (packing.equalsUnpacked(state, page(index), offset(index) + KEY)) {
                    break;
                }
            }
        }
        return place;
    }

    /** Returns the first node whose slot has a hash's bits, or {@link #NONE}. That is nearly always the newest with the hash's key. */
    int guess(int hash) {
        int[] table = slots;
        int mask = table.length - 1;
        int slot;
        for (int place = hash & mask; (slot = table[place]) != 0; place = (place + 1) & mask) {
            if (((slot ^ hash) & ~mask) == 0) {
                return (slot & mask) - 1 + firstInTable;
            }
        }
        return NONE;
    }

    /** Whether a node has a message's key, and as good a score. */
    boolean isAsGood(int index, long[] message, int from) {
        long[] page = page(index);
        int at = offset(index);
        return page[at + SCORE] >= message[from + SCORE] && layout.haveOneKey(page, at, message, from);
    }

    /** Returns the newest node with the key of a place, or {@link #NONE}. */
    int nodeAt(int place) {
        int slot = slots[place];
        return slot == 0 ? NONE : (slot & (slots.length - 1)) - 1 + firstInTable;
    }

    /** Makes a node of a message, as the newest with the key of its place. An unkeyed one needs no place. */
    int add(int place, long[] message, int at, @Nullable Object state, int extra) {
        if (size == capacity) {
            grow();
        }
        int index = size++;
        write(index, message, at, state, extra);
        if ((message[at + HEADER] & UNKEYED) == 0) {
            slots[place] = slotOf(extraOf(message[at + HEADER]), index);
        }
        if (size == crowdedAt) {
            makeTable(slots.length * (slots.length << shardBits < SMALL_TABLE / 2 ? 4 : 2));
        }
        return index;
    }

    /** Gives a node the label, the link and the state of a message. */
    void write(int index, long[] message, int at, @Nullable Object state, int extra) {
        long[] page = page(index);
        int to = offset(index);
        Layout.copy(message, at, page, to, stride);
        page[to + HEADER] = withExtra(message[at + HEADER], extra);
        links[index >>> PAGE_BITS][index & PAGE_MASK] = message[at + layout.link];
        hold(index, state);
    }

    private int slotOf(int hash, int index) {
        return (hash & -slots.length) | (index - firstInTable + 1);
    }

    private int nextCapacity() {
        return capacity > PAGE_MASK ? capacity + PAGE : Math.min(PAGE, capacity * (shardBits == 0 ? 4 : 2));
    }

    private void grow() {
        int room = nextCapacity();
        if (room > Integer.MAX_VALUE >> Math.max(shardBits, SHARD_BITS)) {
            throw new OutOfMemoryError("the graph has more nodes than it can number");
        }
        int page = (room - 1) >>> PAGE_BITS;
        int nodes = Math.min(room, PAGE);
        if (page == labels.length) {
            labels = Arrays.copyOf(labels, 2 * page);
            links = Arrays.copyOf(links, 2 * page);
            states = Arrays.copyOf(states, 2 * page);
        }
        labels[page] = page == 0 ? Arrays.copyOf(labels[0], nodes * stride) : new long[nodes * stride];
        links[page] = page == 0 ? Arrays.copyOf(links[0], nodes) : new long[nodes];
        if (layout.packing == null) {
            states[page] = page == 0 ? Arrays.copyOf(states[0], nodes) : new Object[nodes];
        }
        capacity = room;
    }

    private void makeTable(int length) {
        slots = new int[length];
        crowdedAt = firstInTable + (length < SMALL_TABLE >> shardBits ? length / 4 : length / 8 * 5);
        for (int index = firstInTable; index < size; index++) {
            long[] page = page(index);
            int at = offset(index);
            if ((page[at + HEADER] & UNKEYED) == 0) {
                int hash = layout.hash(page, at);
                slots[placeOf(hash, page, at)] = slotOf(hash, index);
            }
        }
    }

    /** Empties the table, and lets go of the labels that are older than those in it. Their links stay, for paths. */
    void forget() {
        for (int index = firstLabelled; index < firstInTable && held > 0; index++) {
            hold(index, null);
        }
        for (int page = firstLabelled >>> PAGE_BITS; page < firstInTable >>> PAGE_BITS; page++) {
            labels[page] = new long[0];
            states[page] = new Object[0];
        }
        // The table keeps its size while the layers do.
        boolean roomy = size - firstInTable < slots.length / 8 && slots.length > FIRST_ROOM;
        firstLabelled = firstInTable;
        firstInTable = size;
        makeTable(roomy ? slots.length / 2 : slots.length);
    }

    /** Returns the nodes that have been made since the table was last emptied. */
    int sizeOfTable() {
        return size - firstInTable;
    }

    /** Returns the nodes that have lost their labels. */
    int forgotten() {
        return firstLabelled;
    }

    /** Returns the first slot that a look-up of a hash reads. */
    int firstSlot(int hash) {
        return slots[hash & (slots.length - 1)];
    }

    /** Returns the bytes that it will take, its states aside, once it has so many more nodes. */
    long bytesAfter(int more) {
        long nodes = size + more > capacity ? Math.max(nextCapacity(), size + more) : capacity;
        long labelBytes = (long) stride * Long.BYTES + (layout.packing == null ? StateSize.REFERENCE_BYTES : 0);
        return nodes * Long.BYTES
                + (nodes - (firstLabelled & ~PAGE_MASK)) * labelBytes
                + (size + more >= crowdedAt ? 2L : 1L) * slots.length * Integer.BYTES;
    }
}
