package dev.forkbound.core.internal.parallel;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Longs;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.core.internal.run.Explorer;
import dev.forkbound.core.internal.run.Round;
import dev.forkbound.core.internal.run.RoundResult;
import dev.forkbound.core.internal.run.SearchThreads;
import dev.forkbound.core.internal.run.Settings;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.Scores;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The fork-join threads of one search. They start as work is found for them. */
public final class WorkerPool implements AutoCloseable {
    /** A search that ends sooner than this would spend longer starting threads than they could save. */
    private static final long SOLO_NANOS = 500_000;

    private final Question<?> question;
    private final int threads;
    private final SearchThreads searchThreads;
    private final Observer observer;
    private final GrowingPool pool;
    private final long[] workerNodes;
    private final long sharesFrom;
    private volatile @Nullable ParallelRound current;
    private @Nullable OpenBranches waiting;

    /** Starts no thread yet. Each calls {@code workers} once. */
    public WorkerPool(
            Settings settings, SearchThreads searchThreads, Observer observer, Supplier<BranchWorker> workers) {
        this.question = settings.question();
        this.threads = settings.threads();
        this.searchThreads = searchThreads;
        this.observer = observer;

        this.sharesFrom = System.nanoTime() + (settings.eager() ? 0 : SOLO_NANOS);
        this.workerNodes = new long[threads];
        this.pool = new GrowingPool(
                threads,
                searchThreads,
                workers,
                (thread, cause) -> requireNonNull(current).lose(cause));
    }

    /** Runs a round, as {@link Explorer#explore} does, on all threads or on one. */
    public RoundResult run(Round round, List<Branch> open, boolean shares) {
        waiting = waiting == null ? new OpenBranches(open) : waiting.resume(open);
        ParallelRound running =
                new ParallelRound(pool, round, waiting, shares ? threads : 1, sharesFrom, observer, question.flip());
        current = running;
        observer.began(round);
        running.run(searchThreads);
        Counts counts = Counts.ZERO;
        long bestCut = Scores.LOWEST;
        for (int i = 0; i < pool.threads.size(); i++) {
            Counters counters = pool.threads.get(i).counters();
            if (counters != null) {
                workerNodes[i % threads] += counters.nodes;
                bestCut = Math.max(bestCut, counters.bestCut);
                counts = counts.plus(counters.drain());
            }
        }
        return new RoundResult(waiting.all(), running.incumbent.best(), bestCut, counts, running.incumbent.listed());
    }

    /** Returns the incumbent of the latest round, through which any thread can reach its workers. */
    public Incumbent incumbent() {
        return requireNonNull(current, "no round has begun").incumbent;
    }

    /** Returns the nodes that each thread has visited. */
    public List<Long> workerNodes() {
        return Longs.asList(workerNodes.clone());
    }

    @Override
    public void close() {
        pool.shutdownNow();
        searchThreads.close();
        if (searchThreads.isStuck()) {
            return;
        }
        // Only a thread that has yet to be joined can start another, so this loop meets them all.
        for (int i = 0; i < pool.threads.size(); i++) {
            Uninterruptibles.joinUninterruptibly(pool.threads.get(i));
        }
    }
}
