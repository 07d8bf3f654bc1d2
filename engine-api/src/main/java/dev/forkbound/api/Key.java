package dev.forkbound.api;

/**
 * Receives the identity of one state; see {@link SearchProblem#key}. Keys of one or two words are compared whole, and
 * longer ones by a 128-bit fingerprint. Keys of different lengths are different.
 */
public interface Key {
    /** Appends 64 bits to the key. */
    void add(long word);
}
