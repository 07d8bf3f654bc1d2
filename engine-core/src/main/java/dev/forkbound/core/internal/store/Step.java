package dev.forkbound.core.internal.store;

import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.parallel.JfrEvents;
import dev.forkbound.core.internal.parallel.Sampler;
import dev.forkbound.core.internal.parallel.Trace;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One stretch of expansion on all workers. It ends when no node is ready, its nodes are made or the round is halted. */
final class Step {
    /** A burst lasts about this long, whatever a node costs, so an idle worker waits little. */
    private static final long BURST_NANOS = 40_000;

    private static final int LARGEST_BURST = 1024;

    /** Counting the ready nodes, and moving some, holds up the worker that has them. */
    private static final int MOST_COUNTED = 2048;

    private final StoreThreads storeThreads;
    private final StoreWorkers workers;
    private final Incumbent incumbent;
    private final AtomicLong nodesLeft;
    private final boolean shares;
    private final double replayCost;

    /** With {@code shares}, a worker that has many ready nodes gives some to an idle one. */
    Step(StoreThreads storeThreads, StoreWorkers workers, Incumbent incumbent, long nodes, boolean shares) {
        this.storeThreads = storeThreads;
        this.workers = workers;
        this.incumbent = incumbent;
        this.nodesLeft = new AtomicLong(nodes);
        this.shares = shares;
        this.replayCost = workers.replayCost();
    }

    /** Runs it, and returns how many of its nodes were not made. */
    long run() {
        storeThreads.runStep(workers::hasReadyNode, worker -> work(worker, null));
        return nodesLeft.get();
    }

    private void work(int number, @Nullable Thread donor) {
        StoreWorker<?> worker = workers.get(number);
        JfrEvents.Task event = JfrEvents.isOn() ? JfrEvents.Task.start(0, donor) : null;
        long nodesBefore = worker.counters.nodes;
        worker.counters.steals += donor == null ? 0 : 1;
        long now = System.nanoTime();
        for (int granted; (granted = claim(worker.burst)) > 0; ) {
            long before = now;
            int made = burst(worker, granted);
            now = System.nanoTime();
            if (incumbent.haltIfDue() || made < granted) {
                nodesLeft.addAndGet(granted - made);
                break;
            }
            worker.burst = now - before < BURST_NANOS
                    ? Math.min(2 * worker.burst, LARGEST_BURST)
                    : Math.max(1, worker.burst / 2);
            if (shares && storeThreads.hasIdleWorker()) {
                share(worker);
            }
        }
        worker.suspend();

        if (event != null) {
            event.finish(worker.counters.nodes - nodesBefore);
        }
    }

    private int burst(StoreWorker<?> worker, int nodes) {
        Sampler sampler = storeThreads.sampler();
        if (sampler == null) {
            return worker.run(nodes, incumbent);
        }
        worker.trace = sampler.tracesNextBurst() ? sampler.trace() : null;
        long started = System.nanoTime();
        int made = worker.run(nodes, incumbent);
        worker.trace = null;
        sampler.trace().enter(Trace.OUTSIDE);
        sampler.spent(made, System.nanoTime() - started);
        return made;
    }

    private int claim(int wanted) {
        long left;
        int granted;
        do {
            left = nodesLeft.get();
            granted = (int) Math.min(wanted, left);
        } while (granted > 0 && !nodesLeft.compareAndSet(left, left - granted));
        return granted;
    }

    /**
     * Gives away as many nodes as the other worker can replay and expand while this one expands the rest. Even one is
     * worth giving, since its descendants will be the other's own.
     */
    private void share(StoreWorker<?> worker) {
        int ready = worker.frontier.ready(MOST_COUNTED);
        Integer other = ready >= storeThreads.settings.thresholds.readyNodes() ? storeThreads.recruit() : null;
        if (other != null) {
            Thread donor = Thread.currentThread();
            worker.give(Math.max(1, (int) (ready / (2 + replayCost))), workers.get(other));
            storeThreads.start(other, true, number -> work(number, donor));
        }
    }
}
