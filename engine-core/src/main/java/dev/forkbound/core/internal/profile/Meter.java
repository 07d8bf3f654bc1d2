package dev.forkbound.core.internal.profile;

import com.sun.management.ThreadMXBean;
import dev.forkbound.core.internal.driver.Outcome;
import dev.forkbound.core.internal.local.Observer;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.LongAdder;

/** Times one run. It hears only of the end of each task, so the search goes as fast as any other. */
final class Meter implements Observer {
    static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    /** By thread id, which is the order in which the workers were made. Only its worker writes a lane. */
    private final ConcurrentNavigableMap<Long, Lane> lanes = new ConcurrentSkipListMap<>();

    private final LongAdder busyNanos = new LongAdder();
    private long pausedBefore;
    private long started;
    private long ended;

    /** Call it just before the search, from the thread that runs it. */
    void start() {
        pausedBefore = pausedMillis();
        started = System.nanoTime();
    }

    @Override
    public void worked(long from, long to, boolean stolen) {
        busyNanos.add(to - from);
        lanes.computeIfAbsent(Thread.currentThread().getId(), id -> new Lane())
                .add(from - started, to - started, stolen);
    }

    /** Call it when the search has ended and its workers are still alive: a thread's counters die with it. */
    Trial stop(int threads, Outcome outcome) {
        ended = System.nanoTime();
        long cpuNanos = 0;
        long bytes = 0;
        for (long id : lanes.keySet()) {
            cpuNanos += Math.max(0, THREADS.getThreadCpuTime(id));
            bytes += Math.max(0, THREADS.getThreadAllocatedBytes(id));
        }
        return new Trial(
                threads,
                outcome.finished(),
                outcome.standing().tally(),
                outcome.standing().elapsed().toNanos(),
                cpuNanos,
                busyNanos.sum(),
                (pausedMillis() - pausedBefore) * 1_000_000,
                bytes);
    }

    Timeline timeline(int threads) {
        return Timeline.of(List.copyOf(lanes.values()), threads, Math.max(1, ended - started));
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
