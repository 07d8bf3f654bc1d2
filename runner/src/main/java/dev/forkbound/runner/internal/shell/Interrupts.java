package dev.forkbound.runner.internal.shell;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.core.internal.spi.search.CallWatch;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Turns Ctrl-C and SIGTERM into an interrupt of the command's thread. The JVM then exits as it would have, with 130 or
 * 143, but not while that thread holds the exit back to save and print what it has.
 */
public final class Interrupts {
    /** Nothing may make the process unkillable: not a long replay, nor an output that nobody reads. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

    private static final ReentrantLock EXIT = new ReentrantLock(true);

    private static volatile boolean finished;

    private Interrupts() {}

    /** Directs signals to the calling thread. */
    public static void install() {
        Thread command = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread("forkbound-signal") {
            @Override
            public void run() {
                if (!finished) {
                    Watchdog.failIfExitWasCalled();
                    command.interrupt();
                    awaitRelease(command);
                }
            }
        });
    }

    private static void awaitRelease(Thread command) {
        String place = CallWatch.await(
                ticks -> ticks > LONGEST_WAIT.dividedBy(CallWatch.TICK)
                        || Uninterruptibles.tryLockUninterruptibly(EXIT, CallWatch.TICK),
                () -> List.of(command));
        if (!EXIT.isHeldByCurrentThread()) {
            System.err.println("forkbound: "
                    + (place == null ? "gave up waiting for the search to stop" : Channel.oneLine(place)));
        }
    }

    /** Ends the process on Forkbound's own account. */
    public static void exit(Exit exit) {
        finished = true;
        System.exit(exit.code());
    }

    /** Keeps the JVM from exiting until {@link #release} is called. */
    @SuppressWarnings("LockNotBeforeTry") // The caller has the try.
    public static void holdExit() {
        EXIT.lock();
    }

    /** Lets the JVM exit. */
    public static void release() {
        EXIT.unlock();
    }
}
