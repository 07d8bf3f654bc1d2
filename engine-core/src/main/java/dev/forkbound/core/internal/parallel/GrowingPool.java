package dev.forkbound.core.internal.parallel;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A fork-join pool whose threads all start through {@link SearchThreads}. It has no more threads than asked for, even if a
 * puzzle blocks, and retires none.
 *
 * <p>A pool may start a thread between taking a task and running it, and loses that task if the start throws. Up to JDK 18 the
 * thread's own {@code start} keeps it from throwing. Later pools do not call that method, so they are given a thread only inside
 * {@link #growTo}, where they hold no task. That would not do for the earlier ones, which count a thread that they were denied as
 * running.
 */
public final class GrowingPool extends ForkJoinPool {
    static final String THREAD_NAME = "forkbound-worker-";

    private static final boolean CALLS_START = Runtime.version().feature() <= 18;

    private final SearchThreads threads;
    private final AtomicInteger made = new AtomicInteger();
    private volatile boolean hasThread;

    // Inside growTo: the thread that is to start, and the one that is starting it.
    private @Nullable PoolThread next;
    private volatile @Nullable Thread grower;

    /** One of the pool's threads. */
    public final class PoolThread extends ForkJoinWorkerThread {
        /** Its place among them, from 0. */
        public final int number = made.getAndIncrement();

        PoolThread() {
            super(GrowingPool.this);
            setName(THREAD_NAME + (number + 1));
        }

        @Override
        @SuppressWarnings("UnsynchronizedOverridesSynchronized") // The real start is.
        public void start() {
            launch(this, super::start);
        }
    }

    GrowingPool(SearchThreads threads, Thread.UncaughtExceptionHandler onDeath) {
        super(
                threads.count,
                pool -> ((GrowingPool) pool).giveThread(),
                onDeath,
                false,
                threads.count,
                threads.count,
                1,
                saturated -> true,
                3650,
                TimeUnit.DAYS);
        this.threads = threads;
    }

    /** Hands a task to the pool, and returns false if that has no thread and can get none. */
    public boolean tryExecute(ForkJoinTask<?> task) {
        growTo(1);
        if (hasThread || !threads.wasRefused()) {
            execute(task);
        }
        return hasThread;
    }

    /** Starts one more thread if there are fewer than wanted, none is idle, and the caller has no task queued. */
    public void growTo(int wanted) {
        if (!CALLS_START && lacks(wanted)) {
            synchronized (this) {
                if (lacks(wanted)) {
                    if (next == null || next.getState() != Thread.State.NEW) {
                        next = new PoolThread();
                    }
                    launch(next, this::signal);
                }
            }
        }
    }

    private void launch(PoolThread thread, Runnable start) {
        if (threads.start(thread, start)) {
            hasThread = true;
        }
    }

    private boolean lacks(int wanted) {
        return getPoolSize() < Math.min(wanted, getParallelism()) && !threads.wasRefused();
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

    private @Nullable PoolThread giveThread() {
        if (CALLS_START) {
            return threads.wasRefused() ? null : new PoolThread();
        }
        return Thread.currentThread().equals(grower) ? next : null;
    }
}
