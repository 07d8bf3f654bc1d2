package dev.forkbound.core.internal.driver;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Follows a search from the thread that runs it. The workers wait while it is called. */
public interface Watcher {
    /** Ignores everything. */
    Watcher NONE = new Watcher() {};

    /** Returns how often {@link #progress} is wanted, or null for never. */
    default @Nullable Duration interval() {
        return null;
    }

    /** Receives the standing of the search. */
    default void progress(Standing standing) {}

    /** Receives word of something that went wrong without ending the search. */
    default void warn(String message) {}
}
