package dev.forkbound.core.internal.parallel;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;

/** A thread that runs the jobs that are posted to it, none of which may throw. */
final class Mailbox extends Thread {
    /** Taking from this queue never allocates, so a full heap cannot end the thread. */
    private final Queue<Runnable> jobs = new ArrayDeque<>();

    private volatile boolean hasJob;
    private volatile boolean ended;

    Mailbox(String name) {
        super(name);

        setDaemon(true);
    }

    @Override
    public void run() {
        while (!ended) {
            if (hasJob) {
                take().run();
            } else if (!Thread.interrupted()) {
                LockSupport.park();
            }
        }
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
}
