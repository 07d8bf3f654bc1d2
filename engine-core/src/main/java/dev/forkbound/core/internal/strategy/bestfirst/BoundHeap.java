package dev.forkbound.core.internal.strategy.bestfirst;

import dev.forkbound.api.internal.KeyBuffer;
import dev.forkbound.core.internal.store.Frontier;
import dev.forkbound.core.internal.store.Label;
import dev.forkbound.core.internal.store.NodeStore;
import dev.forkbound.core.internal.tree.Scores;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The frontier of best-first search: a four-way heap. An entry is two words, compared in turn, and the larger comes first:
 *
 * <pre>
 *   bound
 *   13 closeness | 17 shallowness | 1 single | 31 complement of the node, or of the run | 1 partly expanded
 * </pre>
 *
 * <p>Among equal bounds, the state whose score is closest to its bound has least left to prove. Then the shallower goes
 * first, so that free moves are searched breadth first and a label is seldom beaten once it has been expanded. Last, nodes
 * keep the order in which they were made, which keeps neighbours together.
 *
 * <p>With few different costs, most nodes tie with one that was added just before. Those are appended to a <i>run</i>,
 * which is one entry. The heap then stays small enough for the processor's cache, and an open node takes four bytes.
 */
final class BoundHeap implements Frontier {
    private static final int WAYS = 4;
    private static final int MOST_DEPTH = (1 << 17) - 1;

    private static final long SINGLE = 1L << 32;
    private static final int RECENT = 256;
    private static final int LONGEST_RUN = 1024;
    private static final int RUN_BYTES = 56;

    /** A node is ready if its bound is at least this. */
    long floor = Scores.LOWEST;

    private final boolean byFewestMoves;
    private long[] words = new long[32];
    private int size;
    private int nodes;
    private long polledBound;

    /** By number; null once used up. */
    private final List<@Nullable Run> runs = new ArrayList<>();

    private long runBytes;

    // The ties that were last seen, by a hash of both words, and the runs that their next nodes may join.
    private final long[] recentBounds = new long[RECENT];
    private final long[] recentTies = new long[RECENT];
    private final @Nullable Run[] recentRuns = new Run[RECENT];

    private static final class Run {
        int[] nodes = new int[4];
        int first;
        int end;
    }

    /** With {@code byFewestMoves}, scores are ignored; the caller gives all nodes one bound. */
    BoundHeap(boolean byFewestMoves) {
        this.byFewestMoves = byFewestMoves;
    }

    @Override
    public void add(int node, long bound, Label label) {
        long tie = tieOf(bound, label.score, label.depth);
        int slot = (int) (KeyBuffer.hash(bound, tie) >>> 56);
        boolean seen = recentBounds[slot] == bound && recentTies[slot] == tie;
        Run run = seen ? recentRuns[slot] : null;
        recentBounds[slot] = bound;
        recentTies[slot] = tie;
        if (node < 0 || !(seen || byFewestMoves)) {
            recentRuns[slot] = run;
            putBack(node, bound, label.score, label.depth);
            return;
        }
        if (run == null || run.first == run.end || run.end == LONGEST_RUN) {
            run = new Run();
            recentRuns[slot] = run;
            runBytes += RUN_BYTES + (long) Integer.BYTES * run.nodes.length;
            push(bound, tie | placeOf(runs.size()));
            runs.add(run);
        } else if (run.end == run.nodes.length) {
            runBytes += 3L * Integer.BYTES * run.end;
            run.nodes = Arrays.copyOf(run.nodes, 4 * run.end);
        }
        run.nodes[run.end++] = node;
        nodes++;
    }

    @Override
    public void putBack(int node, long bound, long score, int depth) {
        push(bound, tieOf(bound, score, depth) | SINGLE | (node < 0 ? placeOf(~node) | 1 : placeOf(node)));
        nodes++;
    }

    private long tieOf(long bound, long score, int depth) {
        long closeness = byFewestMoves ? 0 : Scores.closeness(score, bound);
        return closeness << 50 | (long) (MOST_DEPTH - depth) << 33;
    }

    private static long placeOf(int number) {
        return (long) (Integer.MAX_VALUE - number) << 1;
    }

    private static int numberIn(long tie) {
        return Integer.MAX_VALUE - ((int) tie >>> 1);
    }

    private static int nodeIn(long tie) {
        return (tie & 1) == 0 ? numberIn(tie) : ~numberIn(tie);
    }

    private @Nullable Run runIn(long tie) {
        return (tie & SINGLE) == 0 ? runs.get(numberIn(tie)) : null;
    }

    private void push(long bound, long tie) {
        if (2 * size == words.length) {
            words = Arrays.copyOf(words, 2 * Math.addExact(size, size / 2));
        }
        siftUp(size++, bound, tie);
    }

    private void siftUp(int from, long bound, long tie) {
        long[] heap = words;
        int at = from;
        for (; at > 0 && isBefore(bound, tie, heap, (at - 1) / WAYS); at = (at - 1) / WAYS) {
            int parent = (at - 1) / WAYS;
            heap[2 * at] = heap[2 * parent];
            heap[2 * at + 1] = heap[2 * parent + 1];
        }
        heap[2 * at] = bound;
        heap[2 * at + 1] = tie;
    }

    @Override
    public int poll(long cutoff) {
        if (size == 0 || words[0] < Math.max(floor, cutoff)) {
            return NodeStore.NONE;
        }
        polledBound = words[0];
        nodes--;
        long tie = words[1];
        Run run = runIn(tie);
        if (run == null) {
            removeFirst();
            return nodeIn(tie);
        }
        int node = run.nodes[run.first++];
        if (run.first == run.end) {
            runs.set(numberIn(tie), null);
            runBytes -= RUN_BYTES - Long.BYTES + (long) Integer.BYTES * run.nodes.length;
            removeFirst();
        }
        return node;
    }

    /** Moves the hole down to a leaf and then the last entry up from there, since that entry belongs near the bottom. */
    private void removeFirst() {
        long[] heap = words;
        int last = --size;
        int hole = 0;
        for (int first = 1; first < last; first = WAYS * hole + 1) {
            int best = first;
            for (int child = first + 1, end = Math.min(first + WAYS, last); child < end; child++) {
                best = isBefore(heap[2 * child], heap[2 * child + 1], heap, best) ? child : best;
            }
            heap[2 * hole] = heap[2 * best];
            heap[2 * hole + 1] = heap[2 * best + 1];
            hole = best;
        }
        siftUp(hole, heap[2 * last], heap[2 * last + 1]);
    }

    private static boolean isBefore(long bound, long tie, long[] heap, int other) {
        return bound > heap[2 * other] || (bound == heap[2 * other] && tie > heap[2 * other + 1]);
    }

    @Override
    public long polledBound() {
        return polledBound;
    }

    /** Returns the best bound, or the lowest score if there is no node. */
    long bestBound() {
        return size == 0 ? Scores.LOWEST : words[0];
    }

    @Override
    public int ready(int most) {
        return readyBelow(0, most);
    }

    private int readyBelow(int at, int most) {
        if (at >= size || words[2 * at] < floor) {
            return 0;
        }
        Run run = runIn(words[2 * at + 1]);
        int count = run == null ? 1 : run.end - run.first;
        for (int child = WAYS * at + 1; child <= WAYS * at + WAYS && count < most; child++) {
            count += readyBelow(child, most - count);
        }
        return count;
    }

    @Override
    public int size() {
        return nodes;
    }

    @Override
    public void forEach(Visitor visitor) {
        for (int at = 0; at < size; at++) {
            Run run = runIn(words[2 * at + 1]);
            if (run == null) {
                visitor.visit(nodeIn(words[2 * at + 1]), words[2 * at]);
            } else {
                for (int i = run.first; i < run.end; i++) {
                    visitor.visit(run.nodes[i], words[2 * at]);
                }
            }
        }
    }

    @Override
    public long bytes() {
        return (long) words.length * Long.BYTES + runBytes;
    }
}
