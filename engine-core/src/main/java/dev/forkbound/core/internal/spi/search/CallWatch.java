package dev.forkbound.core.internal.spi.search;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.Heartbeat;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds a thread that stays in one call into a puzzle. Looks are counted, so time in which the process was paused is not. */
public final class CallWatch implements AutoCloseable {
    /** The time between two looks. */
    public static final Duration TICK = Duration.ofMillis(100);

    private static final int TICKS_OF_GRACE = 30;

    /** For each thread, the engine's line that had called the puzzle, and how many looks in a row have found it there. */
    private final Map<Thread, Sighting> sightings = new HashMap<>();

    private record Sighting(String caller, int ticks) {}

    /**
     * Waits for something, and looks at the threads that it depends on between two ticks.
     *
     * @param isOver waits for a tick at most, and returns whether the wait is over. It is given the number of ticks so far
     * @param suspects the threads that should have come back by now
     * @return a message that says where one of them is stuck, or null if the wait has ended
     */
    public static @Nullable String await(LongPredicate isOver, Supplier<List<Thread>> suspects) {
        try (CallWatch watch = new CallWatch()) {
            for (long ticks = 0; !isOver.test(ticks); ticks++) {
                for (Thread thread : suspects.get()) {
                    String place = watch.look(thread);
                    if (place != null) {
                        return place;
                    }
                }
            }
            return null;
        }
    }

    /** Looks at a thread once more, and returns a message that says where it is if it is stuck. */
    public @Nullable String look(Thread thread) {
        StackTraceElement[] stack = thread.getStackTrace();
        StackTraceElement place = placeIn(stack);
        int engine = firstOfEngine(stack);
        // What the cluster calls is its network.
        String caller = place == null
                        || engine == stack.length
                        || stack[engine].getClassName().startsWith("dev.forkbound.cluster.")
                ? ""
                : stack[engine].toString();
        Sighting last = sightings.get(thread);
        boolean moved = Heartbeat.listenTo(thread) || last == null || caller.isEmpty() || !caller.equals(last.caller);
        int ticks = moved ? 0 : requireNonNull(last).ticks + 1;
        sightings.put(thread, new Sighting(caller, ticks));
        return place == null || ticks < TICKS_OF_GRACE
                ? null
                : "a call into the puzzle has not returned: " + describe(place);
    }

    /** Returns the innermost frame of the puzzle's own code, if that is what the engine has called last. */
    public static @Nullable StackTraceElement placeInPuzzle(StackTraceElement[] stack) {
        StackTraceElement place = placeIn(stack);
        return place == null || isApi(place) ? null : place;
    }

    /** Returns a frame's method, file and line. */
    public static String describe(StackTraceElement place) {
        return place.getClassName() + "." + place.getMethodName() + ", in " + place.getFileName() + " line "
                + place.getLineNumber();
    }

    /** Among the frames that the engine has called, prefers the puzzle's to the API's, and leaves out libraries. */
    private static @Nullable StackTraceElement placeIn(StackTraceElement[] stack) {
        StackTraceElement place = null;
        for (StackTraceElement frame : Arrays.copyOf(stack, firstOfEngine(stack))) {
            boolean library = frame.getClassName().matches("(javax?|jdk|sun|com\\.sun|com\\.google\\.common)\\..*");
            place = !library && (place == null || isApi(place)) ? frame : place;
        }
        return place;
    }

    private static int firstOfEngine(StackTraceElement[] stack) {
        int index = 0;
        while (index < stack.length
                && !stack[index]
                        .getClassName()
                        .matches("dev\\.forkbound\\.(core\\.internal(?!\\.space)|runner|cluster)\\..*")) {
            index++;
        }
        return index;
    }

    private static boolean isApi(StackTraceElement frame) {
        return frame.getClassName().matches("dev\\.forkbound\\.(api|core\\.internal\\.space)\\..*");
    }

    @Override
    public void close() {
        sightings.keySet().forEach(Heartbeat::forget);
    }
}
