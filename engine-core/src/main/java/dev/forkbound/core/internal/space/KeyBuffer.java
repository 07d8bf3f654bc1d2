package dev.forkbound.core.internal.space;

import dev.forkbound.api.Key;

/**
 * Collects one state's key into 128 bits. One or two words are kept as they are. Each further word first stirs the two
 * halves, by a step that can be undone, and is then added in: so two keys that differ in one word never collide, and
 * others collide as random 128-bit numbers would.
 */
public final class KeyBuffer implements Key {
    /** Flips a resource, so that it is not taken for a plain word in the same place. Any unlikely word would do. */
    private static final long RESOURCE = 0xBB67AE8584CAA73BL;

    private long low;
    private long high;
    private int length;

    /** Empties the buffer for the next state. */
    public KeyBuffer clear() {
        length = 0;
        return this;
    }

    /** Whether the state wrote no key. */
    public boolean isEmpty() {
        return length == 0;
    }

    @Override
    public void add(long word) {
        if (length >= 2) {
            // Two Feistel rounds. The length goes in, so that a run of zeros has no fixed point.
            high ^= fold(low + length, 0x9E3779B97F4A7C15L);
            low ^= fold(high, 0xD6E8FEB86659FD93L);
            high += word;
        } else if (length == 0) {
            low = word;
            high = 0;
        } else {
            high = word;
        }
        length++;
    }

    @Override
    public void lessIsBetter(long amount) {
        moreIsBetter(~amount);
    }

    @Override
    public void moreIsBetter(long amount) {
        add(amount ^ RESOURCE);
    }

    /** Both halves of a 128-bit product, so that each bit of the word reaches every bit of the result. */
    public static long fold(long word, long multiplier) {
        long offset = word ^ 0xA0761D6478BD642FL;
        return offset * multiplier ^ Math.multiplyHigh(offset, multiplier);
    }

    /** Mixes the halves of a key into the word from whose top bits its place in a table is taken. */
    public static long hash(long low, long high) {
        return fold(fold(low, 0xE7037ED1A0B428DBL) + high, 0x8EBC6AF09C88C6E3L);
    }

    /** Whether the two hold the same key. */
    public boolean matches(KeyBuffer other) {
        return low == other.low && high == other.high && length == other.length;
    }

    /** Returns the first half. */
    public long low() {
        return low;
    }

    /** Returns the second half. */
    public long high() {
        return high;
    }

    /** Returns 1 or 2 for a key of that many words, and 3 for a fingerprint. */
    public int form() {
        return Math.min(length, 3);
    }
}
