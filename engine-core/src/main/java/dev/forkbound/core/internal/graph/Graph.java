package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.BACKWARD;
import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.RETIRED;
import static dev.forkbound.core.internal.graph.Layout.SCORE;
import static dev.forkbound.core.internal.graph.Layout.SHARD_BITS;
import static dev.forkbound.core.internal.graph.Layout.UNKEYED;
import static dev.forkbound.core.internal.graph.Layout.extraOf;
import static dev.forkbound.core.internal.graph.Layout.parentIn;
import static dev.forkbound.core.internal.graph.Shard.NONE;

import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of a search, dealt to shards by their hashes. A node is an int: its index in its shard, above the shard's number.
 *
 * <p>A graph begins as one shard that holds every state as an object, which keeps a small search cheap. Once it is large it is {@link
 * #relay laid out anew}, in as many shards whatever the threads, and packed if its states allow that.
 */
final class Graph {
    static final int SHARDS = 1 << SHARD_BITS;

    /** Where a node's expansion was cut short: the rank of its next move, and the score that its moves go on from. */
    record Partial(int rank, long score) {}

    /** Writes a node's key for another layout, and returns its state, or null if that does not fit. */
    interface Rekeying {
        @Nullable
        Object write(int node, long[] message);
    }

    Layout layout;
    Shard[] shards;
    Map<Integer, Partial> partials = new ConcurrentHashMap<>();

    /** Whether the header's extra half chains the labels of one key. If not, a key has one node. */
    private final boolean chains;

    private int shardBits;
    private int linksAdded;

    Graph(Layout layout, boolean chains) {
        this(layout, chains, 0);
    }

    private Graph(Layout layout, boolean chains, int shardBits) {
        this.layout = layout;
        this.chains = chains;
        this.shardBits = shardBits;
        this.shards = new Shard[1 << shardBits];
        clear();
    }

    /** Drops all nodes. */
    void clear() {
        Arrays.setAll(shards, number -> new Shard(layout, number, shardBits));
        partials.clear();
    }

    boolean isSharded() {
        return shardBits > 0;
    }

    Shard shardOf(int node) {
        return shards[node & (shards.length - 1)];
    }

    int indexOf(int node) {
        return node >>> shardBits;
    }

    /** Returns the shard that a sealed message is for. */
    Shard shardFor(long[] message, int at) {
        return shardOf(Layout.shardOf(extraOf(message[at + HEADER])));
    }

    long link(int node) {
        return shardOf(node).link(indexOf(node));
    }

    int parent(int node) {
        return parentIn(link(node));
    }

    int status(int node) {
        return shardOf(node).status(indexOf(node));
    }

    long header(int node) {
        return shardOf(node).header(indexOf(node));
    }

    long score(int node) {
        return shardOf(node).score(indexOf(node));
    }

    /** Returns a sealed copy of a node's label. */
    long[] labelOf(int node) {
        Shard shard = shardOf(node);
        int at = shard.offset(indexOf(node));
        long[] label = Arrays.copyOfRange(shard.page(indexOf(node)), at, at + layout.labelWords);
        layout.seal(label, 0);
        return label;
    }

    /** Whether a node, or an older one with its key, covers a label. It covers {@code strictly} if it is better in score or in a resource. */
    boolean covers(int newest, long[] label, boolean strictly) {
        for (int node = newest; node != NONE; node = next(node)) {
            long[] page = shardOf(node).page(indexOf(node));
            int at = shardOf(node).offset(indexOf(node));
            if ((page[at + HEADER] & BACKWARD) == 0
                    && layout.covers(page, at, label, 0)
                    && !(strictly
                            && page[at + SCORE] == label[SCORE]
                            && layout.haveSameResources(page, at, label, 0))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the newest node with a sealed message's key, or {@code NONE}. */
    int find(long[] message) {
        Shard shard = shardFor(message, 0);
        int index = (message[HEADER] & UNKEYED) == 0 ? shard.nodeAt(shard.placeOf(message, 0)) : NONE;
        return index == NONE ? NONE : shard.nodeOf(index);
    }

    /** Returns the next older node with the same key, or {@code NONE}. It may be retired. */
    int next(int node) {
        int index = chains ? shardOf(node).next(indexOf(node)) : NONE;
        return index == NONE ? NONE : shardOf(node).nodeOf(index);
    }

    /** Makes a node of a sealed message, whatever labels its key has. Unless those are chained, the extra half of its header is given. */
    int enter(long[] message, @Nullable Object state, int extra) {
        Shard shard = shardFor(message, 0);
        int place = shard.placeOf(message, 0);
        return shard.nodeOf(shard.add(place, message, 0, state, chains ? shard.nodeAt(place) : extra));
    }

    /** Makes a node that serves only as the way to others. */
    int addLink(long link) {
        long[] message = new long[layout.messageWords];
        message[HEADER] = UNKEYED | RETIRED;
        message[layout.link] = link;
        Shard shard = shardOf(linksAdded++);
        return shard.nodeOf(shard.add(NONE, message, 0, null, NONE));
    }

    /**
     * Reads the first slot for each of so many sealed messages, and returns a sum that means nothing. Java has no prefetch, but a tight loop
     * of loads that nothing waits for does as well: their cache misses overlap.
     */
    long touchSlots(long[] messages, int from, int count) {
        long sum = 0;
        for (int at = from, step = layout.messageWords, end = from + count * step; at < end; at += step) {
            sum += shardFor(messages, at).firstSlot(extraOf(messages[at + HEADER]));
        }
        return sum;
    }

    /** Does the same for both ends of some nodes' labels, unless those have been forgotten. */
    long touchLabels(int[] nodes, int from, int end) {
        long sum = 0;
        for (int i = from; i < end; i++) {
            Shard shard = shardOf(nodes[i]);
            long[] page = shard.page(indexOf(nodes[i]));
            int at = shard.offset(indexOf(nodes[i]));
            sum += at < page.length ? page[at] + page[at + layout.labelWords - 1] : 0;
        }
        return sum;
    }

    /** Does the same for their states. */
    long touchStates(int[] nodes, int from, int end) {
        long sum = 0;
        for (int i = from; i < end && layout.packing == null; i++) {
            sum += shardOf(nodes[i]).state(indexOf(nodes[i])) instanceof Shard ? 1 : 0;
        }
        return sum;
    }

    long sum(ToLongFunction<Shard> figure) {
        long sum = 0;
        for (Shard shard : shards) {
            sum += figure.applyAsLong(shard);
        }
        return sum;
    }

    long size() {
        return sum(shard -> shard.size);
    }

    /** Visits the nodes of each shard in the order in which they were made. */
    void forEach(IntConsumer action) {
        for (Shard shard : shards) {
            for (int index = 0; index < shard.size; index++) {
                action.accept(shard.nodeOf(index));
            }
        }
    }

    /** Returns what numbers today's nodes from 0 with no gaps, in the order of {@link #forEach}. */
    IntUnaryOperator ordinals() {
        int[] first = new int[shards.length];
        for (int number = 1; number < first.length; number++) {
            first[number] = first[number - 1] + shards[number - 1].size;
        }
        int bits = shardBits;
        return node -> first[node & (first.length - 1)] + (node >>> bits);
    }

    /** Returns the links of the nodes on the way to the end of a link, and then that link. The first leads to a root. */
    long[] linksTo(long last) {
        int length = 1;
        for (int node = parentIn(last); node != NONE; node = parent(node)) {
            length++;
        }
        long[] links = new long[length];
        links[length - 1] = last;
        for (int i = length - 1; i > 0; i--) {
            links[i - 1] = link(parentIn(links[i]));
        }
        return links;
    }

    /** Returns the moves to the end of a link. The codes of a state space are its ranks, and other moves are given none. */
    MovePath pathTo(long last, boolean ranked) {
        long[] links = linksTo(last);
        MovePath path = MovePath.START;
        for (int i = 1; i < links.length; i++) {
            path = path.then((int) links[i], ranked ? (int) links[i] : 0);
        }
        return path;
    }

    /**
     * Deals all nodes to new shards, and returns what gives each node's new number. If a state does not fit, it changes nothing and returns
     * null.
     *
     * @param rekeying null if the keys stay as they are
     */
    @Nullable
    IntUnaryOperator relay(Layout next, @Nullable Rekeying rekeying) {
        Graph copy = new Graph(next, chains, SHARD_BITS);
        IntUnaryOperator ordinals = ordinals();
        int[] numbers = new int[Math.toIntExact(size())];
        long[] message = new long[next.messageWords];
        boolean[] fits = {true};
        forEach(node -> {
            int number = status(node) == RETIRED ? copy.addLink(link(node)) : copyTo(copy, node, message, rekeying);
            numbers[ordinals.applyAsInt(node)] = number;
            fits[0] &= number != NONE;
        });
        if (!fits[0]) {
            return null;
        }
        IntUnaryOperator renumbering = node -> node == NONE ? NONE : numbers[ordinals.applyAsInt(node)];
        for (Shard shard : copy.shards) {
            shard.renumberParents(renumbering);
        }
        partials.forEach((node, partial) -> copy.partials.put(renumbering.applyAsInt(node), partial));
        layout = next;
        shards = copy.shards;
        shardBits = copy.shardBits;
        partials = copy.partials;
        return renumbering;
    }

    private int copyTo(Graph copy, int node, long[] message, @Nullable Rekeying rekeying) {
        Shard shard = shardOf(node);
        long[] page = shard.page(indexOf(node));
        int at = shard.offset(indexOf(node));
        Object state = shard.state(indexOf(node));
        if (rekeying == null) {
            System.arraycopy(page, at, message, 0, layout.labelWords);
        } else if ((state = rekeying.write(node, message)) == null) {
            return NONE;
        }
        // Only the states of a space are packed, and those have no resources.
        message[HEADER] = page[at + HEADER];
        message[SCORE] = page[at + SCORE];
        message[copy.layout.link] = link(node);
        copy.layout.seal(message, 0);
        return copy.enter(message, state, extraOf(page[at + HEADER]));
    }
}
