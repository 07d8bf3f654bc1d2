package dev.forkbound.core.internal.parallel;

import dev.forkbound.core.internal.tree.Round;
import dev.forkbound.core.internal.tree.Solution;
import org.jspecify.annotations.Nullable;

/** Hears of the rare events in the workers' search. Its methods run on the workers' threads, several at once. */
public interface Observer {
    /** Listens to nothing. */
    Observer NONE = new Observer() {};

    /**
     * A round is about to run, and {@link WorkerPool#incumbent} is now its own. It is called on the driver's thread. */
    default void began(Round round) {}

    /** The search is over, and its workers are still alive. It is called on the driver's thread. */
    default void searchEnded() {}

    /** A worker found a solution that met the cutoff. Two calls may overtake each other. */
    default void improved(Solution solution) {}

    /** The calling worker has been given a task. */
    default void taskBegins() {}

    /** The calling worker, numbered from 0, has finished its task, which it may have taken from another. */
    default void taskEnds(int worker, boolean stolen) {}

    /**
     * Returns what samples the calling worker's bursts, or null to leave them alone. Only a search on one thread may
     * have one.
     */
    default @Nullable Sampler sampler() {
        return null;
    }
}
