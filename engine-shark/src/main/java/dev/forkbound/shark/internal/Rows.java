package dev.forkbound.shark.internal;

import static dev.forkbound.shark.internal.Lanes.EACH;
import static dev.forkbound.shark.internal.Lanes.TOP;
import static dev.forkbound.shark.internal.Lanes.equal;
import static dev.forkbound.shark.internal.Lanes.mask;
import static dev.forkbound.shark.internal.Lanes.pushed;
import static dev.forkbound.shark.internal.Lanes.select;

/**
 * The loops of a {@link PondBatch}. Each applies one of the rules in {@link Lanes} to the first so many words of some rows.
 *
 * <p>They are written for HotSpot's auto-vectoriser, which on JDK 17 takes a loop only if every array is indexed by the counter alone,
 * the body has no more than about 25 operations, and the runs that it has profiled were not short. A loop
 * that breaks one of these rules gives the same results several times more slowly, which only the {@code NodeCost} benchmark shows.
 */
final class Rows {
    /** No loop may be run over fewer words. */
    static final int FEWEST_WORDS = 16;

    private Rows() {}

    /** Closes the gap that the prey leaves: in the lanes where its rank is at most this one, the next fish moves down. */
    static void closeGap(long[] row, long[] next, long[] preyRank, int rank, int words) {
        long limit = TOP + EACH * rank;
        for (int i = 0; i < words; i++) {
            row[i] = select(mask(limit - preyRank[i]), next[i], row[i]);
        }
    }

    static void findColumns(long[] cells, long[] columns, int words) {
        for (int i = 0; i < words; i++) {
            columns[i] = Lanes.column(cells[i]);
        }
    }

    /** Turns a row of columns into the walls. As one loop with {@link #findColumns} it is not vectorised. */
    static void findWalls(long[] cells, long[] walls, int size, int words) {
        long toLastColumn = EACH * (16 - (size - 1));
        long toLastRow = EACH * (128 - 10 * (size - 1));
        for (int i = 0; i < words; i++) {
            walls[i] = Lanes.walls(cells[i], walls[i], toLastColumn, toLastRow);
        }
    }

    static void turnFromWalls(long[] headings, long[] walls, int words) {
        for (int i = 0; i < words; i++) {
            headings[i] = Lanes.turnedFromWalls(headings[i], walls[i]);
        }
    }

    static void turnFromShark(long[] headings, long[] cells, long[] shark, int words) {
        for (int i = 0; i < words; i++) {
            headings[i] = Lanes.turnedFromShark(headings[i], cells[i], shark[i]);
        }
    }

    /** Moves a fish one step, and notes its target and its swap for {@link Lanes#pushed}. */
    static void step(long[] cells, long[] headings, long[] target, long[] swap, int words) {
        for (int i = 0; i < words; i++) {
            long cell = cells[i];
            long ahead = Lanes.ahead(cell, headings[i]);
            swap[i] = cell ^ ahead;
            target[i] = ahead;
            cells[i] = ahead;
        }
    }

    static void push(long[] cells, long[] target, long[] swap, int words) {
        for (int i = 0; i < words; i++) {
            cells[i] = pushed(cells[i], target[i], swap[i]);
        }
    }

    static void pushByTwo(long[] cells, long[] target, long[] swap, long[] target2, long[] swap2, int words) {
        for (int i = 0; i < words; i++) {
            cells[i] = pushed(pushed(cells[i], target[i], swap[i]), target2[i], swap2[i]);
        }
    }

    /** Adds a step, modulo 128, to a ray that has so many. Beyond the wall its cell is 127, where no fish is. */
    static void extendRay(long[] last, long[] next, long[] stride, long[] room, int steps, int words) {
        long limit = TOP + EACH * steps;
        for (int i = 0; i < words; i++) {
            next[i] = ((last[i] + stride[i]) & ~TOP) | mask(limit - room[i]);
        }
    }

    /** Sets a bit of {@code found} in the lanes where a fish is in one of three cells. */
    static void findAmong(long[] cells, long[] a, long[] b, long[] c, long[] found, int bit, int words) {
        int shift = 7 - bit;
        for (int i = 0; i < words; i++) {
            long cell = cells[i];
            long top = (equal(cell, a[i]) | equal(cell, b[i]) | equal(cell, c[i])) & TOP;
            found[i] |= top >>> shift;
        }
    }

    /** Sets one of the low four bits of {@code found} in the lanes where a fish is in a corner, taken row by row. */
    static void findInCorners(long[] cells, long[] found, int size, int words) {
        long topRight = EACH * (size - 1);
        long bottomLeft = 10 * topRight;
        long bottomRight = bottomLeft + topRight;
        for (int i = 0; i < words; i++) {
            long cell = cells[i];
            found[i] |= (equal(cell, 0) & TOP) >>> 7
                    | (equal(cell, topRight) & TOP) >>> 6
                    | (equal(cell, bottomLeft) & TOP) >>> 5
                    | (equal(cell, bottomRight) & TOP) >>> 4;
        }
    }

    /** Transposes eight rows: at each index, byte b of row r changes places with byte r of row b. */
    static void transpose(long[][] rows, int first, int words) {
        for (int r = first; r < first + 8; r += 2) {
            exchangeBytes(rows[r], rows[r + 1], words);
        }
        for (int r = first; r < first + 2; r++) {
            exchangeShorts(rows[r], rows[r + 2], words);
            exchangeShorts(rows[r + 4], rows[r + 6], words);
        }
        for (int r = first; r < first + 4; r++) {
            exchangeInts(rows[r], rows[r + 4], words);
        }
    }

    private static void exchangeBytes(long[] upper, long[] lower, int words) {
        for (int i = 0; i < words; i++) {
            exchange(upper, lower, i, Byte.SIZE, 0x00FF00FF00FF00FFL);
        }
    }

    private static void exchangeShorts(long[] upper, long[] lower, int words) {
        for (int i = 0; i < words; i++) {
            exchange(upper, lower, i, Short.SIZE, 0x0000FFFF0000FFFFL);
        }
    }

    private static void exchangeInts(long[] upper, long[] lower, int words) {
        for (int i = 0; i < words; i++) {
            exchange(upper, lower, i, Integer.SIZE, 0x00000000FFFFFFFFL);
        }
    }

    /** Exchanges the odd fields of one word with the even fields of another. */
    private static void exchange(long[] upper, long[] lower, int i, int width, long evenFields) {
        long one = upper[i];
        long other = lower[i];
        long difference = ((one >>> width) ^ other) & evenFields;
        upper[i] = one ^ (difference << width);
        lower[i] = other ^ difference;
    }
}
