package dev.forkbound.core.internal.store;

import com.google.common.primitives.Ints;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The states of the open nodes that one worker made. When there is no more room the oldest go, and are replayed if they
 * are needed.
 *
 * @param <S> a position in the puzzle
 */
final class StateCache<S> {
    /** About what a reference and its share of a page take. */
    private static final int SLOT_BYTES = 8;

    /** The states of one block of nodes. Any thread may read the owner, and only the owner's thread the rest. */
    static final class Page {
        private final StateCache<?> owner;
        private @Nullable Object @Nullable [] states = new Object[NodeStore.BLOCK];
        private int count;
        private int oldest;

        /** Whether it is in its owner's queue. */
        private boolean queued = true;

        private Page(StateCache<?> owner) {
            this.owner = owner;
        }
    }

    /** The pages of all workers, by block. It grows between steps. */
    static final class Directory {
        private @Nullable Page[] pages = new Page[0];

        /** Lets go of every state. */
        void clear() {
            for (Page page : pages) {
                if (page != null) {
                    page.states = null;
                }
            }
        }

        void growTo(int blocks) {
            if (blocks > pages.length) {
                pages = Arrays.copyOf(pages, 2 * blocks);
            }
        }
    }

    /** The size of one state. It takes effect with the next call of {@link #allow}. */
    long stateBytes;

    /** How many states have been put here. */
    long everCached;

    private final Directory directory;
    private final Deque<Page> byAge = new ArrayDeque<>();
    private int count;

    private int capacity = Integer.MAX_VALUE;

    StateCache(Directory directory) {
        this.directory = directory;
    }

    /** Starts a page for a block that this worker has taken. */
    void open(int block) {
        Page previous = byAge.peekLast();
        if (previous != null && previous.count == 0) {
            previous.states = null;
        }
        Page page = new Page(this);
        directory.pages[block] = page;
        byAge.add(page);
        while (byAge.element().states == null) {
            byAge.remove().queued = false;
        }
    }

    /** Keeps a state, if its node is this worker's. */
    void put(int node, S state) {
        Page page = ownPage(node);
        if (page != null) {
            // A node that is put back may have been the last of its page.
            if (page.states == null) {
                page.states = new Object[NodeStore.BLOCK];
            }
            if (!page.queued) {
                page.queued = true;
                byAge.addFirst(page);
            }
            int slot = node & (NodeStore.BLOCK - 1);
            page.states[slot] = state;
            page.oldest = Math.min(page.oldest, slot);
            page.count++;
            everCached++;
            if (++count > capacity) {
                evict();
            }
        }
    }

    /** Removes and returns a node's state, if it is here. */
    @SuppressWarnings("unchecked") // Only states are put.
    @Nullable
    S take(int node) {
        Page page = ownPage(node);
        return page == null ? null : (S) take(page, node & (NodeStore.BLOCK - 1));
    }

    @SuppressWarnings("ReferenceEquality") // Pages and caches have no other equality.
    private @Nullable Object take(Page page, int slot) {
        @Nullable Object[] states = page.states;
        Object state = states == null ? null : states[slot];
        if (states != null && state != null) {
            states[slot] = null;
            count--;
            if (--page.count == 0 && page != byAge.peekLast()) {
                page.states = null;
            }
        }
        return state;
    }

    @SuppressWarnings("ReferenceEquality") // As above.
    private @Nullable Page ownPage(int node) {
        Page page = directory.pages[node >>> NodeStore.BLOCK_BITS];
        return page != null && page.owner == this ? page : null;
    }

    private void evict() {
        while (count > capacity) {
            Page page = byAge.element();
            if (page.count == 0) {
                byAge.remove().queued = false;
            } else {
                take(page, page.oldest++);
            }
        }
    }

    /** Fills a list up to a size with the newest states. The worker must be the caller, or be idle. */
    void addNewest(List<Object> sample, int size) {
        for (Iterator<Page> pages = byAge.descendingIterator(); pages.hasNext() && sample.size() < size; ) {
            @Nullable Object[] states = pages.next().states;
            for (int slot = NodeStore.BLOCK - 1; states != null && slot >= 0 && sample.size() < size; slot--) {
                Object state = states[slot];
                if (state != null) {
                    sample.add(state);
                }
            }
        }
    }

    /** Sets the room for states. The worker must be the caller, or be idle. */
    void allow(long bytes) {

        capacity = Math.max(1, Ints.saturatedCast(bytes / (stateBytes + SLOT_BYTES)));
        evict();
    }

    /** Returns how many states there is room for, which is at least one. */
    int capacity() {
        return capacity;
    }

    long bytes() {
        return count * (stateBytes + SLOT_BYTES);
    }
}
