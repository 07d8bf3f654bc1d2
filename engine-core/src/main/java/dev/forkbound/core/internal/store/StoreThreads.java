package dev.forkbound.core.internal.store;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Longs;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.PinnedThreads;
import dev.forkbound.core.internal.parallel.Sampler;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.run.HeapShare;
import dev.forkbound.core.internal.run.Settings;
import dev.forkbound.core.internal.run.TooLittleMemory;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The threads of one search's store, and the budget of memory. They serve each store that the search makes, in turn. */
public final class StoreThreads {
    public final Settings settings;
    private final Observer observer;
    /** The memory of the latest best-first store and of the latest layered one, which a portfolio runs side by side. */
    public final HeapShare bestFirstHeap = new HeapShare();

    public final HeapShare layeredHeap = new HeapShare();

    public final SearchThreads searchThreads;
    private final PinnedThreads threads;
    private final long[] workerNodes;
    private final @Nullable Sampler sampler;
    private final AtomicInteger busy = new AtomicInteger();
    private final Queue<Integer> idle = new ConcurrentLinkedQueue<>();

    @SuppressWarnings("UnnecessaryLambda") // It is made once, because the heap may be full when it is needed.
    private final BooleanSupplier stepIsDone = () -> busy.get() == 0;

    private volatile @Nullable Throwable failure;
    private @Nullable Incumbent incumbent;
    private int resources = -1;

    /** Starts no thread yet. */
    public StoreThreads(Settings settings, SearchThreads searchThreads, Observer observer) {
        this.settings = settings;
        this.observer = observer;

        this.threads = new PinnedThreads(searchThreads);
        this.searchThreads = searchThreads;
        this.workerNodes = new long[settings.threads()];
        this.sampler = observer.sampler();
    }

    /** Returns how many resources the puzzle's keys have. */
    public int resources() {
        if (resources < 0) {
            Question<?> question = settings.question();
            resources = question.mayHaveResources() ? searchThreads.call(() -> Label.resourcesOf(question)) : 0;
        }
        return resources;
    }

    /** Returns what follows the workers. Only a search on one thread has one. */
    @Nullable
    Sampler sampler() {
        return sampler;
    }

    /** Returns the incumbent of a new round. */
    public Incumbent begin(Round round) {
        return new Incumbent(round, observer, settings.question().flip(), searchThreads);
    }

    /**
     * Runs a round's steps on the first worker's thread, and waits for them. When the time is up or the caller is
     * interrupted, the incumbent is halted. Whatever a worker threw is thrown here.
     */
    public void runRound(Incumbent round, Runnable steps) {
        incumbent = round;
        CountDownLatch done = new CountDownLatch(1);
        threads.post(0, () -> {
            attempt(steps);
            done.countDown();
        });
        round.await(done);
        Throwable thrown = failure;
        failure = null;
        if (thrown != null) {
            throw SearchThreads.unchecked(thrown);
        }
    }

    /** From inside a round, has the chosen workers run a job, and waits for them and for any that they recruit. */
    public void runStep(IntPredicate chosen, IntConsumer job) {
        idle.clear();
        List<Integer> starters = new ArrayList<>();
        for (int worker = 0; worker < workerNodes.length; worker++) {
            (chosen.test(worker) ? starters : idle).add(worker);
        }
        // The first worker counts as busy until all have their jobs.
        busy.set(1);
        attempt(() -> starters.forEach(worker -> start(worker, false, job)));
        busy.decrementAndGet();
        threads.serveUntil(stepIsDone);
    }

    boolean hasIdleWorker() {
        return !idle.isEmpty();
    }

    /** Returns an idle worker, which is the caller's until it is started, or null if there is none. */
    @Nullable
    Integer recruit() {
        return idle.poll();
    }

    /** Has a worker that has no job run one, as part of the current step. */
    void start(int worker, boolean stolen, IntConsumer job) {
        busy.incrementAndGet();
        try {
            threads.post(worker, () -> {
                attempt(() -> {
                    observer.taskBegins();
                    job.accept(worker);
                    observer.taskEnds(worker, stolen);
                    idle.add(worker);
                });
                if (busy.decrementAndGet() == 0) {
                    threads.wakeFirst();
                }
            });
        } catch (RuntimeException | Error e) {
            busy.decrementAndGet();
            throw e;
        }
    }

    /** Whether a worker has thrown, so that the store may be in no state to go on. */
    boolean hasFailed() {
        return failure != null;
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (Throwable e) {
            fail(e);
        }
    }

    /** The heap may be full, and the first use of an atomic reference allocates. */
    private synchronized void fail(Throwable thrown) {
        failure = failure == null ? thrown : failure;
        requireNonNull(incumbent).halt();
    }

    /** Returns the bytes that one of the two stores may keep, as things stand, given how many it wants. */
    public long budgetFor(HeapShare heap, long wanted) {
        long others = bestFirstHeap.held() + layeredHeap.held() - heap.held();
        return settings.memoryBytes > 0 ? settings.memoryBytes - others : heap.limitFor(wanted);
    }

    /** Returns the refusal of saved stores that do not fit together, with a budget that they are sure to. */
    public TooLittleMemory tooLittleFor(List<byte[]> images) {
        long nodes = 0;
        long bytes = 0;
        for (byte[] image : images) {
            long[] allAndOpen = NodeImage.countNodes(image);
            nodes += allAndOpen[0];
            bytes += StoreMemory.budgetFor(resources(), allAndOpen[0], allAndOpen[1]);
        }
        return new TooLittleMemory(nodes, bytes);
    }

    /** Gives the memory of both stores back to the budget. */
    public void release() {
        bestFirstHeap.close();
        layeredHeap.close();
    }

    /** Notes the nodes that a thread has made. */
    public void credit(int worker, long nodes) {
        workerNodes[worker] += nodes;
    }

    /** Returns the nodes that each thread has made. */
    public List<Long> workerNodes() {
        return Longs.asList(workerNodes.clone());
    }
}
