package dev.forkbound.core.internal.parallel;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.primitives.Longs;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.Question;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The depth-first workers of one search, and their fork-join threads. Both are made as work is found for them. */
public final class WorkerPool implements AutoCloseable {
    /** The number of the worker that runs on the caller's own thread. */
    static final int CALLER = -1;

    /** A JVM's first search runs in the interpreter, and so does the code that starts threads. Both are about this many times slower. */
    private static final int COLD_SLOWDOWN = 50;

    private static final AtomicBoolean WARM = new AtomicBoolean();

    final SearchThreads threads;
    final Observer observer;

    final long shareNanos;

    /** No work is shared before this time, on the scale of {@link System#nanoTime}. */
    volatile long sharesFrom;

    private final Question<?> question;
    private final Supplier<BranchWorker> factory;
    private final Map<Integer, BranchWorker> workers = new ConcurrentHashMap<>();
    private final Set<Integer> busy = ConcurrentHashMap.newKeySet();
    private final long[] workerNodes;

    private @Nullable OpenBranches waiting;

    /**
     * Starts no thread yet.
     *
     * @param shareNanos the time before work is first shared, and between two shares once every processor has work
     * @param factory is called once on each thread, so that no two workers' counters share a cache line
     */
    public WorkerPool(
            Question<?> question,
            SearchThreads threads,
            long shareNanos,
            Observer observer,
            Supplier<BranchWorker> factory) {
        this.question = question;
        this.threads = threads;
        this.observer = observer;
        this.factory = factory;
        this.shareNanos = shareNanos;
        this.sharesFrom = System.nanoTime() + shareNanos * (WARM.getAndSet(true) ? 1 : COLD_SLOWDOWN);
        this.workerNodes = new long[threads.count];
    }

    GrowingPool pool() {
        return threads.pool();
    }

    /** Runs a round, as {@code Explorer.explore} does, on all threads or on one. */
    public RoundResult run(Round orders, List<Branch> open, boolean shares) {
        // A search that ends before it would share work is not worth a thread, unless one has to be left behind at a
        // time limit.
        long alone = sharesFrom - System.nanoTime();
        boolean onCaller = !threads.hasPool() && alone > 0 && !threads.hasTimeLimit() && observer.equals(Observer.NONE);
        Round round = onCaller ? orders.within(alone) : orders;
        if (!onCaller && !threads.wasRefused()) {
            // Its lists of moves can be large.
            workers.remove(CALLER);
        }
        waiting = waiting == null ? new OpenBranches(open) : waiting.resume(open);
        Incumbent incumbent = new Incumbent(round, observer, question.flip(), threads);
        ParallelRound running = new ParallelRound(this, incumbent, waiting, shares ? threads.count : 1);

        threads.onDeath = running::lose;
        observer.began(incumbent);
        threads.asPuzzlesThread(() -> running.run(onCaller));

        Counts counts = Counts.ZERO;
        long bestCut = Scores.LOWEST;
        for (Map.Entry<Integer, BranchWorker> worker : workers.entrySet()) {
            Counters counters = worker.getValue().counters();
            workerNodes[Math.max(0, worker.getKey()) % threads.count] += counters.nodes;
            bestCut = Math.max(bestCut, counters.bestCut);
            counts = counts.plus(counters.drain());
        }
        return incumbent.result(waiting.all(), bestCut, counts, question.hasOverflowed());
    }

    /** A join inside a puzzle's code can make a thread run a second task on top of the first. */
    BranchWorker acquire(int thread) {
        checkState(
                busy.add(thread), "a puzzle must not join fork-join tasks or run parallel streams during the search");
        return workers.computeIfAbsent(thread, first -> factory.get());
    }

    void release(int thread) {
        busy.remove(thread);
    }

    /** Returns the nodes that each thread has visited. */
    public List<Long> workerNodes() {
        return Longs.asList(workerNodes.clone());
    }

    /** Ends all the search's threads. */
    @Override
    public void close() {

        threads.close();
    }
}
