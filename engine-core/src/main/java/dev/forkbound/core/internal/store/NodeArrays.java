package dev.forkbound.core.internal.store;

import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The memory behind a {@link NodeStore}: links and labels, in chunks that are added between steps.
 *
 * <p>The first chunk grows by copying, so a small search takes little. Later ones are large enough for the collector to
 * leave where they are. The last block of each is left out, because an array's header would otherwise push it just past a
 * whole number of the heap's regions.
 */
final class NodeArrays {
    private static final int FEWEST_CHUNK_BITS = 10;
    private static final int MOST_CHUNK_BITS = 19;

    /** A chunk takes at most about one part in this many of the budget. */
    private static final int CHUNKS_IN_BUDGET = 12;

    /** With an array's header these words make 32 bytes, so that a label of that size lies in one cache line. */
    private static final int PADDING = 2;

    private final int stride;
    private final int chunkBits;
    private final int chunkMask;
    private final int chunkNodes;
    private final AtomicInteger nextBlock = new AtomicInteger(1);
    private long[][] links = {{}};
    private long[][] labels = {{}};
    private long bytes;

    NodeArrays(int stride, long budgetBytes) {
        long nodes = Math.max(1, budgetBytes / CHUNKS_IN_BUDGET / (Long.BYTES * (stride + 1L)));
        int fitsAnArray = Integer.numberOfLeadingZeros(stride) - 2;
        this.stride = stride;
        this.chunkBits = Math.max(
                FEWEST_CHUNK_BITS, Ints.min(LongMath.log2(nodes, RoundingMode.FLOOR), MOST_CHUNK_BITS, fitsAnArray));
        this.chunkMask = (1 << chunkBits) - 1;
        this.chunkNodes = (1 << chunkBits) - NodeStore.BLOCK;
    }

    long link(int node) {
        return links[node >>> chunkBits][node & chunkMask];
    }

    void setLink(int node, long link) {
        links[node >>> chunkBits][node & chunkMask] = link;
    }

    /** Returns the array that holds a node's label. */
    long[] labels(int node) {
        return labels[node >>> chunkBits];
    }

    /** Returns where in that array the label starts. */
    int offset(int node) {
        return (node & chunkMask) * stride + PADDING;
    }

    /** Gives the caller a block of nodes, for which {@link #growTo} has made room. */
    int takeBlock() {
        int block;
        do {
            block = nextBlock.getAndIncrement();
        } while (!exists(block));
        return block;
    }

    /** Whether a block is not one of those that are left out. */
    boolean exists(int block) {
        return (block << NodeStore.BLOCK_BITS & chunkMask) < chunkNodes;
    }

    /** Returns the number after the last block that was taken. */
    int blocks() {
        return nextBlock.get();
    }

    /** Returns the number after the last node, once so many more blocks have been taken. */
    long endAfter(long moreBlocks) {
        long leftOut = 1 + moreBlocks / (chunkNodes >> NodeStore.BLOCK_BITS);
        return (blocks() + moreBlocks + leftOut) << NodeStore.BLOCK_BITS;
    }

    /** Returns the bytes that {@link #growTo} would allocate. */
    long bytesToGrowTo(long end) {
        long first = firstChunkFor(end) > links[0].length ? firstChunkFor(end) : 0;
        long more = Math.max(0, chunksFor(end) - links.length) * chunkNodes;
        return (first + more) * (stride + 1) * Long.BYTES;
    }

    /**
     * Makes room for the nodes before {@code end}, between steps. Clearing fresh memory is slow, so it is left to the job that
     * this returns, which several threads may run. It returns null if there is nothing to clear.
     */
    @Nullable
    Runnable growTo(int end) {
        int first = firstChunkFor(end);
        if (first > links[0].length) {
            labels[0] = Arrays.copyOf(labels[0], first * stride + PADDING);
            bytes += (long) (first - links[0].length) * (stride + 1) * Long.BYTES;
            links[0] = Arrays.copyOf(links[0], first);
        }
        int chunks = (int) chunksFor(end);
        if (chunks <= links.length) {
            return null;
        }
        AtomicInteger next = new AtomicInteger(links.length);
        bytes += (long) (chunks - links.length) * chunkNodes * (stride + 1) * Long.BYTES;
        labels = Arrays.copyOf(labels, chunks);
        links = Arrays.copyOf(links, chunks);
        return () -> {
            for (int chunk; (chunk = next.getAndIncrement()) < chunks; ) {
                labels[chunk] = new long[chunkNodes * stride + PADDING];
                links[chunk] = new long[chunkNodes];
            }
        };
    }

    /** Returns the nodes in one chunk. */
    int chunkNodes() {
        return chunkNodes;
    }

    private int firstChunkFor(long end) {
        return (int) Math.min(chunkNodes, LongMath.ceilingPowerOfTwo(end));
    }

    private long chunksFor(long end) {
        return ((end - 1) >> chunkBits) + 1;
    }

    long bytes() {
        return bytes;
    }

    /** Lets go of the whole chunks of labels before a block. The first chunk stays, for node 0. */
    void dropLabelsBefore(int block) {
        for (int chunk = (block << NodeStore.BLOCK_BITS >>> chunkBits) - 1;
                chunk > 0 && labels[chunk].length > 0;
                chunk--) {
            labels[chunk] = new long[0];
            bytes -= (long) chunkNodes * stride * Long.BYTES;
        }
    }
}
