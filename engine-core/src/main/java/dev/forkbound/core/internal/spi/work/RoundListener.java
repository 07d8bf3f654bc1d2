package dev.forkbound.core.internal.spi.work;

/** Follows the rounds of an {@link Explorer} while they run. */
public interface RoundListener {
    /** Lets any thread steer a round. */
    interface Control {
        /** Returns its orders. */
        Round round();

        /** Takes in the score of a solution that has been found elsewhere. */
        void learn(long score);

        /** Asks all workers to stop. */
        void halt();
    }

    /** A round is about to run. It is called on the thread that explores. */
    default void began(Control round) {}

    /** A worker has found a solution that met the cutoff. Two calls may overtake each other. */
    default void improved(Solution solution) {}
}
