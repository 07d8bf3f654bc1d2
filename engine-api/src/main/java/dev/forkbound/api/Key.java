package dev.forkbound.api;

/**
 * Receives the identity of one state; see {@link SearchProblem#key}. Keys of one or two words are compared whole, and
 * longer ones by a 128-bit fingerprint. Keys of different lengths are different.
 */
public interface Key {
    /** Appends 64 bits to the key. */
    void add(long word);

    /**
     * Adds a <i>resource</i> of which less is better, such as the time used. Of two states whose {@link #add} words are equal,
     * the one that is no worse in every resource, in value and in moves made must be able to match the other, and the engine
     * may cut the other. Such states list the same resources in the same order.
     *
     * <p>By default it is a plain word, which is always sound and cuts less. The engine may treat it so.
     */
    default void lessIsBetter(long amount) {
        add(amount);
    }

    /** Adds a resource of which more is better, such as the fuel left; see {@link #lessIsBetter}. */
    default void moreIsBetter(long amount) {
        add(amount);
    }
}
