package dev.forkbound.core.internal.profile;

import com.sun.management.ThreadMXBean;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.run.Outcome;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.LongAdder;

/** Times one run, from its own making. It hears only of the end of each task, so the search goes as fast as any other. */
final class RunTimer implements Observer {
    static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    /** By worker's number. A depth-first thread and a store's may share one, but never run at once. */
    private final ConcurrentNavigableMap<Integer, WorkerActivity> activities = new ConcurrentSkipListMap<>();

    private final Set<Long> threadIds = ConcurrentHashMap.newKeySet();

    private final LongAdder busyNanos = new LongAdder();
    private final long pausedBefore = pausedMillis();
    private final long started = System.nanoTime();
    private long ended;
    private long pausedNanos;
    private long cpuNanos;
    private long bytes;

    @Override
    public void worked(int worker, long from, long to, boolean stolen) {
        busyNanos.add(to - from);
        threadIds.add(Thread.currentThread().getId());
        activities.computeIfAbsent(worker, first -> new WorkerActivity()).add(from - started, to - started, stolen);
    }

    /** A thread's counters die with it, so they are read now. */
    @Override
    public void searchEnded() {
        ended = System.nanoTime();
        pausedNanos = (pausedMillis() - pausedBefore) * 1_000_000;
        for (long id : threadIds) {
            cpuNanos += Math.max(0, THREADS.getThreadCpuTime(id));
            bytes += Math.max(0, THREADS.getThreadAllocatedBytes(id));
        }
    }

    TimedRun result(int threads, Outcome outcome) {
        return new TimedRun(
                threads,
                outcome.finished(),
                outcome.result().statistics(),
                outcome.result().statistics().elapsed().toNanos(),
                cpuNanos,
                busyNanos.sum(),
                pausedNanos,
                bytes);
    }

    Timeline timeline(int threads) {
        return Timeline.of(List.copyOf(activities.values()), threads, Math.max(1, ended - started));
    }

    /** Some collectors also report the work that they do beside the program, which is no pause. */
    private static long pausedMillis() {
        long millis = 0;
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            if (!collector.getName().endsWith("Cycles")) {
                millis += Math.max(0, collector.getCollectionTime());
            }
        }
        return millis;
    }
}
