package dev.forkbound.core.internal.graph;

import dev.forkbound.api.internal.space.Space;

/**
 * The open nodes of an A*, the least bound first. Among equal bounds it takes the least estimate, and then the oldest node.
 *
 * <p>An entry is two words: its bound, and its estimate as a float above its node. One that is no less than the last in a first-in,
 * first-out queue joins that queue, and only the others go to a heap. So where all moves cost the same, nothing is sorted.
 */
final class OpenQueue {
    private final GraphMemory memory;
    private long[] run = StateGraph.NO_LONGS;
    private int head;
    private int tail;
    private long[] heap = StateGraph.NO_LONGS;
    private int heapEnd;

    OpenQueue(GraphMemory memory) {
        this.memory = memory;
    }

    private static boolean precedes(long bound, long tie, long[] entries, int at) {
        return bound < entries[at] || (bound == entries[at] && tie < entries[at + 1]);
    }

    void add(int node, long bound, long estimate) {
        long tie = (long) Float.floatToRawIntBits((float) estimate) << Integer.SIZE | node;
        if (head == tail || !precedes(bound, tie, run, tail - 2)) {
            if (tail == run.length) {
                System.arraycopy(run, head, run, 0, tail - head);
                tail -= head;
                head = 0;
                run = memory.grow(run, 2L * tail + 2);
            }
            run[tail++] = bound;
            run[tail++] = tie;
            return;
        }
        heap = memory.grow(heap, heapEnd + 2L);
        int at = heapEnd;
        heapEnd += 2;
        for (; at > 0 && precedes(bound, tie, heap, parentOf(at)); at = parentOf(at)) {
            put(at, heap[parentOf(at)], heap[parentOf(at) + 1]);
        }
        put(at, bound, tie);
    }

    private static int parentOf(int at) {
        return (at / 2 - 1) & ~1;
    }

    private void put(int at, long bound, long tie) {
        heap[at] = bound;
        heap[at + 1] = tie;
    }

    private boolean startsInHeap() {
        return heapEnd > 0 && (head == tail || precedes(heap[0], heap[1], run, head));
    }

    /** Returns the first entry's bound, or {@link Space#NEVER} if there is none. */
    long firstBound() {
        return startsInHeap() ? heap[0] : head < tail ? run[head] : Space.NEVER;
    }

    /** Returns the first entry's node, or {@link StateGraph#NONE}. */
    int firstNode() {
        return (int) (startsInHeap() ? heap[1] : head < tail ? run[head + 1] : StateGraph.NONE);
    }

    void removeFirst() {
        if (!startsInHeap()) {
            head += 2;
            return;
        }
        heapEnd -= 2;
        long bound = heap[heapEnd];
        long tie = heap[heapEnd + 1];
        int at = 0;
        for (int child; (child = 2 * at + 2) < heapEnd; at = child) {
            if (child + 2 < heapEnd && precedes(heap[child + 2], heap[child + 3], heap, child)) {
                child += 2;
            }
            if (precedes(bound, tie, heap, child)) {
                break;
            }
            put(at, heap[child], heap[child + 1]);
        }
        put(at, bound, tie);
    }
}
