package dev.forkbound.core.internal.parallel;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A thread that runs the jobs that are posted to it, none of which may throw. */
final class Mailbox extends Thread {
    /** Taking from this queue never allocates, so a full heap cannot end the thread. */
    private final Queue<Runnable> jobs = new ArrayDeque<>();

    private final long spinNanos;
    private volatile boolean hasJob;
    private volatile boolean ended;

    /** An idle one spins for so long before it parks. */
    Mailbox(String name, long spinNanos) {
        super(name);
        this.spinNanos = spinNanos;
        setDaemon(true);
    }

    @Override
    public void run() {
        serveUntil(() -> ended);
    }

    void post(Runnable job) {
        synchronized (jobs) {
            jobs.add(job);
            hasJob = true;
        }
        LockSupport.unpark(this);
    }

    void end() {
        ended = true;
        LockSupport.unpark(this);
    }

    private Runnable take() {
        synchronized (jobs) {
            hasJob = jobs.size() > 1;
            return jobs.remove();
        }
    }

    /** Runs jobs on the calling thread until the condition holds. */
    void serveUntil(BooleanSupplier done) {
        for (long idleSince = System.nanoTime(); !done.getAsBoolean(); ) {
            if (hasJob) {
                take().run();
                idleSince = System.nanoTime();
            } else if (System.nanoTime() - idleSince < spinNanos) {
                Thread.onSpinWait();
            } else if (!Thread.interrupted()) {
                LockSupport.park();
            }
        }
    }
}
