package dev.forkbound.core.internal.spi.search;

import dev.forkbound.core.Progress;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows a search from the thread that runs it. The workers wait while it is called. */
public interface ProgressListener {
    /** Ignores everything. */
    ProgressListener NONE = new ProgressListener() {};

    /** Returns one that passes on a report about four times a second. */
    static ProgressListener of(Consumer<Progress> listener) {
        return new ProgressListener() {
            @Override
            public Duration interval() {
                return Duration.ofMillis(250);
            }

            @Override
            public void report(Progress progress) {
                listener.accept(progress);
            }
        };
    }

    /** Returns how often {@link #report} is wanted, or null for never. */
    default @Nullable Duration interval() {
        return null;
    }

    /** Receives the progress of the search. */
    default void report(Progress progress) {}

    /** Is called before every round, however short. */
    default void beforeRound(Supplier<Progress> progress) {}

    /** Is called after every round, with the name of the strategy that ran it and the nodes of the search so far. */
    default void afterRound(String strategy, long nodes) {}
}
