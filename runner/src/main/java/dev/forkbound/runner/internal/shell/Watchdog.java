package dev.forkbound.runner.internal.shell;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.core.internal.spi.search.CallWatch;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Ends the process with a failure if a puzzle takes the command's thread away: by calling {@link System#exit}, whose code would
 * pass for Forkbound's, or by keeping it past a time limit, as it can while an input is read or a path drawn. A search looks after
 * its own threads.
 */
public final class Watchdog {
    /** Reading a large input is no part of the search, and may take some seconds. */
    private static final Duration ALLOWANCE = Duration.ofSeconds(7);

    private static volatile @Nullable Consumer<CommandError> reporter;
    private static volatile long deadlineMillis;

    /** One thread watches for the whole command. This holds it until there is a limit. */
    private static @Nullable Thread unstarted;

    private Watchdog() {}

    /** Prepares to watch the calling thread. */
    public static void install(Shell shell) {
        Thread command = Thread.currentThread();
        reporter = shell::report;
        unstarted = new Thread(() -> watch(command), "forkbound-watchdog");
        unstarted.setDaemon(true);
    }

    /** Sets what tells the user, and starts the limit afresh if there is one. */
    public static void begin(Consumer<CommandError> listener, @Nullable Duration limit) {
        reporter = listener;
        if (limit != null) {
            deadlineMillis = nowMillis() + limit.plus(ALLOWANCE).toMillis();
            if (unstarted != null) {
                unstarted.start();
                unstarted = null;
            }
        }
    }

    private static long nowMillis() {
        return System.nanoTime() / 1_000_000;
    }

    private static void watch(Thread command) {
        String place = null;
        while (place == null) {
            place = CallWatch.await(
                    ticks -> {
                        Uninterruptibles.sleepUninterruptibly(CallWatch.TICK);
                        return nowMillis() < deadlineMillis;
                    },
                    () -> List.of(command));
        }
        fail(place);
    }

    /** For a shutdown hook. A signal also runs the hooks, but leaves no thread inside {@link Runtime#exit}. */
    static void failIfExitWasCalled() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            boolean exiting = false;
            for (StackTraceElement frame : stack) {
                exiting |= frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit");
                if (exiting && frame.getModuleName() == null) {
                    fail("the puzzle called System.exit from " + CallWatch.describe(frame)
                            + "; it should return or throw");
                }
            }
        }
    }

    private static void fail(String message) {
        try {
            requireNonNull(reporter).accept(CommandError.failure(message, null));
        } finally {
            Runtime.getRuntime().halt(Exit.FAILED.code());
        }
    }
}
