package dev.forkbound.core.internal.store;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.LongStream;

/**
 * A store as a checkpoint holds it: a tree of moves in preorder, as docs/checkpoints.md lays it out. Labels are left out
 * and made again by replay, because a puzzle's keys need mean the same only within one process.
 */
final class NodeImage {
    /** What writing an image takes for each node of the store. */
    static final int WORKING_BYTES = 1 + 2 * Integer.BYTES;

    /** A node that has been expanded. The state 0 marks a node that is only on the way to others. */
    private static final int CLOSED = 1;

    private static final int OPEN = 2;

    /** An open node, some of whose moves have been made. */
    private static final int PARTIAL = 3;

    private static final int KIND_BITS = 2;
    private static final int NODES_PER_BATCH = 32;

    private final NodeStore store;

    // By node. One that is in no list of children is left out of the image.
    private final byte[] kinds;
    private final int[] firstChild;
    private final int[] nextSibling;
    private final BitSet included = new BitSet();
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private NodeImage(NodeStore store) {
        int nodes = store.arrays.blocks() << NodeStore.BLOCK_BITS;
        this.store = store;
        this.kinds = new byte[nodes];
        this.firstChild = new int[nodes];
        this.nextSibling = new int[nodes];
    }

    static byte[] write(SharedNodes shared, StoreWorkers workers, boolean withClosedNodes) {
        NodeStore store = shared.store;
        NodeImage image = new NodeImage(store);
        for (int node = NodeStore.BLOCK; withClosedNodes && node < image.kinds.length; node++) {
            if (store.arrays.exists(node >> NodeStore.BLOCK_BITS) && store.isInTable(node)) {
                image.include(node, CLOSED);
            }
        }
        // Open nodes are sorted with their places in the list of bounds, to be looked up in the order of the tree.
        int count = Math.toIntExact(workers.sum(worker -> worker.frontier.size()));
        LongStream.Builder places = LongStream.builder();
        long[] bounds = new long[count];
        int[] next = {0};
        for (StoreWorker<?> worker : workers) {
            worker.frontier.forEach((entry, bound) -> {
                int node = Frontier.nodeOf(entry);
                if (store.isLive(node)) {
                    image.include(node, entry < 0 ? PARTIAL : OPEN);
                    places.add((long) node << 32 | next[0]);
                    bounds[next[0]++] = bound;
                }
            });
        }
        long[] sorted = places.build().sorted().toArray();
        image.writeTree(node -> bounds[(int) sorted[insertionPoint(sorted, (long) node << 32)]], shared);
        return image.out.toByteArray();
    }

    private static int insertionPoint(long[] sorted, long value) {
        int found = Arrays.binarySearch(sorted, value);
        return found < 0 ? ~found : found;
    }

    private void include(int node, int kind) {
        kinds[node] = (byte) kind;
        for (int at = node; at != NodeStore.NONE && !included.get(at); at = store.parent(at)) {
            included.set(at);
        }
    }

    private void writeTree(IntToLongFunction bounds, SharedNodes shared) {
        for (int node = included.length() - 1; node > 0; node = included.previousSetBit(node - 1)) {
            nextSibling[node] = firstChild[store.parent(node)];
            firstChild[store.parent(node)] = node;
        }
        long lastBound = 0;
        long levelsUp = 0;
        for (int node = firstChild[NodeStore.NONE]; node != NodeStore.NONE; ) {
            writeNumber(levelsUp << KIND_BITS | kinds[node]);
            writeNumber(store.move(node));
            if (kinds[node] >= OPEN) {
                writeNumber(bounds.applyAsLong(node) - lastBound);
                lastBound = bounds.applyAsLong(node);
            }
            if (kinds[node] == PARTIAL) {
                writeNumber(requireNonNull(shared.resumeRanks.get(node)));
            }
            if (kinds[node] >= OPEN && shared.paths != null) {
                byte[] count = shared.paths.count(node).toByteArray();
                writeNumber(count.length);
                out.writeBytes(count);
            }
            int next = firstChild[node];
            for (levelsUp = 0; next == NodeStore.NONE && node != NodeStore.NONE; node = store.parent(node)) {
                next = nextSibling[node];
                levelsUp++;
            }
            node = next;
        }
    }

    /** Returns how many nodes an image holds, and how many of them are open. It must not be that of a count. */
    static long[] countNodes(byte[] image) {
        long[] nodes = new long[2];
        for (ByteBuffer in = ByteBuffer.wrap(image); in.hasRemaining(); nodes[0]++) {
            int kind = (int) readNumber(in) & ((1 << KIND_BITS) - 1);
            nodes[1] += kind >= OPEN ? 1 : 0;
            // Its move, its bound if it is open, and the place of its next move if it is partly expanded.
            for (int numbers = Math.max(1, kind); numbers > 0; numbers--) {
                readNumber(in);
            }
        }
        return nodes;
    }

    /**
     * Gives a worker the closed nodes of an image and a range of its open ones, with the links that lead to them. It stops early
     * if {@code room} cannot be made for so many more.
     */
    static void read(byte[] image, long first, long end, boolean counts, StoreWorker<?> worker, IntPredicate room) {
        ByteBuffer in = ByteBuffer.wrap(image);
        int[] moves = new int[NODES_PER_BATCH];
        // The node at each depth is one place on, after none. Only the first few of the path have been stored.
        int[] nodes = new int[moves.length + 1];
        int stored = 0;
        int depth = -1;
        long bound = 0;
        for (long open = 0, credit = 0; in.hasRemaining() && open < end; ) {
            long head = readNumber(in);
            int kind = (int) head & ((1 << KIND_BITS) - 1);
            depth += 1 - (int) (head >> KIND_BITS);
            moves = Ints.ensureCapacity(moves, depth + 1, depth);
            nodes = Ints.ensureCapacity(nodes, depth + 2, depth);
            moves[depth] = (int) readNumber(in);
            stored = Math.min(stored, depth);
            bound += kind >= OPEN ? readNumber(in) : 0;
            int progress = kind == PARTIAL ? (int) readNumber(in) : kind == OPEN ? 0 : -1;
            BigInteger count = kind >= OPEN && counts ? readCount(in) : null;
            if (kind == CLOSED || (kind >= OPEN && open++ >= first)) {
                int needed = depth + 1 - stored;
                if (credit < needed && !room.test(needed + NODES_PER_BATCH)) {
                    return;
                }
                credit = credit < needed ? NODES_PER_BATCH : credit - needed;
                for (; stored < depth; stored++) {
                    nodes[stored + 1] = worker.writer.addLink(nodes[stored], moves[stored]);
                }
                nodes[++stored] = worker.restore(nodes[depth], moves[depth], depth, bound, progress, count);
            }
        }
    }

    private static BigInteger readCount(ByteBuffer in) {
        byte[] bytes = new byte[(int) readNumber(in)];
        in.get(bytes);
        return new BigInteger(bytes);
    }

    /** Seven bits a byte, lowest first, with the sign moved to the lowest bit. */
    private void writeNumber(long number) {
        long bits = number << 1 ^ number >> 63;
        for (; (bits & ~0x7FL) != 0; bits >>>= 7) {
            out.write((int) bits | 0x80);
        }
        out.write((int) bits);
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
