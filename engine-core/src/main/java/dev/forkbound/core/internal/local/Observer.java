package dev.forkbound.core.internal.local;

import dev.forkbound.core.internal.tree.Solution;

/** Hears of the rare events in a crew's work. Its methods run on the workers' threads, several at once. */
public interface Observer {
    /** Listens to nothing. */
    Observer NONE = new Observer() {};

    /** A worker found a solution that met the need. Two calls may overtake each other. */
    default void improved(Solution solution) {}
}
