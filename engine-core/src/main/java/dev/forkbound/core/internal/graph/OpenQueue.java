package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.LOW_HALF;
import static dev.forkbound.core.internal.graph.Layout.linkOf;
import static dev.forkbound.core.internal.graph.Layout.parentIn;
import static dev.forkbound.core.internal.graph.Shard.NONE;

import dev.forkbound.core.internal.spi.work.Scores;
import java.util.Arrays;

/**
 * Open nodes, the best bound first. It is a binary heap whose entries are two words, compared in turn, and the larger comes first:
 *
 * <pre>
 *   bound | 32 tie, 1 single, 31 complement of the node or the run
 * </pre>
 *
 * <p>With few different costs, most nodes tie with one that was added just before. Those share a <i>run</i>, which is a linked list of
 * cache lines under one entry. The heap then stays small, an open node takes about four bytes, and equals are served in turn.
 */
final class OpenQueue {
    private static final int SINGLE = Integer.MIN_VALUE;

    /** The ints of a line: its nodes, and at the end the next line. */
    private static final int LINE = 16;

    // A run is a line too, which says where its next node is read and where the next is written.
    private static final int READ = 0;
    private static final int WRITE = 1;

    private static final int RECENT_BITS = 5;

    /** Receives open nodes. */
    interface Visitor {
        void visit(int node, long bound, int tie);
    }

    int size;

    private long[] heap = new long[4 * LINE];
    private int end;
    private int[] lines = {};
    private int linesEnd;
    private int freeLine = NONE;

    /** By a hash of both, the bounds and ties that were last seen, each with the run that its next node may join or {@code NONE}. */
    private long[] recent = {};

    void add(int node, long bound, int tie) {
        if (++size >= LINE || recent.length > 0) {
            int run = runFor(bound, tie);
            if (run != NONE) {
                append(run, node);
                return;
            }
        }
        push(bound, linkOf(tie, ~node));
    }

    private static int slotOf(long bound, int tie) {
        return 2 * (int) (((bound + tie * 0xD6E8FEB9L) * 0x9E3779B97F4A7C15L) >>> -RECENT_BITS);
    }

    /** Returns the run that a node joins, or {@code NONE} if it is the first of its kind for a while. */
    private int runFor(long bound, int tie) {
        if (recent.length == 0) {
            recent = new long[2 << RECENT_BITS];
            Arrays.fill(recent, NONE);
        }
        int slot = slotOf(bound, tie);
        long seen = recent[slot + 1];
        if (recent[slot] != bound || parentIn(seen) != tie) {
            recent[slot] = bound;
            recent[slot + 1] = linkOf(tie, NONE);
            return NONE;
        } else if ((int) seen != NONE) {
            return (int) seen;
        }
        int run = newLine();
        lines[run + READ] = run + 2;
        lines[run + WRITE] = run + 2;
        recent[slot + 1] = linkOf(tie, run);
        push(bound, linkOf(tie, ~run ^ SINGLE));
        return run;
    }

    private void append(int run, int node) {
        int at = lines[run + WRITE];
        if (at % LINE == LINE - 1) {
            int line = newLine();
            lines[at] = line;
            at = line;
        }
        lines[at] = node;
        lines[run + WRITE] = at + 1;
    }

    private int newLine() {
        int line = freeLine;
        if (line != NONE) {
            freeLine = lines[line];
            return line;
        }
        linesEnd += LINE;
        lines = linesEnd <= lines.length ? lines : Arrays.copyOf(lines, Math.addExact(linesEnd, linesEnd / 2 + LINE));
        return linesEnd - LINE;
    }

    private void free(int line) {
        lines[line] = freeLine;
        freeLine = line;
    }

    /** The heap is kept from its second entry on, so that an entry's children are at twice its place. */
    private void push(long bound, long rest) {
        end += 2;
        if (end + 4 > heap.length) {
            heap = Arrays.copyOf(heap, Math.multiplyExact(2, end - end / 4 + 2));
        }
        siftUp(end, bound, rest);
    }

    private void siftUp(int from, long bound, long rest) {
        long[] entries = heap;
        int at = from;
        for (int above = at >> 2 << 1; at > 2 && isBefore(bound, rest, entries, above); above = at >> 2 << 1) {
            entries[at] = entries[above];
            entries[at + 1] = entries[above + 1];
            at = above;
        }
        entries[at] = bound;
        entries[at + 1] = rest;
    }

    private static boolean isBefore(long bound, long rest, long[] entries, int at) {
        return bound > entries[at] || (bound == entries[at] && rest > entries[at + 1]);
    }

    /** Whether it has a node, and that comes before all of another queue's. */
    boolean isBefore(OpenQueue other) {
        return size > 0 && (other.size == 0 || isBefore(heap[2], heap[3], other.heap, 2));
    }

    /** Returns the first node's bound, or the lowest score if there is none. */
    long firstBound() {
        return size == 0 ? Scores.LOWEST : heap[2];
    }

    boolean startsWith(long bound, int tie) {
        return size > 0 && heap[2] == bound && firstTie() == tie;
    }

    int firstTie() {
        return parentIn(heap[3]);
    }

    /** Returns the first node. */
    int peek() {
        int place = ~(int) heap[3];
        int at = place < 0 ? lines[(place ^ SINGLE) + READ] : NONE;
        return place >= 0 ? place : lines[at % LINE == LINE - 1 ? lines[at] : at];
    }

    /** Removes and returns the first node. */
    int poll() {
        size--;
        int place = ~(int) heap[3];
        if (place < 0) {
            return pollRun(place ^ SINGLE);
        }
        removeFirstEntry();
        return place;
    }

    private int pollRun(int run) {
        int at = lines[run + READ];
        if (at % LINE == LINE - 1) {
            int line = at - (LINE - 1);
            at = lines[at];
            if (line != run) {
                free(line);
            }
        }
        int node = lines[at];
        lines[run + READ] = at + 1;
        if (at + 1 == lines[run + WRITE]) {
            int slot = slotOf(heap[2], firstTie());
            recent[slot + 1] |= (int) recent[slot + 1] == run ? LOW_HALF : 0;
            if (at - at % LINE != run) {
                free(at - at % LINE);
            }
            free(run);
            removeFirstEntry();
        }
        return node;
    }

    private void removeFirstEntry() {
        long[] entries = heap;
        int last = end;
        end -= 2;
        int hole = 2;
        for (int child; (child = 2 * hole) < last; hole = child) {
            if (child + 2 < last && isBefore(entries[child + 2], entries[child + 3], entries, child)) {
                child += 2;
            }
            if (isBefore(entries[last], entries[last + 1], entries, child)) {
                break;
            }
            entries[hole] = entries[child];
            entries[hole + 1] = entries[child + 1];
        }
        entries[hole] = entries[last];
        entries[hole + 1] = entries[last + 1];
    }

    /** Shows the nodes, in no particular order. */
    void forEach(Visitor visitor) {
        for (int entry = 2; entry <= end; entry += 2) {
            int place = ~(int) heap[entry + 1];
            if (place >= 0) {
                visitor.visit(place, heap[entry], parentIn(heap[entry + 1]));
                continue;
            }
            for (int at = lines[(place ^ SINGLE) + READ]; at != lines[(place ^ SINGLE) + WRITE]; at++) {
                at = at % LINE == LINE - 1 ? lines[at] : at;
                visitor.visit(lines[at], heap[entry], parentIn(heap[entry + 1]));
            }
        }
    }

    /** Removes the nodes and shows them, in order. */
    void drain(Visitor visitor) {
        while (size > 0) {
            long bound = firstBound();
            int tie = firstTie();
            visitor.visit(poll(), bound, tie);
        }
    }

    long bytes() {
        return (long) heap.length * Long.BYTES + (long) lines.length * Integer.BYTES;
    }
}
