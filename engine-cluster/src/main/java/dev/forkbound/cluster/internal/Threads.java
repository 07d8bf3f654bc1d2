package dev.forkbound.cluster.internal;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import org.slf4j.LoggerFactory;

/** Threads for calls into Ignite, which can block for seconds and are slow to heed an interrupt. */
final class Threads {
    private Threads() {}

    /** Returns an executor of one thread that does not keep the process alive, and drops what comes after its end. */
    static ExecutorService single(String name) {
        ThreadFactory daemons = new ThreadFactoryBuilder()
                .setNameFormat("forkbound-" + name)
                .setDaemon(true)
                .build();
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

    /** Ends an executor, and waits for what it still has to do, but no longer than the limit. */
    static void finish(ExecutorService executor, Duration limit) {
        executor.shutdown();
        if (!Uninterruptibles.awaitTerminationUninterruptibly(executor, limit)) {
            LoggerFactory.getLogger(Threads.class).debug("Gave up waiting for {}", executor);
        }
    }
}
