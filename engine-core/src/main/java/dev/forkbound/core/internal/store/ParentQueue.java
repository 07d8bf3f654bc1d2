package dev.forkbound.core.internal.store;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The next few nodes that one worker will expand. It takes several from the frontier at once, so that the cache misses on
 * their labels and states overlap. If a child should go before the rest, they are put back and fewer are taken next time.
 *
 * @param <S> a position in the puzzle
 */
final class ParentQueue<S> {
    private static final int BATCH = 16;
    private static final int BATCHES_BETWEEN_COPIES = 64;

    private final SharedNodes shared;
    private final StateCache<S> cache;
    private final Frontier frontier;
    private final int[] entries = new int[BATCH];
    private final long[] bounds = new long[BATCH];
    private final int[] depths = new int[BATCH];
    private @Nullable Object[] states = new Object[BATCH];
    private int batches;
    private int at;
    private int count;
    private int size = 1;
    private boolean overtaken;

    /** Written only so that the reads of the states are not optimised away. */
    @SuppressWarnings("UnusedVariable")
    private boolean touched;

    ParentQueue(SharedNodes shared, StateCache<S> cache, Frontier frontier) {
        this.shared = shared;
        this.cache = cache;
        this.frontier = frontier;
    }

    /** Whether no node follows the current one. */
    boolean isEmpty() {
        return overtaken || at + 1 >= count;
    }

    /** Hears of a child of the current node. */
    void noteChild(Label label, long bound) {
        overtaken |= count > 0 && frontier.overtakes(label, bound, bounds[Math.min(at + 1, count - 1)]);
    }

    /** Moves on to the next node, and returns 0 if it is new, or else one more than the rank of its next move. */
    int advance() {
        return entries[++at] < 0 ? requireNonNull(shared.resumeRanks.remove(node())) : 0;
    }

    /** Takes the next ready nodes from the frontier, and returns false if there is none. */
    boolean refill(long cutoff) {
        size = overtaken ? at + 1 : Math.min(2 * size, BATCH);
        putBackTheRest();
        at = -1;
        if (++batches % BATCHES_BETWEEN_COPIES == 0) {
            // A young array spares each store the memory fence of G1's write barrier, which would keep the misses
            // apart.
            states = new Object[BATCH];
        }
        int most = Math.min(size, cache.capacity());
        for (count = 0; count < most && (entries[count] = frontier.poll(cutoff)) != NodeStore.NONE; count++) {
            bounds[count] = frontier.polledBound();
        }
        for (int i = 0; i < count; i++) {
            depths[i] = shared.store.depth(Frontier.nodeOf(entries[i]));
        }
        for (int i = 0; i < count; i++) {
            states[i] = cache.take(Frontier.nodeOf(entries[i]));
        }
        for (int i = 0; i < count; i++) {
            touched |= states[i] instanceof Label;
        }
        return count > 0;
    }

    int node() {
        return Frontier.nodeOf(entries[at]);
    }

    long bound() {
        return bounds[at];
    }

    int depth() {
        return depths[at];
    }

    @SuppressWarnings("unchecked") // Only states are held.
    @Nullable
    S cachedState() {
        return (S) states[at];
    }

    /** Puts back the current node, of whose moves those from a rank on are still to be made. */
    void putBack(@Nullable S state, int firstRank) {
        shared.resumeRanks.put(node(), firstRank + 1);
        putBack(~node(), state);
    }

    /** Puts back the nodes after the current one. */
    void putBackTheRest() {
        while (++at < count) {
            putBack(entries[at], cachedState());
        }
        count = 0;
        overtaken = false;
    }

    private void putBack(int entry, @Nullable S state) {
        if (state != null) {
            cache.put(node(), state);
        }
        frontier.putBack(entry, bound(), shared.store.score(node()), depth());
    }
}
