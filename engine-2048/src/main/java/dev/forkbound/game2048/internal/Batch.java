package dev.forkbound.game2048.internal;

import java.util.Arrays;

/**
 * Up to 64 boards, <em>bit-sliced</em>: bit b of every word belongs to the board in <em>lane</em> b, so one operation on words works on
 * all the boards at once.
 *
 * <pre>
 *   words:  the spare mass, one word for each of its bits | line 0 | line 1 | ...
 *   line:   cell 0 | cell 1 | ...
 *   cell:   four words, for the bits of its rank from the lowest up
 * </pre>
 *
 * <p>A mirror image makes the same tiles, so each board is turned until its last slide went along the lines, toward cell 0. The tiles
 * then gather in one corner, and the empty cells beyond them cost nothing.
 */
final class Batch {
    /** The words of one cell. */
    static final int CELL = 4;

    /** The words of the spare mass, which are enough for the largest board full of the highest rank. */
    static final int MASS_BITS = 25;

    /** The word that says which boards have equal neighbours in a line. */
    static final int RESTLESS = MASS_BITS;

    static final int FIRST_CELL = 32;

    final long[] words;

    /** The words of one line. */
    final int stride;

    /** For each line, the cells beyond which it is empty in every lane. */
    final int[] lengths;

    /** The lines beyond which all are empty. */
    int lines;

    /** The lanes that hold a board. */
    long used;

    Batch(int size) {
        stride = CELL * size;
        words = new long[FIRST_CELL + size * stride];
        lengths = new int[size];
    }

    int startOf(int line) {
        return FIRST_CELL + line * stride;
    }

    void clear() {
        Arrays.fill(words, 0, startOf(lines), 0);
        lines = 0;
        used = 0;
    }

    /** Puts a tile in an empty cell of one lane. */
    void put(int lane, int line, int cell, int rank) {
        for (int bit = 0; bit < CELL; bit++) {
            words[startOf(line) + cell * CELL + bit] |= (long) (rank >> bit & 1) << lane;
        }
        lines = Math.max(lines, line + 1);
        used |= 1L << lane;
    }

    /** Returns the lanes that have a tile in the cell at this word. */
    long taken(int at) {
        return words[at] | words[at + 1] | words[at + 2] | words[at + 3];
    }

    /** Works out the {@link #lengths}. */
    void measure() {
        for (int line = 0; line < lines; line++) {
            lengths[line] = lengthOf(line, lengths.length);
        }
    }

    /** Returns the length of a line that has no tile beyond so many cells. */
    int lengthOf(int line, int most) {
        int length = most;
        while (length > 0 && taken(startOf(line) + (length - 1) * CELL) == 0) {
            length--;
        }
        return length;
    }

    /** Returns the lanes in which some line, which has no gaps, has equal neighbours. */
    long restless() {
        long[] w = words;
        long found = 0;
        for (int line = 0; line < lines; line++) {
            for (int at = startOf(line) + CELL, end = startOf(line) + lengths[line] * CELL; at < end; at += CELL) {
                long differs = (w[at] ^ w[at - 4])
                        | (w[at + 1] ^ w[at - 3])
                        | (w[at + 2] ^ w[at - 2])
                        | (w[at + 3] ^ w[at - 1]);
                found |= taken(at) & ~differs;
            }
        }
        return found;
    }

    /** Copies as many of another batch's boards into free lanes as one rotation of its words can, and returns those that are left. */
    long pour(Batch from, long lanes) {
        int turn = bestTurn(lanes);
        long going = lanes & Long.rotateRight(~used, turn);
        lines = Math.max(lines, from.lines);
        used |= Long.rotateLeft(going, turn);
        addRotated(from.words, words, startOf(from.lines), going, turn);
        return lanes ^ going;
    }

    private int bestTurn(long lanes) {
        int possible = Math.min(Long.bitCount(lanes), Long.bitCount(~used));
        int best = 0;
        for (int turn = 0, most = 0; turn < Long.SIZE && most < possible; turn++) {
            int fitting = Long.bitCount(Long.rotateLeft(lanes, turn) & ~used);
            best = fitting > most ? turn : best;
            most = Math.max(most, fitting);
        }
        return best;
    }

    /** The rotation is written as two shifts, which the JIT compiler turns into vector instructions. */
    private static void addRotated(long[] from, long[] to, int end, long lanes, int turn) {
        int back = -turn & (Long.SIZE - 1);
        for (int at = 0; at < end; at++) {
            long word = from[at] & lanes;
            to[at] |= word << turn | word >>> back;
        }
    }
}
