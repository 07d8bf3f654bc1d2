package dev.forkbound.core.internal.local;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Longs;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.table.Table;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Explorer;
import dev.forkbound.core.internal.tree.Harvest;
import dev.forkbound.core.internal.tree.Round;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Tally;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The threads and the table that search one instance in this process. Threads start as work is found for them. */
public final class Crew implements Explorer {
    /** The most threads in a crew. */
    public static final int MOST_THREADS = 1024;

    /** A search that ends sooner than this would spend longer starting threads than they could save. */
    private static final long SOLO_NANOS = 500_000;

    private final Instance<?> instance;
    private final boolean pruning;
    private final int threads;
    private final Observer observer;
    private final Loops loops;
    private final @Nullable Table table;
    private final ForkJoinPool pool;
    private final List<WorkerThread> started = new ArrayList<>();
    private final long[] workerNodes;
    private long sharesFrom = System.nanoTime() + SOLO_NANOS;
    private @Nullable Round previous;
    private volatile @Nullable Shift current;

    /** Prepares a search. Counting never prunes, and without pruning or a key there is no table. */
    public Crew(Instance<?> instance, boolean pruning, int threads, int tableMegabytes, Observer observer) {
        requireThreads(threads);
        this.instance = instance;
        this.pruning = pruning && instance.kind() != Instance.Kind.COUNTING;
        this.threads = threads;
        this.observer = observer;
        this.loops = Loops.of(instance, this.pruning, false);
        this.table = this.pruning && tableMegabytes > 0 && hasKey(instance) ? Table.ofMegabytes(tableMegabytes) : null;
        this.workerNodes = new long[threads];
        // No more threads than asked for, even if a puzzle blocks, and none retired while the search lasts.
        this.pool = new ForkJoinPool(
                threads, this::newThread, null, false, threads, threads, 1, saturated -> true, 3650, TimeUnit.DAYS);
    }

    private static boolean hasKey(Instance<?> instance) {
        try {
            Method key = instance.problem().getClass().getMethod("key", Object.class, Key.class);
            return key.getDeclaringClass() != SearchProblem.class;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException("every problem has a key method", e);
        }
    }

    /** Returns the number of threads that fills this machine. */
    public static int defaultThreads() {
        return Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS);
    }

    /**
     * Checks a number of threads.
     *
     * @throws IllegalArgumentException if it is out of range
     */
    public static void requireThreads(int threads) {
        checkArgument(
                threads >= 1 && threads <= MOST_THREADS, "threads must be from 1 to %s, not %s", MOST_THREADS, threads);
    }

    /** Shares work from the first node on, so that even a tiny tree is split. */
    public Crew eager() {
        sharesFrom -= SOLO_NANOS;
        return this;
    }

    private synchronized ForkJoinWorkerThread newThread(ForkJoinPool owner) {
        ClassLoader puzzleLoader = instance.problem().getClass().getClassLoader();
        WorkerThread thread = new WorkerThread(owner, this, started.size() + 1, puzzleLoader);
        started.add(thread);
        return thread;
    }

    private synchronized List<WorkerThread> startedThreads() {
        return List.copyOf(started);
    }

    Worker<?> newWorker() {
        return new Worker<>(instance, pruning, loops, table, observer.sampler());
    }

    @Override
    public Harvest explore(Round round, List<Branch> open) {
        if (table != null && previous != null) {
            if (round.scope() != previous.scope()) {
                table.forget();
            } else if (round.ceiling() != previous.ceiling()) {
                table.age();
            }
        }
        previous = round;
        Shift shift = new Shift(round, open, threads, sharesFrom, observer, Scores.flip(instance));
        current = shift;
        observer.began();
        List<Branch> left = shift.run(pool);

        Tally tally = Tally.ZERO;
        long bestCut = Scores.LOWEST;
        List<WorkerThread> workers = startedThreads();
        for (int i = 0; i < workers.size(); i++) {
            Counters counters = workers.get(i).counters();
            if (counters != null) {
                workerNodes[i % threads] += counters.nodes;
                bestCut = Math.max(bestCut, counters.bestCut);
                tally = tally.plus(counters.drain());
            }
        }
        return new Harvest(left, shift.incumbent.best(), bestCut, tally);
    }

    /** Tells the round in progress, if any, of a solution that was found elsewhere. Any thread may call it. */
    public void learn(long score) {
        Shift shift = current;
        if (shift != null) {
            shift.incumbent.learn(score);
        }
    }

    /** Ends the round in progress, if any, as if its time were up. Any thread may call it. */
    public void halt() {
        Shift shift = current;
        if (shift != null) {
            shift.incumbent.halt();
        }
    }

    @Override
    public boolean regroupsCheaply() {
        return threads > 1;
    }

    @Override
    public List<Long> workerNodes() {
        return Longs.asList(workerNodes.clone());
    }

    @Override
    public void close() {
        pool.shutdownNow();
        // A pool counts as terminated a moment before its threads have died.
        Uninterruptibles.awaitTerminationUninterruptibly(pool);
        for (WorkerThread thread : startedThreads()) {
            Uninterruptibles.joinUninterruptibly(thread);
        }
        if (table != null) {
            table.close();
        }
    }
}
