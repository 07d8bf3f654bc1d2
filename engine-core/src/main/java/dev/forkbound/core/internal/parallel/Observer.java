package dev.forkbound.core.internal.parallel;

import dev.forkbound.core.internal.spi.work.RoundListener;
import dev.forkbound.core.internal.spi.work.Solution;
import org.jspecify.annotations.Nullable;

/** Hears of the rare events in the workers' search. Its methods run on the workers' threads, several at once. */
public interface Observer extends RoundListener {
    /** Listens to nothing. */
    Observer NONE = new Observer() {};

    /** Returns one that passes on only what a listener hears. */
    static Observer of(RoundListener listener) {
        return new Observer() {
            @Override
            public void began(Control round) {
                listener.began(round);
            }

            @Override
            public void improved(Solution solution) {
                listener.improved(solution);
            }
        };
    }

    /** The search is over, and its workers are still alive. It is called on the driver's thread. */
    default void searchEnded() {}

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
