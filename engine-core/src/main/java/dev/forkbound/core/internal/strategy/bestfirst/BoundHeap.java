package dev.forkbound.core.internal.strategy.bestfirst;

import com.google.common.math.LongMath;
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
 * The frontier of best-first search: a four-way heap. An entry is three words, compared in turn, and the larger comes first:
 *
 * <pre>
 *   bound
 *   tie:    31 nearness | 32 depth, or its negation
 *   place:  1 single | 31 complement of the node, or of the run | 1 partly expanded
 * </pre>
 *
 * <p>Among equal bounds, the state whose score is nearest its bound has least left to prove. If scores tie too, the deeper is nearer
 * to a whole solution. But where paths need not end the shallower goes first, so that free moves are searched breadth first and no
 * cycle of them is followed for ever. Last, nodes keep the order in which they were made, which keeps neighbours together.
 *
 * <p>With few different costs, most nodes tie with one that was added just before. Those are appended to a <i>run</i>, which is
 * one entry. The heap then stays small enough for the processor's cache, and an open node takes four bytes.
 */
final class BoundHeap implements Frontier {
    private static final int WAYS = 4;
    private static final int WORDS = 3;
    private static final int TIE = 1;
    private static final int PLACE = 2;
    private static final long SINGLE = 1L << 32;
    private static final int RECENT = 256;
    private static final int LONGEST_RUN = 1024;
    private static final int RUN_BYTES = 56;

    /** How nodes with equal bounds are ordered. */
    enum Ties {
        NEAREST_THEN_DEEPEST,
        NEAREST_THEN_SHALLOWEST,
        /** Scores are ignored, and the caller gives all nodes one bound. */
        SHALLOWEST
    }

    /** A node is ready if its bound is at least this. */
    long floor = Scores.LOWEST;

    private final Ties ties;
    private long[] words = new long[16 * WORDS];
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

    // The best tie that a new state has had at the bound in hand.
    private long recordBound;
    private long recordTie = Long.MIN_VALUE;

    private static final class Run {
        int[] nodes = new int[4];
        int first;
        int end;
    }

    BoundHeap(Ties ties) {
        this.ties = ties;
    }

    /**
     * Only the last bound's nodes may be left unexpanded, so the order among equal bounds matters only on the way straight to a
     * solution. Each state on that way is nearer than any before it.
     */
    @Override
    public boolean overtakes(Label label, long bound, long polled) {
        if (bound != polled) {
            return bound > polled;
        }
        long tie = tieOf(bound, label.score, label.depth);
        if (bound == recordBound && tie <= recordTie) {
            return false;
        }
        recordBound = bound;
        recordTie = tie;
        return true;
    }

    @Override
    public void add(int node, long bound, Label label) {
        long tie = tieOf(bound, label.score, label.depth);
        int slot = (int) (KeyBuffer.hash(bound, tie) >>> 56);
        boolean seen = recentBounds[slot] == bound && recentTies[slot] == tie;
        Run run = seen ? recentRuns[slot] : null;
        recentBounds[slot] = bound;
        recentTies[slot] = tie;
        if (node < 0 || !(seen || ties == Ties.SHALLOWEST)) {
            recentRuns[slot] = run;
            putBack(node, bound, label.score, label.depth);
            return;
        }
        if (run == null || run.first == run.end || run.end == LONGEST_RUN) {
            run = new Run();
            recentRuns[slot] = run;
            runBytes += RUN_BYTES + (long) Integer.BYTES * run.nodes.length;
            push(bound, tie, placeOf(runs.size()));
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
        push(bound, tieOf(bound, score, depth), SINGLE | (node < 0 ? placeOf(~node) | 1 : placeOf(node)));
        nodes++;
    }

    /** The bits of a float that is not negative are in the order of its value. */
    private long tieOf(long bound, long score, int depth) {
        float gap = ties == Ties.SHALLOWEST ? 0 : Math.abs((float) LongMath.saturatedSubtract(bound, score));
        long nearness = (long) Integer.MAX_VALUE - Float.floatToRawIntBits(gap);
        return (nearness << 32) + (ties == Ties.NEAREST_THEN_DEEPEST ? depth : -(long) depth);
    }

    private static long placeOf(int number) {
        return (long) (Integer.MAX_VALUE - number) << 1;
    }

    private static int numberIn(long place) {
        return Integer.MAX_VALUE - ((int) place >>> 1);
    }

    private static int nodeIn(long place) {
        return (place & 1) == 0 ? numberIn(place) : ~numberIn(place);
    }

    private @Nullable Run runIn(long place) {
        return (place & SINGLE) == 0 ? runs.get(numberIn(place)) : null;
    }

    private void push(long bound, long tie, long place) {
        if (WORDS * size == words.length) {
            words = Arrays.copyOf(words, Math.multiplyExact(WORDS, size + size / 2));
        }
        siftUp(size++, bound, tie, place);
    }

    private void siftUp(int from, long bound, long tie, long place) {
        long[] heap = words;
        int at = from;
        for (; at > 0 && isBefore(bound, tie, place, heap, (at - 1) / WAYS); at = (at - 1) / WAYS) {
            copy(heap, (at - 1) / WAYS, at);
        }
        heap[WORDS * at] = bound;
        heap[WORDS * at + TIE] = tie;
        heap[WORDS * at + PLACE] = place;
    }

    private static void copy(long[] heap, int from, int to) {
        heap[WORDS * to] = heap[WORDS * from];
        heap[WORDS * to + TIE] = heap[WORDS * from + TIE];
        heap[WORDS * to + PLACE] = heap[WORDS * from + PLACE];
    }

    @Override
    public int poll(long cutoff) {
        if (size == 0 || words[0] < Math.max(floor, cutoff)) {
            return NodeStore.NONE;
        }
        polledBound = words[0];
        nodes--;
        long place = words[PLACE];
        Run run = runIn(place);
        if (run == null) {
            removeFirst();
            return nodeIn(place);
        }
        int node = run.nodes[run.first++];
        if (run.first == run.end) {
            runs.set(numberIn(place), null);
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
                int at = WORDS * child;
                best = isBefore(heap[at], heap[at + TIE], heap[at + PLACE], heap, best) ? child : best;
            }
            copy(heap, best, hole);
            hole = best;
        }
        siftUp(hole, heap[WORDS * last], heap[WORDS * last + TIE], heap[WORDS * last + PLACE]);
    }

    private static boolean isBefore(long bound, long tie, long place, long[] heap, int other) {
        int at = WORDS * other;
        if (bound != heap[at]) {
            return bound > heap[at];
        }
        return tie != heap[at + TIE] ? tie > heap[at + TIE] : place > heap[at + PLACE];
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
        if (at >= size || words[WORDS * at] < floor) {
            return 0;
        }
        Run run = runIn(words[WORDS * at + PLACE]);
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
        for (int at = 0; at < WORDS * size; at += WORDS) {
            Run run = runIn(words[at + PLACE]);
            if (run == null) {
                visitor.visit(nodeIn(words[at + PLACE]), words[at]);
            } else {
                for (int i = run.first; i < run.end; i++) {
                    visitor.visit(run.nodes[i], words[at]);
                }
            }
        }
    }

    @Override
    public long bytes() {
        return (long) words.length * Long.BYTES + runBytes;
    }
}
