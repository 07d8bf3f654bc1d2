package dev.forkbound.core.internal.depthfirst;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.primitives.Longs;
import dev.forkbound.core.internal.parallel.Counters;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.Explorer;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.Question;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Runs depth-first rounds on this process's threads, which share one duplicate table. Workers are made as work is found for them. */
public final class LocalExplorer implements Explorer {
    /** The number of the worker that runs on the caller's own thread. */
    static final int CALLER = -1;

    /** A JVM's first search runs in the interpreter, and so does the code that starts threads. Both are about this many times slower. */
    private static final int COLD_SLOWDOWN = 50;

    private static final AtomicBoolean WARM = new AtomicBoolean();

    final SearchThreads threads;
    final Observer observer;

    /** The time before work is first shared, and between two shares once every processor has work. */
    final long shareNanos;

    /** No work is shared before this time, on the scale of {@link System#nanoTime}. */
    volatile long sharesFrom;

    private final Settings settings;
    private final Question<?> question;
    private final @Nullable DuplicateTable table;
    private final Map<Integer, DepthFirstWorker<?>> workers = new ConcurrentHashMap<>();
    private final Set<Integer> busy = ConcurrentHashMap.newKeySet();
    private @Nullable OpenBranches waiting;

    /** Prepares a search, and starts no thread yet. Without a key there is no table. */
    public LocalExplorer(Settings settings, SearchThreads threads, Observer observer) {
        this.settings = settings;
        this.question = settings.question();
        this.threads = threads;
        this.observer = observer;
        this.table = settings.tableMegabytes() > 0 && question.hasKey()
                ? DuplicateTable.ofMegabytes(settings.tableMegabytes(), question.isCheapest(), threads::isStopping)
                : null;
        this.shareNanos = settings.thresholds().shareNanos();
        this.sharesFrom = System.nanoTime() + shareNanos * (WARM.getAndSet(true) ? 1 : COLD_SLOWDOWN);
    }

    @Override
    public RoundResult explore(Round orders, List<Branch> open) {
        if (table != null && orders.table() == Round.TableAction.CLEAR) {
            table.clear();
        } else if (table != null && orders.table() == Round.TableAction.AGE) {
            table.age();
        }
        // A search that ends before it would share work is not worth a thread, unless one has to be left behind at a
        // time limit.
        long alone = sharesFrom - System.nanoTime();
        boolean onCaller =
                !threads.hasPool() && alone > 0 && settings.timeLimit() == null && observer.equals(Observer.NONE);
        if (!onCaller && !threads.wasRefused()) {
            // Its lists of moves can be large.
            workers.remove(CALLER);
        }
        waiting = waiting == null ? new OpenBranches(open) : waiting.resume(open);
        Incumbent incumbent =
                new Incumbent(onCaller ? orders.within(alone) : orders, observer, question.flip(), threads);
        ParallelRound running =
                new ParallelRound(this, incumbent, waiting, settings.listsInOrder() ? 1 : threads.count);
        threads.onDeath = running::lose;
        observer.began(incumbent);
        threads.asPuzzlesThread(() -> running.run(onCaller));

        Counts counts = Counts.ZERO;
        long bestCut = Scores.LOWEST;
        for (Map.Entry<Integer, DepthFirstWorker<?>> worker : workers.entrySet()) {
            Counters counters = worker.getValue().counters;
            threads.nodes[Math.max(0, worker.getKey()) % threads.count] += counters.nodes;
            bestCut = Math.max(bestCut, counters.bestCut);
            counts = counts.plus(counters.drain());
        }
        return incumbent.result(waiting.all(), bestCut, counts, question.hasOverflowed());
    }

    /**
     * Returns the calling thread's worker, which is made on that thread so that no two workers' counters share a cache line. A join inside a
     * puzzle's code can make a thread run a second task on top of the first.
     */
    DepthFirstWorker<?> acquire(int thread) {
        checkState(
                busy.add(thread), "a puzzle must not join fork-join tasks or run parallel streams during the search");
        return workers.computeIfAbsent(
                thread,
                first -> new DepthFirstWorker<>(
                        question, settings.thresholds().singleBranches(), table, observer.sampler()));
    }

    void release(int thread) {
        busy.remove(thread);
    }

    @Override
    public long tableBytes() {
        return table == null ? 0 : table.bytes();
    }

    @Override
    public List<Long> workerNodes() {
        return Longs.asList(threads.nodes.clone());
    }

    @Override
    public void close() {
        threads.close();

        if (table != null) {
            table.close();
            // A thread that was left behind may yet write to the table, so no other search may have it.
            if (!threads.isStuck()) {
                table.passOn();
            }
        }
    }
}
