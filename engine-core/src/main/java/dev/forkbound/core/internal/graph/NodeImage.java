package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.CLOSED;
import static dev.forkbound.core.internal.graph.Layout.OPEN;
import static dev.forkbound.core.internal.graph.Layout.PARTIAL;
import static dev.forkbound.core.internal.graph.Layout.RETIRED;
import static dev.forkbound.core.internal.graph.Layout.STATUS;
import static dev.forkbound.core.internal.graph.Layout.linkOf;
import static dev.forkbound.core.internal.graph.Layout.parentIn;
import static dev.forkbound.core.internal.graph.Shard.NONE;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.forkbound.core.internal.spi.work.Scores;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/**
 * A graph as a checkpoint holds it: a tree of moves in preorder, as docs/checkpoints.md lays it out. Labels are left out and made again
 * by replay, because a puzzle's keys need mean the same only within one process.
 */
@SuppressWarnings("ArrayRecordComponent") // Images are never compared, and are too large to copy.
public record NodeImage(byte[] bytes, Form form) {
    /** What writing an image takes for each node of the graph. */
    static final int WORKING_BYTES = 1 + 2 * Integer.BYTES;

    private static final int STATUS_BITS = 2;

    /** What an image says of a node beyond its move. */
    public enum Form {
        /** An open node has its bound. */
        BOUNDS,
        /** It has its paths too. */
        PATHS,
        /** Any node but a retired one has the moves that it awaits and its paths, and a partial one the paths that it is passing on. */
        FOLD
    }

    /** One node of an image. The same object serves for the next. */
    static final class Entry {
        int status;
        int depth;

        /** The moves from its root, by depth. */
        int[] moves = {};

        /** How many of the nodes on its path lie on that of the last node that was handed out. */
        int sharedDepth;

        long bound;

        /** If it is partial, that of its next move. */
        int rank;

        int awaited;
        BigInteger paths = BigInteger.ZERO;
        BigInteger pathsPassing = BigInteger.ZERO;
    }

    /** Says what is to be written of a node. */
    interface Source {
        /** Fills in an entry that has its status, its bound and its rank. */
        void describe(int node, Entry entry);
    }

    /**
     * Writes the nodes in some frontiers as open, and the way to them.
     *
     * @param closed picks the other nodes to write
     */
    static NodeImage of(Graph graph, Form form, List<Frontier> frontiers, IntPredicate closed, Source source) {
        IntUnaryOperator ordinals = graph.ordinals();
        byte[] statuses = new byte[Math.toIntExact(graph.size())];
        graph.forEach(node -> statuses[ordinals.applyAsInt(node)] =
                (byte) (graph.status(node) != RETIRED && closed.test(node) ? CLOSED : RETIRED));
        // Open nodes are sorted with their places in the list of bounds, to be looked up in the order of the tree.
        long[] bounds = new long
                [Math.toIntExact(frontiers.stream().mapToLong(Frontier::size).sum())];
        long[] places = new long[bounds.length];
        int[] count = {0};
        for (Frontier frontier : frontiers) {
            frontier.forEach((node, bound, tie) -> {
                if (graph.status(node) >= OPEN) {
                    statuses[ordinals.applyAsInt(node)] = (byte) graph.status(node);
                    places[count[0]] = linkOf(node, count[0]);
                    bounds[count[0]++] = bound;
                }
            });
        }
        Arrays.sort(places, 0, count[0]);
        Writer writer = new Writer(graph, form, ordinals, statuses);
        writer.writeTree((node, entry) -> {
            // A node that has been improved has several entries, of which the best is true.
            int found = Arrays.binarySearch(places, 0, entry.status >= OPEN ? count[0] : 0, linkOf(node, 0));
            entry.bound = Scores.LOWEST;
            for (int i = found < 0 ? ~found : found; i < count[0] && parentIn(places[i]) == node; i++) {
                entry.bound = Math.max(entry.bound, bounds[(int) places[i]]);
            }
            entry.rank = entry.status == PARTIAL
                    ? requireNonNull(graph.partials.get(node)).rank()
                    : 0;
            source.describe(node, entry);
        });
        return new NodeImage(writer.out.toByteArray(), form);
    }

    private static final class Writer {
        final ByteArrayOutputStream out = new ByteArrayOutputStream();

        private final Graph graph;
        private final Form form;
        private final IntUnaryOperator ordinals;

        // By ordinal. A node that is in no list of children is left out.
        private final byte[] statuses;
        private final int[] firstChild;
        private final int[] nextSibling;
        private int firstRoot = NONE;
        private long lastBound;

        Writer(Graph graph, Form form, IntUnaryOperator ordinals, byte[] statuses) {
            this.graph = graph;
            this.form = form;
            this.ordinals = ordinals;
            this.statuses = statuses;
            this.firstChild = new int[statuses.length];
            this.nextSibling = new int[statuses.length];
        }

        private void linkChildren() {
            BitSet included = new BitSet();
            graph.forEach(node -> {
                for (int at = statuses[ordinals.applyAsInt(node)] == RETIRED ? NONE : node;
                        at != NONE && !included.get(ordinals.applyAsInt(at));
                        at = graph.parent(at)) {
                    included.set(ordinals.applyAsInt(at));
                }
            });
            Arrays.fill(firstChild, NONE);
            for (Shard shard : graph.shards) {
                for (int index = shard.size - 1; index >= 0; index--) {
                    int node = shard.nodeOf(index);
                    int parent = graph.parent(node);
                    if (included.get(ordinals.applyAsInt(node)) && parent == NONE) {
                        nextSibling[ordinals.applyAsInt(node)] = firstRoot;
                        firstRoot = node;
                    } else if (included.get(ordinals.applyAsInt(node))) {
                        nextSibling[ordinals.applyAsInt(node)] = firstChild[ordinals.applyAsInt(parent)];
                        firstChild[ordinals.applyAsInt(parent)] = node;
                    }
                }
            }
        }

        void writeTree(Source source) {
            linkChildren();
            Entry entry = new Entry();
            long levelsUp = 0;
            for (int node = firstRoot; node != NONE; ) {
                entry.status = statuses[ordinals.applyAsInt(node)];
                writeNumber(levelsUp << STATUS_BITS | entry.status);
                int move = (int) graph.link(node);
                writeNumber(move);
                if (entry.status != RETIRED) {
                    source.describe(node, entry);
                    write(entry);
                }
                int next = firstChild[ordinals.applyAsInt(node)];
                for (levelsUp = 0; next == NONE && node != NONE; node = graph.parent(node)) {
                    next = nextSibling[ordinals.applyAsInt(node)];
                    levelsUp++;
                }
                node = next;
            }
        }

        private void write(Entry entry) {
            if (entry.status >= OPEN) {
                writeNumber(entry.bound - lastBound);
                lastBound = entry.bound;
            }
            if (entry.status == PARTIAL) {
                writeNumber(entry.rank + 1L);
            }
            if (form == Form.FOLD || (form == Form.PATHS && entry.status >= OPEN)) {
                writeCount(form == Form.PATHS && entry.status == PARTIAL ? entry.pathsPassing : entry.paths);
            }
            if (form == Form.FOLD) {
                writeNumber(entry.awaited);
            }
            if (form == Form.FOLD && entry.status == PARTIAL) {
                writeCount(entry.pathsPassing);
            }
        }

        private void writeCount(BigInteger count) {
            byte[] digits = count.toByteArray();
            writeNumber(digits.length);
            out.writeBytes(digits);
        }

        /** Seven bits a byte, lowest first, with the sign moved to the lowest bit. */
        private void writeNumber(long number) {
            long bits = number << 1 ^ number >> 63;
            for (; (bits & ~0x7FL) != 0; bits >>>= 7) {
                out.write((int) bits | 0x80);
            }
            out.write((int) bits);
        }
    }

    /**
     * Hands out the closed nodes and a range of the open ones, numbered from 0, until one is refused.
     *
     * @return whether none was
     */
    boolean read(long first, long end, Predicate<Entry> reader) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        Entry entry = new Entry();
        entry.depth = -1;
        for (long open = 0; in.hasRemaining() && open < end; ) {
            long head = readNumber(in);
            int status = (int) head & STATUS;
            entry.status = status;
            entry.depth += 1 - (int) (head >> STATUS_BITS);
            entry.sharedDepth = Math.min(entry.sharedDepth, entry.depth);
            entry.moves = Ints.ensureCapacity(entry.moves, entry.depth + 1, entry.depth);
            entry.moves[entry.depth] = (int) readNumber(in);
            entry.bound += status >= OPEN ? readNumber(in) : 0;
            entry.rank = status == PARTIAL ? (int) readNumber(in) - 1 : 0;
            boolean folded = form == Form.FOLD && status != RETIRED;
            entry.paths = folded || (form == Form.PATHS && status >= OPEN) ? readCount(in) : BigInteger.ZERO;
            entry.awaited = folded ? (int) readNumber(in) : 0;
            entry.pathsPassing = folded && status == PARTIAL ? readCount(in) : entry.paths;
            entry.paths = !folded && status == PARTIAL ? BigInteger.ZERO : entry.paths;
            if (status == CLOSED || (status >= OPEN && open++ >= first)) {
                if (!reader.test(entry)) {
                    return false;
                }
                entry.sharedDepth = entry.depth + 1;
            }
        }
        return true;
    }

    private static BigInteger readCount(ByteBuffer in) {
        byte[] digits = new byte[(int) readNumber(in)];
        in.get(digits);
        return new BigInteger(digits);
    }

    private static long readNumber(ByteBuffer in) {
        long bits = 0;
        for (int shift = 0, next = -1; next < 0; shift += 7) {
            next = in.get();
            bits |= (next & 0x7FL) << shift;
        }
        return bits >>> 1 ^ -(bits & 1);
    }
}
