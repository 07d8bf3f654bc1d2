package dev.forkbound.core.internal.parallel;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Numbered threads, each of which runs the jobs that are posted to it. A fork-join pool cannot aim a task at a thread, and a kept
 * state may be used only on the thread that made it. A thread starts with its first job. If the system refuses it, the first
 * thread stands in for it from then on, and the caller for the first.
 */
public final class PinnedThreads {
    /** Waking a parked thread takes about this long, and the next step usually comes sooner. */
    private static final long SPIN_NANOS = 100_000;

    private final @Nullable Mailbox[] mailboxes;
    private final SearchThreads threads;
    private final long spinNanos;

    /** Starts no thread yet. */
    public PinnedThreads(SearchThreads threads) {
        this.mailboxes = new Mailbox[threads.count];
        this.threads = threads;
        this.spinNanos =
                threads.count > 1 && threads.count <= Runtime.getRuntime().availableProcessors() ? SPIN_NANOS : 0;
    }

    /** Gives a job that throws nothing to a thread. Only one caller at a time may name a thread. */
    public void post(int thread, Runnable job) {
        if (mailboxes[thread] == null) {
            Mailbox own = threads.startMailbox(GrowingPool.THREAD_NAME + (thread + 1), spinNanos);
            mailboxes[thread] = own == null ? mailboxes[0] : own;
        }
        Mailbox mailbox = mailboxes[thread];
        if (mailbox == null) {
            job.run();
        } else {
            mailbox.post(job);
        }
    }

    /** From inside a job of the first thread, runs its further jobs until the condition holds. See {@link #wakeFirst}. */
    public void serveUntil(BooleanSupplier done) {
        if (mailboxes[0] != null) {
            mailboxes[0].serveUntil(done);
        }
    }

    /** Has the first thread look at its condition again. */
    public void wakeFirst() {
        LockSupport.unpark(mailboxes[0]);
    }
}
