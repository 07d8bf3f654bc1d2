package dev.forkbound.core.internal.run;

import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows a search from the thread that runs it. The workers wait while it is called. */
public interface ProgressListener {
    /** Ignores everything. */
    ProgressListener NONE = new ProgressListener() {};

    /** Returns how often {@link #report} is wanted, or null for never. */
    default @Nullable Duration interval() {
        return null;
    }

    /** Receives the progress of the search. */
    default void report(ProgressSnapshot progress) {}

    /** Is called before every round, however short. */
    default void beforeRound(Supplier<ProgressSnapshot> progress) {}
}
