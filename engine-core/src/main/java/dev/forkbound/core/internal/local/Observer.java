package dev.forkbound.core.internal.local;

import dev.forkbound.core.internal.tree.Solution;
import org.jspecify.annotations.Nullable;

/** Hears of the rare events in a crew's work. Its methods run on the workers' threads, several at once. */
public interface Observer {
    /** Listens to nothing. */
    Observer NONE = new Observer() {};

    /**
     * A round is about to run, and {@link Crew#halt} and {@link Crew#learn} reach it from now on. This one is called on
     * the thread that explores.
     */
    default void began() {}

    /** A worker found a solution that met the need. Two calls may overtake each other. */
    default void improved(Solution solution) {}

    /** The calling worker had work between two readings of {@link System#nanoTime}, perhaps taken from another. */
    default void worked(long from, long to, boolean stolen) {}

    /** Returns what samples the calling worker's bursts, or null to leave them alone. Each worker asks once. */
    default @Nullable Sampler sampler() {
        return null;
    }
}
