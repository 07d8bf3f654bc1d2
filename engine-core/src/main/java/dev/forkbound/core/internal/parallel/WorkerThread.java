package dev.forkbound.core.internal.parallel;

import static com.google.common.base.Preconditions.checkState;

import dev.forkbound.core.internal.run.SearchThreads;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A thread of a {@link GrowingPool}. It makes its own worker, so that no two workers' counters share a cache line. */
final class WorkerThread extends ForkJoinWorkerThread {
    static final String NAME = "forkbound-worker-";

    final int number;

    private final Supplier<BranchWorker> workers;
    private final SearchThreads threads;
    private @Nullable BranchWorker worker;
    private boolean busy;

    WorkerThread(ForkJoinPool pool, Supplier<BranchWorker> workers, int number, SearchThreads threads) {
        super(pool);
        this.workers = workers;
        this.number = number;
        setName(NAME + (number + 1));
        this.threads = threads;
    }

    /** A refusal is not thrown, since the pool would lose the task that it was about to run. The others do the work. */
    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // The real start is.
    public void start() {
        threads.start(this, super::start, number == 0);
    }

    /** A join inside a puzzle's code can make this thread run a second task on top of the first. */
    BranchWorker acquire() {
        checkState(!busy, "a puzzle must not join fork-join tasks or run parallel streams during the search");
        if (worker == null) {
            worker = workers.get();
        }
        busy = true;
        return worker;
    }

    void release() {
        busy = false;
    }

    /** Returns the worker's counters, if it has started. Call it only between rounds. */
    @Nullable
    Counters counters() {
        return worker == null ? null : worker.counters();
    }
}
