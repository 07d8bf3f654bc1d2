package dev.forkbound.core.internal.spi.profile;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.forkbound.core.internal.spi.profile.TreeSample.Piece;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Plays a sampled tree on any number of cores. A piece can start once the parent of its branch has been visited
 * and the branch handed over; the first core to be free then takes it, and no core idles while a piece is ready.
 */
final class Schedule {

    private final List<Piece> pieces;
    private final ListMultimap<Integer, Integer> children = ArrayListMultimap.create();

    /** For each piece, how long after the start of the piece that it hangs from it becomes ready. */
    private final long[] delay;

    Schedule(List<Piece> pieces, long handoverNanos) {
        this.pieces = pieces;
        this.delay = new long[pieces.size()];

        // The pieces that visited the ancestors of the current one, the deepest first.
        Deque<Integer> ancestors = new ArrayDeque<>();
        for (int i = 0; i < pieces.size(); i++) {
            int top = pieces.get(i).top();
            while (!ancestors.isEmpty() && pieces.get(ancestors.element()).top() >= top) {
                ancestors.pop();
            }
            if (top > 0) {
                hang(i, ancestors.element(), handoverNanos);
            }
            ancestors.push(i);
        }
    }

    /** Only the states on the way down to the child hold it up. At worst, the core that finishes the parent takes it. */
    private void hang(int child, int parent, long handoverNanos) {
        Piece above = pieces.get(parent);
        double onTheWay = (double) (pieces.get(child).top() - above.top()) / (double) above.nodes();
        delay[child] = Math.min(above.nanos(), Math.round(onTheWay * (double) above.nanos()) + handoverNanos);
        children.put(parent, child);
    }

    /** Returns the time on so many cores: the work on one, and the span on as many as there are pieces. */
    long nanosOn(int cores) {
        long[] ready = new long[pieces.size()];
        long total = 0;
        for (int i = 0; i < pieces.size(); i++) {
            if (pieces.get(i).top() == 0) {
                total += pass(i, cores, ready);
            }
        }
        return total;
    }

    private long pass(int root, int cores, long[] ready) {
        Queue<Integer> waiting = new PriorityQueue<>(Comparator.comparingLong(piece -> ready[piece]));
        Queue<Long> busyUntil = new PriorityQueue<>();
        waiting.add(root);
        long end = 0;
        while (!waiting.isEmpty()) {
            int piece = waiting.remove();
            long start = Math.max(ready[piece], busyUntil.size() < cores ? 0 : busyUntil.remove());
            long finish = start + pieces.get(piece).nanos();
            busyUntil.add(finish);
            end = Math.max(end, finish);
            for (int child : children.get(piece)) {
                ready[child] = start + delay[child];
                waiting.add(child);
            }
        }
        return end;
    }
}
