package dev.forkbound.core.internal.spi.profile;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.primitives.Longs;
import com.sun.management.ThreadMXBean;
import dev.forkbound.core.Progress;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.ProgressListener;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.strategy.SearchRun;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Times one run. It hears only of the two ends of each task, so the search goes as fast as any other. */
final class RunTimer implements Observer, ProgressListener {
    static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private record Task(long from, long cpuBefore) {}

    final Timeline timeline;

    private final int threads;
    private final Map<Long, Task> tasksByThread = new HashMap<>();
    private final Set<Long> threadIds = new HashSet<>();
    private final Map<String, Work> work = new LinkedHashMap<>();

    private final long pausedBefore = pausedMillis();
    private final Stopwatch clock = Stopwatch.createUnstarted();

    private Work beforeRound = Work.NONE;

    private long lastTaskEnded;
    private long busyNanos;
    private long taskCpuNanos;
    private long serialNanos;

    private long pausedNanos;
    private long cpuNanos;
    private long bytes;

    RunTimer(int threads) {
        this.threads = threads;
        this.timeline = new Timeline(threads);
    }

    /** Runs the search. */
    TimedRun run(Settings settings) {
        Settings timed = settings.with(next -> {
            next.namedThreads = threads;
            next.listener = this;
        });
        return result(SearchRun.run(timed, this));
    }

    private long now() {
        return clock.elapsed(TimeUnit.NANOSECONDS);
    }

    @Override
    public synchronized void beforeRound(Supplier<Progress> progress) {
        if (!clock.isRunning()) {
            clock.start();
        }
    }

    @Override
    public void taskBegins() {
        begin(Thread.currentThread().getId(), THREADS.getCurrentThreadCpuTime());
    }

    private synchronized void begin(long thread, long cpu) {
        long now = now();
        if (tasksByThread.isEmpty()) {
            timeline.add(Timeline.SERIAL, lastTaskEnded, now, false);
            serialNanos += now - lastTaskEnded;
        }
        threadIds.add(thread);
        tasksByThread.put(thread, new Task(now, cpu));
    }

    @Override
    public void taskEnds(int worker, boolean stolen) {
        end(worker, stolen, THREADS.getCurrentThreadCpuTime());
    }

    private synchronized void end(int worker, boolean stolen, long cpu) {
        Task task = requireNonNull(tasksByThread.remove(Thread.currentThread().getId()));
        lastTaskEnded = now();
        busyNanos += lastTaskEnded - task.from;
        taskCpuNanos += cpu - task.cpuBefore;
        timeline.add(worker, task.from, lastTaskEnded, stolen);
    }

    /** Returns the threads that have a task now. */
    synchronized long[] busyThreads() {
        return Longs.toArray(tasksByThread.keySet());
    }

    @Override
    public synchronized void afterRound(String strategy, long nodes) {
        Work all = new Work(now(), nodes);
        work.merge(strategy, new Work(all.nanos() - beforeRound.nanos(), nodes - beforeRound.nodes()), Work::plus);

        beforeRound = all;
    }

    /** A thread's counters die with it, so they are read now. */
    @Override
    public synchronized void searchEnded() {
        long ended = Math.max(lastTaskEnded, beforeRound.nanos());
        timeline.add(Timeline.SERIAL, lastTaskEnded, ended, false);
        serialNanos += ended - lastTaskEnded;
        pausedNanos = (pausedMillis() - pausedBefore) * 1_000_000;
        for (long id : threadIds) {
            cpuNanos += Math.max(0, THREADS.getThreadCpuTime(id));
            bytes += Math.max(0, THREADS.getThreadAllocatedBytes(id));
        }
    }

    private synchronized TimedRun result(Outcome outcome) {
        return new TimedRun(threads, outcome, cpuNanos, taskCpuNanos, busyNanos, serialNanos, pausedNanos, bytes, work);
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
