package dev.forkbound.core.internal.store;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Reads how much the calling thread has allocated. The first use loads classes for longer than a small search takes. */
final class Allocation {
    /** The size assumed for a state on a runtime that cannot measure it. */
    private static final long GUESS = 1024;

    private static final boolean AVAILABLE =
            ModuleLayer.boot().findModule("jdk.management").isPresent();

    private Allocation() {}

    /** Apart, so that a runtime without that module never loads it. */
    private static final class Counter {
        private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        static long read() {
            return THREADS.getCurrentThreadAllocatedBytes();
        }
    }

    /** Returns the bytes allocated so far, or -1 if that is not known. */
    static long ofThisThread() {
        return AVAILABLE ? Counter.read() : -1;
    }

    static long since(long before) {
        return before < 0 ? GUESS : ofThisThread() - before;
    }
}
