package dev.forkbound.core.internal.local;

import static com.google.common.base.Preconditions.checkState;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import org.jspecify.annotations.Nullable;

/** A thread of a crew's pool. It makes its own {@link Worker}, so that no two workers' counters share a cache line. */
final class WorkerThread extends ForkJoinWorkerThread {
    private final Crew crew;
    private @Nullable Worker<?> worker;
    private boolean busy;

    WorkerThread(ForkJoinPool pool, Crew crew, int number, @Nullable ClassLoader puzzleLoader) {
        super(pool);
        this.crew = crew;
        setName("forkbound-worker-" + number);
        setContextClassLoader(puzzleLoader);
    }

    /** A join inside a puzzle's code can make this thread run a second task on top of the first. */
    Worker<?> acquire() {
        checkState(!busy, "a puzzle must not join fork-join tasks or run parallel streams during the search");
        if (worker == null) {
            worker = crew.newWorker();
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
        return worker == null ? null : worker.counters;
    }
}
