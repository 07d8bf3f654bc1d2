package dev.forkbound.core.internal.spi.profile;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Longs;
import dev.forkbound.core.internal.spi.search.CallWatch;
import dev.forkbound.core.internal.spi.search.Settings;
import java.lang.management.MonitorInfo;
import java.lang.management.ThreadInfo;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/**
 * Where workers that had a task stood still inside the puzzle, as shares of their time.
 *
 * @param locked the share in which they waited for a monitor or a lock that another worker held
 * @param place where in the puzzle's code they most often used a lock that they share, or empty if they were seen to share none
 * @param asleep the share in which they slept, waited for anything else, or were in a native call such as the reading of a file
 */
record Waits(double locked, String place, double asleep) {
    static final Waits NONE = new Waits(0, "", 0);

    private static final Duration WATCH = Duration.ofSeconds(1);
    private static final long PERIOD_NANOS = 2_000_000;
    private static final int FRAMES = 64;

    /** Repeats the widest row's search for about a second, while another thread samples the workers' stacks, if there is a loss to explain. */
    static Waits in(Settings settings, Scaling scaling) {
        ScalingRow row = scaling.widest();
        if (scaling.slowerNodes() <= 0 && row.range(Figure.WAITING_SHARE).getMin() < Scaling.NOTABLE_PAUSES) {
            return NONE;
        }
        Settings brief = Profiler.within(WATCH, settings);
        double runs = (double) WATCH.toSeconds() / Math.max(row.seconds(), 0.01);
        Tally tally = new Tally();
        for (int run = 0; run < runs && !Thread.currentThread().isInterrupted(); run++) {
            RunTimer timer = new RunTimer(row.threads());
            Poller poller = new Poller(PERIOD_NANOS, () -> tally.lookAt(timer.busyThreads()));
            try (poller) {
                timer.run(brief);
            }
        }
        return tally.waits();
    }

    /**
     * Counts sightings of busy workers. One that spins for a monitor is not called blocked, and by the time that it can be looked at it
     * holds the monitor. So a monitor that several workers are seen to hold counts as a shared lock too.
     */
    static final class Tally {
        private final Multiset<String> places = HashMultiset.create();
        private final Map<Integer, Long> lastHolders = new HashMap<>();
        private int locked;
        private int asleep;
        private int samples;

        void lookAt(long... threads) {
            for (ThreadInfo worker : RunTimer.THREADS.getThreadInfo(threads, true, false, FRAMES)) {
                if (worker != null) {
                    samples++;
                    add(worker, Longs.contains(threads, worker.getLockOwnerId()));
                }
            }
        }

        /** A thread also has a "lock" while it waits for a latch, a queue or a notification, but nobody owns that. */
        private void add(ThreadInfo worker, boolean awaitsWorker) {
            StackTraceElement[] stack = worker.getStackTrace();
            StackTraceElement place = CallWatch.placeInPuzzle(stack);
            if (place == null) {
                return;
            } else if (awaitsWorker) {
                locked++;
                places.add(CallWatch.describe(place));
            } else if (worker.isInNative() || worker.getThreadState() != Thread.State.RUNNABLE) {
                asleep++;
            }
            for (MonitorInfo held : worker.getLockedMonitors()) {
                Long last = lastHolders.put(held.getIdentityHashCode(), worker.getThreadId());
                StackTraceElement taken = CallWatch.placeInPuzzle(
                        Arrays.copyOfRange(stack, Math.max(0, held.getLockedStackDepth()), stack.length));
                if (last != null && last != worker.getThreadId() && taken != null) {
                    places.add(CallWatch.describe(taken));
                }
            }
        }

        Waits waits() {
            double all = Math.max(1, samples);
            return new Waits(
                    locked / all,
                    places.elementSet().stream()
                            .max(Comparator.comparingInt(places::count))
                            .orElse(""),
                    asleep / all);
        }
    }
}
