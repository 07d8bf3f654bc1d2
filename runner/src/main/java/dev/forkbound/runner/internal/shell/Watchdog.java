package dev.forkbound.runner.internal.shell;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.core.internal.spi.search.CallWatch;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ends the process if the command's own thread stays inside the puzzle past a time limit, as it can while an input is read or a path
 * drawn. A search looks after its own threads. One thread watches for the whole command.
 */
public final class Watchdog {
    /** Reading a large input is no part of the search, and may take some seconds. */
    private static final Duration ALLOWANCE = Duration.ofSeconds(7);

    private static final Stopwatch CLOCK = Stopwatch.createUnstarted();

    private static @Nullable Thread command;
    private static @Nullable Duration allowed;

    private Watchdog() {}

    /** Starts to watch the calling thread, once there is a limit. */
    public static synchronized void install() {
        command = Thread.currentThread();
    }

    /** Starts the limit afresh, if there is one. */
    public static synchronized void limit(@Nullable Duration limit) {
        if (limit != null && command != null) {
            if (allowed == null) {
                Thread watcher = new Thread(Watchdog::watch, "forkbound-watchdog");
                watcher.setDaemon(true);
                watcher.start();
            }
            allowed = limit.plus(ALLOWANCE);
            CLOCK.reset().start();
        }
    }

    private static synchronized boolean isOverdue() {
        return CLOCK.elapsed().compareTo(requireNonNull(allowed)) >= 0;
    }

    private static void watch() {
        while (true) {
            String place = CallWatch.await(
                    ticks -> {
                        Uninterruptibles.sleepUninterruptibly(CallWatch.TICK);
                        return !isOverdue();
                    },
                    () -> List.of(requireNonNull(command)));
            if (place != null) {
                PluginExit.fail(place);
            }
        }
    }
}
