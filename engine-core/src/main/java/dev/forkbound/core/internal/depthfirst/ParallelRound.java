package dev.forkbound.core.internal.depthfirst;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.internal.parallel.GrowingPool;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.parallel.JfrEvents;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CountedCompleter;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One round of a {@link LocalExplorer}: its tasks, and the work and the node budget that they share.
 *
 * <p>A task is forked only while there are fewer tasks than threads, so work is split only when someone is idle. Tasks
 * are {@link CountedCompleter}s and never join, which keeps the pool from adding threads. They also never complete
 * exceptionally, because that would end the root while others still run: a failure is recorded, and halts the rest.
 */
final class ParallelRound {
    private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

    final Incumbent incumbent;
    private final LocalExplorer workers;
    private final Round round;
    private final OpenBranches waiting;
    private int threads;
    private final AtomicInteger tasks = new AtomicInteger(1);
    private final AtomicInteger running = new AtomicInteger();
    private final AtomicLong nodesLeft;
    private final CountDownLatch done = new CountDownLatch(1);
    private final Task root;
    private final Thread caller = Thread.currentThread();

    private volatile @Nullable Throwable failure;

    ParallelRound(LocalExplorer workers, Incumbent incumbent, OpenBranches waiting, int threads) {
        this.workers = workers;
        this.incumbent = incumbent;
        this.round = incumbent.round();
        this.threads = threads;
        this.waiting = waiting;
        this.nodesLeft = new AtomicLong(round.nodes());
        this.root = new Task(null, requireNonNull(waiting.claim()), null);
    }

    /** Runs the round until every task has ended. */
    void run(boolean onCaller) {
        if (onCaller || !workers.threads.pool().tryExecute(root)) {
            threads = 1;
            root.compute();
        }
        incumbent.await(done);
        Throwable thrown = failure;
        if (thrown != null) {
            throw SearchThreads.unchecked(thrown);
        }
    }

    /** Gives unstarted branches to idle threads, for as long as there are both. */
    void startWaiting(long now) {
        for (OpenBranches.Stack stack; wantsWork(now) && (stack = waiting.claim()) != null; ) {
            fork(stack, null);
        }
    }

    /**
     * Forks again whatever the calling worker has forked and nobody has taken. The pool does not promise to wake a
     * thread that was just going idle as a task was forked, and with that task counted, no other would follow it.
     */
    void offerAgain() {
        if (threads > 1) {
            Task.forkAgain();
        }
    }

    /** Whether a thread is idle, and it is time to give it work. */
    boolean wantsWork(long now) {
        return hasIdleThread() && now - workers.sharesFrom >= 0;
    }

    boolean hasIdleThread() {
        return tasks.get() < threads;
    }

    /** Offers part of the calling worker's branch to the others. */
    void share(Branch branch) {
        fork(new OpenBranches.Stack(branch), Thread.currentThread());
    }

    /** Two workers may both see the last idle thread. The extra task then waits its turn, which does no harm. */
    @SuppressWarnings("FutureReturnValueIgnored") // The root waits for it.
    private void fork(OpenBranches.Stack stack, @Nullable Thread donor) {
        Task task = new Task(root, stack, donor);
        int busy = tasks.incrementAndGet();
        // A thread with no processor of its own adds nothing unless the puzzle blocks, so it must cost next to nothing.
        if (busy > PROCESSORS) {
            workers.sharesFrom = System.nanoTime() + workers.shareNanos;
        }
        workers.threads.pool().growTo(busy);
        root.addToPendingCount(1);
        task.fork();
    }

    /** Returns how many of the wanted nodes may be visited. When none may, the round is halted. */
    int claimNodes(int wanted) {
        if (round.nodes() == Long.MAX_VALUE) {
            return wanted;
        }
        long left;
        int granted;
        do {
            left = nodesLeft.get();
            granted = (int) Math.min(wanted, left);
        } while (!nodesLeft.compareAndSet(left, left - granted));
        if (granted == 0) {
            incumbent.halt();
        }
        return granted;
    }

    /** Returns whether all of so many nodes may be visited, which none may once the search is to stop or has met its goal. */
    boolean claimAll(int wanted) {
        if (wanted <= 0 || workers.threads.isStopping() || incumbent.isInterrupted() || incumbent.hasMetGoal()) {
            return wanted <= 0;
        }
        int granted = claimNodes(wanted);
        returnNodes(granted < wanted ? granted : 0);
        return granted == wanted;
    }

    void returnNodes(int unused) {
        if (unused > 0 && round.nodes() != Long.MAX_VALUE) {
            nodesLeft.addAndGet(unused);
        }
    }

    /** Fails the round for a thread that has died outside any task, and may have taken some with it. */
    void lose(Throwable cause) {
        fail(cause);
        if (running.get() == 0) {
            done.countDown();
        }
    }

    private synchronized void fail(Throwable thrown) {
        incumbent.halt();
        if (failure == null) {
            failure = thrown;
        }
    }

    @SuppressWarnings("serial") // Tasks are never serialised.
    private final class Task extends CountedCompleter<Void> {
        private final OpenBranches.Stack first;
        private final @Nullable Thread donor;

        Task(@Nullable Task root, OpenBranches.Stack first, @Nullable Thread donor) {
            super(root);
            this.first = first;
            this.donor = donor;
        }

        @SuppressWarnings("FutureReturnValueIgnored") // The root waits for them.
        static void forkAgain() {
            if (getQueuedTaskCount() > 0) {
                // All of them, because only a fork onto an empty queue is sure to signal.
                List<ForkJoinTask<?>> untaken = new ArrayList<>();
                for (ForkJoinTask<?> task; (task = pollNextLocalTask()) != null; ) {
                    untaken.add(task);
                }
                for (int i = untaken.size() - 1; i >= 0; i--) {
                    untaken.get(i).fork();
                }
            }
        }

        @Override
        public void compute() {
            running.incrementAndGet();
            try {
                // The root always visits a node, so that even the shortest rounds get somewhere.
                if (getCompleter() != null && incumbent.isHalted()) {
                    waiting.handBack(first, List.of());
                } else {
                    work(number());
                }
            } catch (Throwable e) {
                fail(e);
            }
            // If the heap is full, the pool's own way of completing a task can fail too.
            if (running.decrementAndGet() == 0 && failure != null) {
                done.countDown();
            }
            tasks.decrementAndGet();
            tryComplete();
        }

        private int number() {
            if (Thread.currentThread().equals(caller)) {
                return LocalExplorer.CALLER;
            }
            workers.threads.pool().growTo(tasks.get());
            return ((GrowingPool.PoolThread) Thread.currentThread()).number;
        }

        private void work(int thread) {
            DepthFirstWorker<?> worker = workers.acquire(thread);
            Thread victim = Thread.currentThread().equals(donor) ? null : donor;
            OpenBranches.Stack stack = first;
            Branch branch = waiting.next(stack);
            JfrEvents.Task event = JfrEvents.isOn() && branch != null
                    ? JfrEvents.Task.start(branch.path().length(), victim)
                    : null;
            long nodesBefore = worker.counters.nodes;
            workers.observer.taskBegins();
            try {
                if (victim != null) {
                    worker.counters.steals++;
                }
                while (branch != null) {
                    startWaiting(System.nanoTime());
                    List<Branch> left = worker.search(branch, ParallelRound.this);
                    if (incumbent.haltIfDue()) {
                        waiting.handBack(stack, left);
                        break;
                    }
                    branch = waiting.next(stack);
                    for (OpenBranches.Stack other; branch == null && (other = waiting.claim()) != null; ) {
                        stack = other;
                        branch = waiting.next(stack);
                    }
                }
            } finally {
                workers.release(thread);
            }
            workers.observer.taskEnds(Math.max(0, thread), victim != null);
            if (event != null) {
                event.finish(worker.counters.nodes - nodesBefore);
            }
        }

        @Override
        public void onCompletion(CountedCompleter<?> caller) {
            if (getCompleter() == null) {
                done.countDown();
            }
        }
    }
}
