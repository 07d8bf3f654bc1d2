package dev.forkbound.core.internal.parallel;

import static com.google.common.base.Preconditions.checkState;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A thread of a {@link WorkerPool}. It makes its own worker, so that no two workers' counters share a cache line. */
final class WorkerThread extends ForkJoinWorkerThread {
    static final String NAME = "forkbound-worker-";

    final int number;

    private final Supplier<BranchWorker> workers;
    private @Nullable BranchWorker worker;
    private boolean busy;

    WorkerThread(ForkJoinPool pool, Supplier<BranchWorker> workers, int number, @Nullable ClassLoader puzzleLoader) {
        super(pool);
        this.workers = workers;
        this.number = number;
        setName(NAME + (number + 1));
        setContextClassLoader(puzzleLoader);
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
