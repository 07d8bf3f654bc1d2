package dev.forkbound.shark.internal;

import dev.forkbound.api.EndGame;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;

/** Lends {@link BatchSearch}es to threads. Each takes some megabytes, so they are made as needed and kept from one pond to the next. */
final class BatchSearches {
    /**
     * The fish left at which one takes over. On every size of pond some 200,000 states then follow, which is enough to fill its batches and
     * few enough to share the work evenly. Each further fish doubles that.
     */
    static final int MOST_FISH = 41;

    /** Below this the batches would be nearly empty. A pond of 6 x 6 or less never has so many once the shark has come. */
    static final int FEWEST_FISH = 36;

    /** About four times what one takes. */
    private static final long HEAP_FOR_EACH = 24 << 20;

    private final Deque<BatchSearch> idle = new ConcurrentLinkedDeque<>();
    private final Semaphore room;

    /** Lends no more at once than suit a heap of so many bytes. */
    BatchSearches(long heap) {
        room = new Semaphore((int) Math.min(Integer.MAX_VALUE, heap / HEAP_FOR_EACH));
    }

    /** Finishes a pond as {@code Evaluator.finish} does, if it has a suitable number of fish and there is room. */
    boolean finish(Geometry chart, Pond pond, EndGame out) {
        int fish = pond.fishLeft();
        if (fish > MOST_FISH || fish < FEWEST_FISH || !room.tryAcquire()) {
            return false;
        }
        try {
            BatchSearch taken = idle.poll();
            BatchSearch search = taken == null ? new BatchSearch(MOST_FISH) : taken;
            boolean finished = search.finish(chart, pond, out);
            idle.push(search);
            return finished;
        } finally {
            room.release();
        }
    }
}
