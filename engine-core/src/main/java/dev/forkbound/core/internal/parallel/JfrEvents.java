package dev.forkbound.core.internal.parallel;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/**
 * The events for Java Flight Recorder. Loading an event class takes longer than a small search, so none may be touched
 * unless {@link #isOn}.
 */
public final class JfrEvents {
    /** A runtime trimmed by jlink may have no recorder. */
    private static final boolean AVAILABLE =
            ModuleLayer.boot().findModule("jdk.jfr").isPresent();

    private JfrEvents() {}

    public static boolean isOn() {
        return AVAILABLE && FlightRecorder.isInitialized();
    }

    @Category("Forkbound")
    @StackTrace(false)
    abstract static class AtDepth extends Event {
        @Label("Depth")
        int depth;
    }

    /** A stretch of one worker's search. */
    @Name("forkbound.Task")
    @Label("Task")
    @Description("A worker searches, from taking a branch until it runs out of work or the search pauses")
    public static final class Task extends AtDepth {
        @Label("Nodes")
        long nodes;

        /** Begins a task, and records its steal if it was taken from another worker. */
        public static Task start(int depth, @Nullable Thread victim) {
            if (victim != null) {
                Steal.record(depth, victim);
            }
            Task event = new Task();
            event.depth = depth;
            event.begin();
            return event;
        }

        public void finish(long visited) {
            nodes = visited;
            commit();
        }
    }

    @Name("forkbound.Steal")
    @Label("Steal")
    @Description("A worker takes over a branch from another")
    static final class Steal extends AtDepth {
        @Label("From")
        @Nullable
        Thread from;

        static void record(int depth, Thread victim) {
            Steal event = new Steal();
            event.depth = depth;
            event.from = victim;
            event.commit();
        }
    }

    @Name("forkbound.Best")
    @Label("New Best Value")
    @Description("A worker finds a solution that is the best so far")
    static final class Best extends AtDepth {
        @Label("Value")
        long value;

        static void record(long value, int depth) {
            Best event = new Best();
            event.value = value;
            event.depth = depth;
            event.commit();
        }
    }
}
