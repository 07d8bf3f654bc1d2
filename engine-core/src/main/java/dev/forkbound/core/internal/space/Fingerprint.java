package dev.forkbound.core.internal.space;

import static dev.forkbound.core.internal.space.KeyBuffer.fold;

/**
 * The 128 bits that stand for a state. Both halves are well mixed, so a table can take its places straight from them.
 *
 * <p>The numbers that a {@link Numbering} gives depend on which thread came first. They reach only the high half, so whatever is decided
 * by the low half is the same in every run.
 */
public final class Fingerprint {
    private long low;
    private long high;
    private long numbers;

    /** How many comparators the state has shown so far, which tells one sorted set in it from another. */
    int comparators;

    /** Begins a value whose type has this tag. */
    Fingerprint begin(long tag) {
        low = tag;
        high = 0;
        numbers = 0;
        comparators = 0;
        return this;
    }

    /** Each step can be undone, so two values that differ in one word never collide. */
    void add(long word) {
        high += word;
        low ^= fold(high, 0x9E3779B97F4A7C15L);
        high ^= fold(low, 0xD6E8FEB86659FD93L);
    }

    void addNumber(long number) {
        numbers = fold(numbers + number, 0xE7037ED1A0B428DBL) ^ fold(low - number, 0x8EBC6AF09C88C6E3L);
    }

    /** Takes in an item of a collection with no order. A sum is the same whichever item comes first. */
    void addToSum(Fingerprint item) {
        item.add(0);
        low += item.low;
        high += item.high;
        numbers += item.numbers;
    }

    /** Ends such a collection, so that its items cannot pass for those of the next. */
    void endSum() {
        add(0);
        if (numbers != 0) {
            addNumber(0);
        }
    }

    /** Returns the first half. */
    public long low() {
        return low;
    }

    /** Returns the second half. */
    public long high() {
        return high + numbers;
    }
}
