package dev.forkbound.runner.internal.shell;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Turns Ctrl-C and SIGTERM into an interrupt of the command's thread. The JVM then exits as it would have, with 130 or
 * 143, but not while that thread holds the exit back to save and print what it has.
 */
public final class Interrupts {
    /** A puzzle that is stuck inside one call must not make the process unkillable. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

    private static final ReentrantLock EXIT = new ReentrantLock(true);

    private Interrupts() {}

    /** Directs signals to the calling thread. */
    public static void install() {
        Thread command = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread("forkbound-signal") {
            @Override
            public void run() {
                if (PluginExit.isOwnExit()) {
                    return;
                }
                PluginExit.failIfCalled();
                command.interrupt();
                if (!Uninterruptibles.tryLockUninterruptibly(EXIT, LONGEST_WAIT)) {
                    System.err.println("forkbound: the search did not stop; a call into the puzzle may never return");
                }
            }
        });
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
