package dev.forkbound.core.internal.store;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.internal.parallel.Counters;
import dev.forkbound.core.internal.parallel.Trace;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Puts one worker's new states in the store, the cache and the frontier. It holds a few back and looks them up together,
 * because in a large store most of a node's time is spent waiting for memory.
 *
 * @param <S> a position in the puzzle
 */
final class NodeWriter<S> {
    private static final int BATCH = 64;

    private final NodeStore store;
    private final @Nullable PathCounts paths;
    private final StateCache<S> cache;
    private final Frontier frontier;
    private final Counters counters;
    private int nextNode;
    private int blockEnd;

    // The states that wait.
    private final Label[] labels = new Label[BATCH];
    private final int[] parents = new int[BATCH];
    private final int[] moves = new int[BATCH];
    private final long[] bounds = new long[BATCH];
    private final long[] scratch = new long[2 * BATCH];
    private int waiting;

    /** The states that wait, and after those, dead ones to serve as spares. */
    private @Nullable Object[] states = new Object[2 * BATCH];

    private int spares;

    NodeWriter(SharedNodes shared, StateCache<S> cache, Frontier frontier, Counters counters) {
        this.store = shared.store;
        this.paths = shared.paths;
        this.cache = cache;
        this.frontier = frontier;
        this.counters = counters;
        Arrays.setAll(labels, i -> new Label(store.resources()));
    }

    /** Returns the label to fill for the next state. */
    Label label() {
        return labels[waiting];
    }

    /** Takes a state whose label has been filled. */
    void hold(S state, int parent, int move, long bound) {
        states[waiting] = state;
        parents[waiting] = parent;
        moves[waiting] = move;
        bounds[waiting] = bound;
        waiting++;
    }

    /** Whether so many states wait that they must be flushed. */
    boolean isFull() {
        return waiting >= Math.min(BATCH, cache.capacity());
    }

    /** Stores and opens the states that wait, unless they are covered.  */
    @SuppressWarnings("unchecked") // Only states are held.
    void flush(@Nullable Trace trace) {
        int count = waiting;
        waiting = 0;
        store.prefetch(labels, count, scratch);
        for (int i = 0; i < count; i++) {
            S state = (S) requireNonNull(states[i]);
            Label label = labels[i];
            int node = add(label, parents[i], moves[i]);
            if (node != NodeStore.NONE) {
                cache.put(node, state);
                frontier.add(node, bounds[i], label);
            } else {
                recycle(state);
                counters.duplicates++;
                if (trace != null) {
                    trace.count(Trace.DUPLICATE, label.depth);
                }
            }
        }
    }

    /** Stores a label and its link at once, and returns its node, or none if it is covered. */
    int add(Label label, int parent, int move) {
        int node = freeNode();
        if (!label.hasKey) {
            store.addUnkeyed(node, label);
        } else {
            int known = store.add(node, label);
            if (known != NodeStore.NONE) {
                if (paths != null) {
                    paths.merge(known, label);
                }
                return NodeStore.NONE;
            }
        }
        if (paths != null) {
            paths.addCarry(node, label.carry);
        }
        return addLink(parent, move);
    }

    /** Stores a node with no label, which serves only as the way to others. */
    int addLink(int parent, int move) {
        store.link(freeNode(), parent, move);
        return nextNode++;
    }

    private int freeNode() {
        if (nextNode == blockEnd) {
            int block = store.arrays.takeBlock();
            cache.open(block);
            nextNode = block << NodeStore.BLOCK_BITS;
            blockEnd = nextNode + NodeStore.BLOCK;
            // Storing a new object in an old array costs a memory fence in G1's write barrier, so this one is kept
            // young.
            states = states.clone();
        }
        return nextNode;
    }

    /** Leaves the rest of its block unused, so that the next node lies beyond all that there are. */
    void closeBlock() {
        nextNode = blockEnd;
    }

    /** Keeps a dead state as a spare, if there is room. */
    void recycle(S state) {
        if (spares < Math.min(BATCH, cache.capacity())) {
            states[BATCH + spares++] = state;
        }
    }

    @SuppressWarnings("unchecked") // As above.
    @Nullable
    S takeSpare() {
        return spares == 0 ? null : (S) states[BATCH + --spares];
    }
}
