package dev.forkbound.cluster.internal;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Throwables;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;

/** Threads for calls into Ignite, which can block for seconds and are slow to heed an interrupt. */
final class Threads {
    private Threads() {}

    /** Returns an executor of one thread that does not keep the process alive, and drops what comes after its end. */
    static ExecutorService single(String name) {
        ThreadFactory daemons = work -> {
            Thread thread = new Thread(work, "forkbound-" + name);
            thread.setDaemon(true);
            // Ignite must find its own libraries, whichever thread has started this one.
            thread.setContextClassLoader(Threads.class.getClassLoader());
            return thread;
        };
        return new ThreadPoolExecutor(
                1, 1, 0, SECONDS, new LinkedBlockingQueue<>(), daemons, new ThreadPoolExecutor.DiscardPolicy());
    }

    /** Does some work on a thread of its own, and waits for it. An interrupt ends the wait, and stays set. */
    static void await(String name, Runnable work, String ifItFails) {
        ExecutorService thread = single(name);
        try {
            thread.submit(work).get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            throw new IllegalStateException(ifItFails + ": " + Throwables.getRootCause(e), e.getCause());
        } finally {
            thread.shutdown();
        }
    }

    /** Waits for a goodbye, but no longer than the limit: a frozen node must not hold up the exit. Its failure is of no interest. */
    static void awaitAtMost(CompletableFuture<?> goodbye, Duration limit) {
        goodbye.orTimeout(limit.toNanos(), NANOSECONDS)
                .exceptionally(failure -> null)
                .join();
    }
}
