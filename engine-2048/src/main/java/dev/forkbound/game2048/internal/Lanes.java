package dev.forkbound.game2048.internal;

/**
 * Bit tricks on one line of a board, all its cells at once.
 *
 * <p>A {@code long} has 32 two-bit <em>lanes</em>, one for each cell, with cell 0 lowest. A rank takes six bits, so a
 * line takes three such <em>planes</em>: low, middle and high. A <em>set</em> of cells is a long with the lower bit of
 * each member's lane on. The widest board and the largest tile both fit, so no step ever carries between words.
 */
final class Lanes {
    static final int BITS = 2;
    static final int COUNT = Long.SIZE / BITS;

    /** The set of all cells. */
    static final long ALL = 0x5555555555555555L;

    private Lanes() {}

    /** Returns the set of the lanes that are not zero. */
    static long nonZero(long word) {
        return (word | word >>> 1) & ALL;
    }

    /** Returns one lane of a plane, or the part of a rank that belongs in one plane. */
    static long digit(long word, int index) {
        return word >>> (index * BITS) & 3;
    }

    /** Returns one plane of a line that has the same rank in every cell. */
    static long fill(int rank, int plane) {
        return digit(rank, plane) * ALL;
    }

    /** Returns the set of the first {@code size} cells. */
    static long first(int size) {
        return ALL >>> ((COUNT - size) * BITS);
    }

    /** Returns the width of the zero lanes at the bottom of a word. */
    static int bitsBelow(long word) {
        return Long.numberOfTrailingZeros(word) & -BITS;
    }

    /** Returns the width of the zero lanes at the top of a line of {@code size} cells. */
    static int bitsAbove(long word, int size) {
        return (Long.numberOfLeadingZeros(word) & -BITS) - (COUNT - size) * BITS;
    }

    /** Adds one to each lane of a set, wrapping within the lane. */
    static long increment(long plane, long set) {
        return plane ^ set ^ (plane & set) << 1;
    }

    /** Returns the lanes of a set in which {@link #increment} wraps, and so carries into the next plane. */
    static long carries(long plane, long set) {
        return set & plane & plane >>> 1;
    }

    /** Takes out the lowest lane of a set, and moves the lanes above it down. An empty set changes nothing. */
    static long remove(long plane, long set) {
        long moving = set | -set;
        return plane ^ ((plane ^ plane >>> BITS) & moving);
    }

    /** Returns what is left of a set, after its lowest lane has been {@linkplain #remove removed}. */
    static long rest(long set) {
        return (set & (set - 1)) >>> BITS;
    }

    /** Takes out the two lowest lanes of a set. A loop that takes two at a time has an end that is easier to predict. */
    static long removeTwo(long plane, long set) {
        return remove(remove(plane, set), rest(set));
    }

    /** Takes out all the lanes of a set. */
    static long removeAll(long plane, long set) {
        long left = plane;
        long rest = set;
        do {
            left = removeTwo(left, rest);
            rest = rest(rest(rest));
        } while (rest != 0);
        return left;
    }

    /** Returns the lanes between the lowest and the highest of a set that are not in it. */
    static long gaps(long set) {
        return ~set & -set & ALL & -1L >>> Long.numberOfLeadingZeros(set);
    }

    /**
     * Chooses which equal neighbours merge: of two pairs that share a tile, the one nearer the wall.
     *
     * @param twins the cells that equal the cell above them; never the last lane, so the rotations bring nothing round
     * @param fromWall how far to rotate left to step away from the wall: {@link #BITS} or its negative
     * @return the lower cell of each merging pair
     */
    static long merging(long twins, int fromWall) {
        long chosen = 0;
        long open = twins;
        do {
            long nearest = open & ~Long.rotateLeft(open, fromWall);
            chosen |= nearest;
            open &= ~(nearest | Long.rotateLeft(nearest, fromWall));
        } while (open != 0);
        return chosen;
    }

    /**
     * Transposes a square of lanes, by swapping the off-diagonal quarters of ever larger blocks.
     *
     * @param from {@link #COUNT} words, all zero outside the first {@code size} lanes of the first {@code size}
     * @param to as many words, zero from {@code size} on
     */
    static void transpose(long[] from, long[] to, int size) {
        for (int line = 0; line < size; line += 4) {
            swapFour(from, to, line, 1, 0x3333333333333333L, 0x0F0F0F0F0F0F0F0FL);
        }
        for (int block = 0; block < size; block += 16) {
            for (int line = block; line < block + 4; line++) {
                swapFour(to, to, line, 4, 0x00FF00FF00FF00FFL, 0x0000FFFF0000FFFFL);
            }
        }
        if (size > 16) {
            for (int line = 0; line < 16; line++) {
                long swapped = difference(to[line], to[line + 16], 16, 0x00000000FFFFFFFFL);
                to[line] ^= swapped << (16 * BITS);
                to[line + 16] ^= swapped;
            }
        }
    }

    /** Does two rounds of swaps on four lines, {@code step} apart, while they are in registers. */
    private static void swapFour(long[] from, long[] to, int line, int step, long smallHalves, long largeHalves) {
        long first = from[line];
        long second = from[line + step];
        long third = from[line + 2 * step];
        long fourth = from[line + 3 * step];
        long upper = difference(first, second, step, smallHalves);
        long lower = difference(third, fourth, step, smallHalves);
        first ^= upper << (step * BITS);
        second ^= upper;
        third ^= lower << (step * BITS);
        fourth ^= lower;
        long even = difference(first, third, 2 * step, largeHalves);
        long odd = difference(second, fourth, 2 * step, largeHalves);
        to[line] = first ^ even << (2 * step * BITS);
        to[line + step] = second ^ odd << (2 * step * BITS);
        to[line + 2 * step] = third ^ even;
        to[line + 3 * step] = fourth ^ odd;
    }

    /** Returns the bits in which the upper half of each block of one line differs from the lower half in another. */
    private static long difference(long line, long other, int half, long lowerHalves) {
        return (line >>> (half * BITS) ^ other) & lowerHalves;
    }
}
