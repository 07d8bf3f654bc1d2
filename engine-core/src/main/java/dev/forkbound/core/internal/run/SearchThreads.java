package dev.forkbound.core.internal.run;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.tree.Solution;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Starts the threads of one search and waits for them. It copes with a system that refuses a thread, and with a puzzle that
 * never gives one back.
 */
public final class SearchThreads implements AutoCloseable {
    /** Idle threads that are given up at a refusal: one for the other loop's first worker, and two for Java to handle Ctrl-C. */
    private static final int MOST_RESERVED = 3;

    private static final Duration TICK = Duration.ofMillis(100);

    /** How long a call may hold up a stop. Ticks are counted, so time in which the process was paused is not. */
    private static final int TICKS_OF_GRACE = 30;

    private static final int ATTEMPTS = 5;

    private final Settings settings;
    private final @Nullable ClassLoader puzzleLoader;
    private final Set<Thread> workers = new CopyOnWriteArraySet<>();
    private final List<Thread> reserve = new ArrayList<>();
    private final CountDownLatch released = new CountDownLatch(1);

    private volatile boolean refused;
    private volatile boolean stopping;
    private boolean stuck;

    /** Since the time limit began to run, or null before that. */
    private @Nullable Stopwatch clock;

    /** Starts none yet. */
    public SearchThreads(Settings settings) {
        this.settings = settings;

        // The rules of a StateSpace are in functions that the API's own class holds.
        Class<?> rules = settings.question().problem().getClass();
        this.puzzleLoader = rules.getPackage().equals(SearchProblem.class.getPackage())
                ? Thread.currentThread().getContextClassLoader()
                : rules.getClassLoader();
    }

    /**
     * Starts a worker, and returns false if the system refuses it. One that its loop cannot do without is tried again, and
     * its refusal is thrown.
     *
     * @param start what really starts the thread
     */
    public synchronized boolean start(Thread worker, Runnable start, boolean essential) {
        worker.setContextClassLoader(puzzleLoader);
        for (int attempt = 1; essential || !refused; attempt++) {
            try {
                if (!essential) {
                    fillReserve();
                }
                start.run();
                workers.add(worker);
                return true;
            } catch (OutOfMemoryError e) {
                refused = true;
                close();
                if (attempt == ATTEMPTS) {
                    throw new IllegalStateException(
                            "the system refuses to start a thread; 'ulimit -u' shows its limit", e);
                }
                // A thread that has been joined counts against the limit for a moment longer.
                Uninterruptibles.sleepUninterruptibly(essential ? TICK : Duration.ZERO);
            }
        }
        return false;
    }

    private void fillReserve() {
        while (reserve.size() < Math.min(MOST_RESERVED, settings.threads() - 1)) {
            Thread idle = new Thread("forkbound-reserve") {
                @Override
                public void run() {
                    Uninterruptibles.awaitUninterruptibly(released);
                }
            };
            idle.setDaemon(true);
            idle.start();
            reserve.add(idle);
        }
    }

    /** Whether the system has refused a thread, after which only essential ones are started. */
    public boolean wasRefused() {
        return refused;
    }

    /** Whether the search is to end as soon as it can, so that long housekeeping is better left undone. */
    public boolean isStopping() {
        return stopping;
    }

    /** Whether a thread has been left inside the puzzle, so that nobody may wait for the workers. */
    public boolean isStuck() {
        return stuck;
    }

    /** Starts the time limit. */
    void startClock() {
        clock = Stopwatch.createStarted();
    }

    /**
     * Waits for workers that have been asked to stop. An interrupt stays set.
     *
     * @throws StuckCall if the search is to end, and one stays inside the puzzle
     */
    public void awaitHalted(CountDownLatch done, Supplier<@Nullable Solution> best) {
        int ticks = 0;
        do {
            Duration limit = settings.timeLimit();
            stopping = clock != null
                    && (Thread.currentThread().isInterrupted()
                            || (limit != null && clock.elapsed().compareTo(limit) >= 0));
            StackTraceElement place = stopping && ++ticks > TICKS_OF_GRACE ? placeInPuzzle() : null;
            if (place != null) {
                stuck = true;
                throw new StuckCall(place, best.get());
            }
        } while (!Uninterruptibles.awaitUninterruptibly(done, TICK));
    }

    private @Nullable StackTraceElement placeInPuzzle() {
        for (Thread worker : workers) {
            for (StackTraceElement frame : worker.getStackTrace()) {
                if (frame.getClassName().startsWith("dev.forkbound.core.internal.")) {
                    break;
                } else if (frame.getModuleName() == null
                        && !frame.getClassName().startsWith("com.google.common.")) {
                    return frame;
                }
            }
        }
        return null;
    }

    /** Calls a puzzle on states that no worker has seen: under a time limit, on a thread that can be left behind. */
    public <T> T call(Supplier<T> work) {
        if (settings.timeLimit() == null || refused) {
            return work.get();
        }
        FutureTask<T> task = new FutureTask<>(work::get);
        CountDownLatch done = new CountDownLatch(1);
        Thread thread = new Thread(
                () -> {
                    task.run();
                    done.countDown();
                },
                "forkbound-probe");
        thread.setDaemon(true);
        start(thread, thread::start, true);
        Stopwatch before = clock;
        clock = before == null ? Stopwatch.createStarted() : before;
        awaitHalted(done, () -> null);
        clock = before;
        stopping = false;
        Uninterruptibles.joinUninterruptibly(thread);
        try {
            return requireNonNull(Uninterruptibles.getUninterruptibly(task));
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
            throw new IllegalStateException(e.getCause());
        }
    }

    /** Does work that no stop may cut short, and that is not taken for stuck however long it lasts. */
    public void unwatched(Runnable work) {
        Stopwatch before = clock;
        clock = null;
        stopping = false;
        try {
            work.run();
        } finally {
            clock = before;
        }
    }

    /** Ends the threads that were held in reserve. */
    @Override
    public synchronized void close() {
        released.countDown();
        for (Thread idle : reserve) {
            Uninterruptibles.joinUninterruptibly(idle);
        }
    }
}
