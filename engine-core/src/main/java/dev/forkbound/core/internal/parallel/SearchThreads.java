package dev.forkbound.core.internal.parallel;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.base.Ticker;
import com.google.common.collect.Comparators;
import com.google.common.collect.Iterables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.core.internal.spi.search.CallWatch;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Solution;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Starts the threads of one search and waits for them. If the system refuses one, no more are started, and the work goes to those
 * that there are or else to the caller's own. If a puzzle never gives one back, it is left behind.
 */
public final class SearchThreads implements AutoCloseable {
    /** Java needs two new threads to handle Ctrl-C. So that it can have them, these idle ones are given up at a refusal. */
    private static final int RESERVED = 2;

    /** The most threads that one of the search's loops may have. */
    public final int count;

    /** The nodes that each of them has made, in either loop. */
    public final long[] nodes;

    final Ticker ticker;

    /** Hears of a pool's thread that has died outside any task. */
    public volatile Consumer<Throwable> onDeath = cause -> {};

    private final @Nullable Duration timeLimit;
    private final @Nullable ClassLoader puzzleLoader;
    private final List<Thread> started = new CopyOnWriteArrayList<>();
    private final List<Mailbox> reserve = new ArrayList<>();
    private final Stopwatch clock;
    private final Thread caller = Thread.currentThread();
    private @Nullable GrowingPool pool;
    private @Nullable Mailbox deputy;
    private volatile boolean refused;
    private volatile boolean stopping;
    private volatile boolean closed;
    private boolean searching;
    private boolean stuck;

    /** Starts none yet. */
    public SearchThreads(Settings settings) {
        this.count = settings.threads();
        this.nodes = new long[count];
        this.timeLimit = settings.timeLimit();
        this.puzzleLoader = settings.question().classLoader();
        this.ticker = settings.ticker();
        this.clock = Stopwatch.createStarted(ticker);
    }

    /**
     * Starts a thread, and returns false if the system refuses it or has refused another.
     *
     * @param start what really starts it
     */
    synchronized boolean start(Thread thread, Runnable start) {
        if (refused || closed) {
            return false;
        }
        try {
            while (reserve.size() < Math.min(RESERVED, started.size() - 1)) {
                reserve.add(new Mailbox("forkbound-reserve"));
                reserve.get(reserve.size() - 1).start();
            }
            thread.setContextClassLoader(puzzleLoader);
            start.run();
            return started.add(thread);
        } catch (OutOfMemoryError e) {
            refused = true;
            reserve.forEach(Mailbox::end);
            return false;
        }
    }

    public synchronized GrowingPool pool() {
        if (pool == null) {
            pool = new GrowingPool(this, (thread, cause) -> onDeath.accept(cause));
        }
        return pool;
    }

    public synchronized boolean hasPool() {
        return pool != null;
    }

    /** Runs work that may call the puzzle on the calling thread, where its libraries then find their resources as on any other. */
    public void asPuzzlesThread(Runnable work) {
        ClassLoader own = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(puzzleLoader);
        try {
            work.run();
        } finally {
            Thread.currentThread().setContextClassLoader(own);
        }
    }

    /** Whether the system has refused a thread. */
    public boolean wasRefused() {
        return refused;
    }

    /** Whether the search is to end as soon as it can, so that long housekeeping is better left undone. */
    public boolean isStopping() {
        return stopping || (searching && caller.isInterrupted());
    }

    /** Whether a thread has been left inside the puzzle. */
    public boolean isStuck() {
        return stuck;
    }

    /** Starts the time limit afresh. Until then it has run only against calls that hang. */
    public void startClock() {
        clock.reset().start();
        searching = true;
    }

    /**
     * Waits for threads to finish what they are doing. An interrupt stays set.
     *
     * @throws StuckCall if the search is to end, and one of them stays inside the puzzle
     */
    void await(CountDownLatch done, Supplier<@Nullable Solution> best) {
        await(done, started, best);
    }

    private void await(CountDownLatch done, List<Thread> busy, Supplier<@Nullable Solution> best) {
        String place = CallWatch.await(
                ticks -> {
                    stopping = searching && isOverdue();
                    return Uninterruptibles.awaitUninterruptibly(done, nextLook());
                },
                () -> isOverdue() ? busy : List.of());
        if (place != null) {
            stuck = true;
            throw new StuckCall(place, best.get());
        }
    }

    private Duration nextLook() {
        Duration left = timeLimit == null ? CallWatch.TICK : timeLimit.minus(clock.elapsed());
        return left.isNegative() ? CallWatch.TICK : Comparators.min(left, CallWatch.TICK);
    }

    private boolean isOverdue() {
        return caller.isInterrupted() || (timeLimit != null && clock.elapsed().compareTo(timeLimit) >= 0);
    }

    /** Calls a puzzle between rounds. Under a time limit, it does so on a thread that can be left behind. */
    public <T> T call(Supplier<T> work) {
        return call(work, () -> null);
    }

    /** Does the same for a stretch of search, whose best solution is kept if it has to be left. */
    public void run(Runnable work, Supplier<@Nullable Solution> best) {
        call(
                () -> {
                    asPuzzlesThread(work);
                    return true;
                },
                best);
    }

    private <T> T call(Supplier<T> work, Supplier<@Nullable Solution> best) {
        // After a stuck call, the last one may be busy for ever.
        if (timeLimit != null && (deputy == null || stuck)) {
            Mailbox mailbox = new Mailbox("forkbound-deputy");
            deputy = start(mailbox, mailbox::start) ? mailbox : null;
        }
        if (deputy == null) {
            return work.get();
        }
        FutureTask<T> task = new FutureTask<>(work::get);
        CountDownLatch done = new CountDownLatch(1);
        deputy.post(() -> {
            task.run();
            done.countDown();
        });
        await(done, List.of(deputy), best);
        try {
            return requireNonNull(Uninterruptibles.getUninterruptibly(task));
        } catch (ExecutionException e) {
            throw unchecked(requireNonNull(e.getCause()));
        }
    }

    /** Throws what another thread threw, or returns it wrapped if it is a checked exception. */
    public static RuntimeException unchecked(Throwable thrown) {
        Throwables.throwIfUnchecked(thrown);
        return new IllegalStateException(thrown);
    }

    /** Ends the threads, and waits for them unless one is stuck. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        if (pool != null) {
            pool.shutdownNow();
        }
        if (started.isEmpty()) {
            return;
        }
        for (Thread thread : Iterables.concat(started, reserve)) {
            if (thread instanceof Mailbox mailbox) {
                mailbox.end();
            }
        }
        for (Thread thread : stuck ? reserve : Iterables.concat(started, reserve)) {
            Uninterruptibles.joinUninterruptibly(thread);
        }
    }
}
