package dev.forkbound.core.internal.spi.work;

import java.util.List;

/** All that search for one run, under whichever strategy. */
public interface Workers {
    /** Returns the nodes that each worker has visited. */
    List<Long> workerNodes();

    /** Whether the last round ended because no worker is left. */
    default boolean isStranded() {
        return false;
    }

    /** Hears that the time limit is about to run, which is after a checkpoint has been replayed. It may first wait for workers to join. */
    default void startClock() {}
}
