package dev.forkbound.core.internal.parallel;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.core.internal.run.SearchThreads;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Numbered threads, each of which runs the jobs that are posted to it. A fork-join pool cannot aim a task at a thread, and
 * a kept state may be used only on the thread that made it. A thread starts with its first job. If the system
 * refuses it, the first thread stands in for it from then on.
 */
public final class PinnedThreads implements AutoCloseable {
    /** Waking a parked thread takes about this long, and the next step usually comes sooner. */
    private static final long SPIN_NANOS = 100_000;

    private final @Nullable Mailbox[] mailboxes;
    private final SearchThreads searchThreads;
    private final long spinNanos;
    private volatile boolean closed;

    /** Starts no thread yet. */
    public PinnedThreads(int threads, SearchThreads searchThreads) {
        this.mailboxes = new Mailbox[threads];
        this.searchThreads = searchThreads;
        this.spinNanos = threads > 1 && threads <= Runtime.getRuntime().availableProcessors() ? SPIN_NANOS : 0;
    }

    /** Gives a job that throws nothing to a thread. Only one caller at a time may name a thread. */
    public void post(int thread, Runnable job) {
        Mailbox mailbox = mailboxes[thread];
        if (mailbox == null) {
            mailbox = new Mailbox(thread + 1);
            mailbox =
                    searchThreads.start(mailbox, mailbox::start, thread == 0) ? mailbox : requireNonNull(mailboxes[0]);
            mailboxes[thread] = mailbox;
        }
        mailbox.add(job);
        LockSupport.unpark(mailbox);
    }

    /** From inside a job, runs the calling thread's further jobs until the condition holds. See {@link #wake}. */
    public void serveUntil(BooleanSupplier done) {
        ((Mailbox) Thread.currentThread()).serveUntil(done);
    }

    /** Has a thread look at its condition again. */
    public void wake(int thread) {
        LockSupport.unpark(mailboxes[thread]);
    }

    /** Ends the threads, none of which may have a job, and waits for them. */
    @Override
    public void close() {
        closed = true;
        searchThreads.close();
        for (Mailbox mailbox : mailboxes) {
            if (mailbox != null) {
                LockSupport.unpark(mailbox);
                if (!searchThreads.isStuck()) {
                    Uninterruptibles.joinUninterruptibly(mailbox);
                }
            }
        }
    }

    private final class Mailbox extends Thread {
        /** Taking from this queue never allocates, so a full heap cannot end the thread. */
        private final Queue<Runnable> jobs = new ArrayDeque<>();

        private volatile boolean hasJob;

        Mailbox(int number) {
            super(WorkerThread.NAME + number);
            setDaemon(true);
        }

        @Override
        public void run() {
            serveUntil(() -> closed);
        }

        void add(Runnable job) {
            synchronized (jobs) {
                jobs.add(job);
                hasJob = true;
            }
        }

        private Runnable take() {
            synchronized (jobs) {
                hasJob = jobs.size() > 1;
                return jobs.remove();
            }
        }

        void serveUntil(BooleanSupplier done) {
            for (long idleSince = System.nanoTime(); !done.getAsBoolean(); ) {
                Runnable next = hasJob ? take() : null;
                if (next != null) {
                    next.run();
                    idleSince = System.nanoTime();
                } else if (System.nanoTime() - idleSince < spinNanos) {
                    Thread.onSpinWait();
                } else if (!Thread.interrupted()) {
                    LockSupport.park();
                }
            }
        }
    }
}
