package dev.forkbound.core.internal.parallel;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs the tasks of one phase after another, on the calling thread and on helpers from the search's pool. A phase can be shorter than waking
 * a thread takes, so a helper spins for a moment between two before it goes back to the pool. The caller never waits for a helper to
 * arrive: it takes any task that is left.
 */
public final class Team {
    private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();
    private static final long SPIN_NANOS = 200_000;
    private static final int SPINS_BEFORE_YIELDING = 200;

    private final SearchThreads threads;
    private final Observer observer;
    private final long spinNanos;

    /** By worker, 1 if it has been called and has not left. The caller is worker 0. */
    private @Nullable AtomicIntegerArray present;

    /** How many helpers those are, each of which needs a thread of the pool. */
    private final AtomicInteger helpers = new AtomicInteger();

    private volatile @Nullable Phase phase;

    /** What the caller is doing between phases. */
    private @Nullable Stint alone;

    /** A stretch of one worker's work, as the profiler and the flight recorder see it. */
    private final class Stint {
        private final int worker;
        private final long nodesBefore;
        private final JfrEvents.@Nullable Task event = JfrEvents.isOn() ? JfrEvents.Task.start(0, null) : null;

        Stint(int worker) {
            this.worker = worker;
            this.nodesBefore = threads.nodes[worker];
            observer.taskBegins();
        }

        void end() {
            observer.taskEnds(worker, false);
            if (event != null) {
                event.finish(threads.nodes[worker] - nodesBefore);
            }
        }
    }

    /** Starts no thread yet. */
    public Team(SearchThreads threads, Observer observer) {
        this.threads = threads;
        this.observer = observer;
        this.spinNanos = threads.count <= PROCESSORS ? SPIN_NANOS : 0;
    }

    /** Returns the most threads that it has. */
    public int size() {
        return threads.count;
    }

    /** Notes that the caller is at work by itself, until the next phase or {@link #rest}. */
    public void work() {
        if (alone == null) {
            alone = new Stint(0);
        }
    }

    /** Notes that it has stopped. */
    public void rest() {
        if (alone != null) {
            alone.end();
            alone = null;
        }
    }

    /** Notes nodes that the caller has made. */
    public void credit(long nodes) {
        threads.nodes[0] += nodes;
    }

    /**
     * Runs so many tasks, each of which returns the nodes that it has made, and waits for all.
     *
     * @throws StuckCall if the search is to end, and a helper stays inside the puzzle
     */
    public void run(int tasks, IntToLongFunction task) {
        if (tasks == 1) {
            work();
            credit(task.applyAsLong(0));
            return;
        }
        rest();
        present = present == null ? new AtomicIntegerArray(size()) : present;
        Phase now = new Phase(tasks, task);
        phase = now;
        now.work(0);
        spinWhile(() -> now.done.getCount() > 0);
        if (now.done.getCount() > 0) {
            threads.await(now.done, () -> null);
        }
        phase = null;
        if (now.failure != null) {
            throw SearchThreads.unchecked(now.failure);
        }
    }

    /** Returns whether the condition ended within the time for spinning. */
    @SuppressWarnings("ThreadPriorityCheck") // Yielding changes only the speed.
    private boolean spinWhile(BooleanSupplier condition) {
        long started = System.nanoTime();
        for (int spins = 0; condition.getAsBoolean(); spins++) {
            if (spins < SPINS_BEFORE_YIELDING && spinNanos > 0) {
                Thread.onSpinWait();
            } else if (System.nanoTime() - started < spinNanos) {
                // The thread that is awaited, or the JIT compiler, may need this processor.
                Thread.yield();
            } else {
                return false;
            }
        }
        return true;
    }

    /** Each worker calls two more, and only while tasks are left, so threads that have no processor are seldom woken. */
    private void call(int worker) {
        AtomicIntegerArray flags = requireNonNull(present);
        if (worker < size() && flags.get(worker) == 0 && flags.compareAndSet(worker, 0, 1)) {
            threads.pool().growTo(helpers.incrementAndGet());
            threads.pool().tryExecute(ForkJoinTask.adapt(() -> {
                // The pool does not grow while a call is queued, so each helper that arrives asks again.
                threads.pool().growTo(helpers.get());
                AtomicReference<@Nullable Phase> last = new AtomicReference<>();
                while (spinWhile(() -> phase == null || Objects.equals(phase, last.get()))) {
                    Phase now = phase;
                    last.set(now);
                    if (now != null) {
                        now.work(worker);
                    }
                }
                helpers.decrementAndGet();
                flags.set(worker, 0);
            }));
        }
    }

    private final class Phase {
        final CountDownLatch done;
        volatile @Nullable Throwable failure;

        private final IntToLongFunction task;
        private final AtomicIntegerArray claimed;
        private int failedTask = Integer.MAX_VALUE;

        Phase(int tasks, IntToLongFunction task) {
            this.task = task;
            this.claimed = new AtomicIntegerArray(tasks);
            this.done = new CountDownLatch(tasks);
        }

        /** A worker always starts at the same task, so its data stay in its cache. Then it takes others' from their far end. */
        void work(int worker) {
            int tasks = claimed.length();
            int own = (int) ((long) worker * tasks / Math.min(tasks, size())) % tasks;
            int number = claimFrom(own, 1);
            if (number < 0) {
                return;
            }
            int taken = 0;
            Stint stint = null;
            try {
                call(2 * worker + 1);
                call(2 * worker + 2);
                stint = new Stint(worker);
            } catch (Throwable e) {
                fail(number, e);
            }
            for (; number >= 0; taken++) {
                try {
                    threads.nodes[worker] += task.applyAsLong(number);
                } catch (Throwable e) {
                    fail(number, e);
                }
                int next = (number + 1) % tasks;
                number = claim(next) ? next : claimFrom(own + tasks - 1, tasks - 1);
            }
            try {
                if (stint != null) {
                    stint.end();
                }
            } finally {
                for (; taken > 0; taken--) {
                    done.countDown();
                }
            }
        }

        private boolean claim(int number) {
            return claimed.get(number) == 0 && claimed.compareAndSet(number, 0, 1);
        }

        /** Claims the first free task from one on, going round in some steps, and returns it or -1. */
        private int claimFrom(int first, int step) {
            for (int i = 0; i < claimed.length(); i++) {
                int number = (first + i * step) % claimed.length();
                if (claim(number)) {
                    return number;
                }
            }
            return -1;
        }

        /** Keeps the failure that one thread would have met first. */
        private synchronized void fail(int number, Throwable thrown) {
            if (number < failedTask) {
                failedTask = number;
                failure = thrown;
            }
        }
    }
}
