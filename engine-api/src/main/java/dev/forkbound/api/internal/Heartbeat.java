package dev.forkbound.api.internal;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tells many short calls into a puzzle from one that hangs, which a thread's stack cannot. A loop that does not heed a stop, such as
 * a replay, beats once a turn. That costs one read unless someone is listening.
 */
public final class Heartbeat {
    private static final Set<Thread> AWAITED = ConcurrentHashMap.newKeySet();

    private static volatile boolean listening;

    private Heartbeat() {}

    /** Says that the calling thread is between two calls. */
    public static void beat() {
        if (listening) {
            AWAITED.remove(Thread.currentThread());
        }
    }

    /** Listens for a thread's next beat, and returns whether there has been one since the last call. */
    public static synchronized boolean listenTo(Thread thread) {
        listening = true;
        return AWAITED.add(thread);
    }

    /** Stops listening to a thread. */
    public static synchronized void forget(Thread thread) {
        AWAITED.remove(thread);
        listening = !AWAITED.isEmpty();
    }
}
