package dev.forkbound.core.internal.parallel;

import dev.forkbound.core.internal.run.SearchThreads;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A fork-join pool whose threads all start through {@link SearchThreads}. It has no more threads than asked for, even if a
 * puzzle blocks, and retires none.
 *
 * <p>A pool may start a thread between taking a task and running it, and loses that task if the start throws. Up to JDK 18
 * {@link WorkerThread#start} keeps it from throwing. Later pools do not call that method, so they are given a thread only
 * inside {@link #growTo}, where they hold no task. That would not do for the earlier ones, which count a thread that they
 * were denied as running.
 */
final class GrowingPool extends ForkJoinPool {
    private static final boolean CALLS_START = Runtime.version().feature() <= 18;

    /** Threads in the order of their numbers. The last ones may not have started. */
    final List<WorkerThread> threads = new CopyOnWriteArrayList<>();

    private final SearchThreads searchThreads;
    private final Supplier<BranchWorker> workers;

    private volatile @Nullable Thread grower;

    GrowingPool(
            int size,
            SearchThreads searchThreads,
            Supplier<BranchWorker> workers,
            Thread.UncaughtExceptionHandler onDeath) {
        super(
                size,
                pool -> ((GrowingPool) pool).giveThread(),
                onDeath,
                false,
                size,
                size,
                1,
                saturated -> true,
                3650,
                TimeUnit.DAYS);
        this.searchThreads = searchThreads;
        this.workers = workers;
    }

    /** Starts one more thread if there are fewer than wanted, none is idle, and the caller has no task queued. */
    void growTo(int wanted) {
        if (!CALLS_START && lacks(wanted)) {
            synchronized (this) {
                if (lacks(wanted)) {
                    if (threads.isEmpty() || newest().getState() != Thread.State.NEW) {
                        addThread();
                    }
                    searchThreads.start(newest(), this::signal, getPoolSize() == 0);
                }
            }
        }
    }

    private boolean lacks(int wanted) {
        int size = getPoolSize();
        return size == 0 || (size < Math.min(wanted, getParallelism()) && !searchThreads.wasRefused());
    }

    /** A pool asks for a thread when a task arrives on an empty queue, so the queue is left empty for the next time. */
    @SuppressWarnings("FutureReturnValueIgnored") // It does nothing.
    private void signal() {
        ForkJoinTask<?> nothing = ForkJoinTask.adapt(() -> {});
        grower = Thread.currentThread();
        try {
            execute(nothing);
        } finally {
            grower = null;
            if (!nothing.tryUnfork() && getPoolSize() == 0) {
                pollSubmission();
            }
        }
    }

    private @Nullable WorkerThread giveThread() {
        if (CALLS_START) {
            return searchThreads.wasRefused() && !threads.isEmpty() ? null : addThread();
        }
        return Thread.currentThread().equals(grower) ? newest() : null;
    }

    private WorkerThread newest() {
        return threads.get(threads.size() - 1);
    }

    private synchronized WorkerThread addThread() {
        WorkerThread thread = new WorkerThread(this, workers, threads.size(), searchThreads);
        threads.add(thread);
        return thread;
    }
}
