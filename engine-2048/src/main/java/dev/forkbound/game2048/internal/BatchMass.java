package dev.forkbound.game2048.internal;

import static dev.forkbound.game2048.internal.Batch.CELL;

import java.util.Arrays;

/**
 * The mass test of {@link Forecast}, one move ahead, for a whole {@link Batch}. A board's <em>spare mass</em> is the sum of its tiles at
 * or above the floor, less the target. The floor rises with each move, so the move loses those floor tiles that it leaves single. A
 * board whose spare mass would fall below 0 cannot make the target.
 */
final class BatchMass {
    /** Enough to count every cell. */
    private static final int COUNT_BITS = 11;

    /** Each word has the lanes that lose one tile, by a move along the lines and by one across them. */
    private final long[] lostAlong;

    private final long[] lostAcross;
    private int losses;

    /** By cell, the lanes in which the last tile across the lines so far is a floor tile with no partner. */
    private final long[] waiting;

    private final long[] count = new long[Batch.MASS_BITS];

    BatchMass(int size) {
        lostAlong = new long[size * size + 2 * size + 4];
        lostAcross = new long[lostAlong.length];
        waiting = new long[size];
    }

    /** Finds the floor tiles that each axis leaves single. Along the lines that holds only if they have no gaps. */
    void survey(Batch batch, int floor) {
        losses = 0;
        for (int line = 0; line < batch.lines; line++) {
            surveyLine(batch.words, batch.startOf(line), batch.lengths[line], floor);
        }
        for (int cell = 0; cell < waiting.length; cell++) {
            note(0, waiting[cell]);
            waiting[cell] = 0;
        }
        while (losses % 4 != 0) {
            note(0, 0);
        }
    }

    private void note(long along, long across) {
        lostAlong[losses] = along;
        lostAcross[losses++] = across;
    }

    private void surveyLine(long[] words, int start, int cells, int floor) {
        // A word is flipped where the floor has a 0, so that a floor tile is all ones.
        long flipA = (floor & 1) - 1L;
        long flipB = (floor >> 1 & 1) - 1L;
        long flipC = (floor >> 2 & 1) - 1L;
        long flipD = (floor >> 3 & 1) - 1L;
        long single = 0;
        int next = losses;
        for (int cell = 0, at = start; cell < cells; cell++, at += CELL, next++) {
            long a = words[at];
            long b = words[at + 1];
            long c = words[at + 2];
            long d = words[at + 3];
            long tile = a | b | c | d;
            long isFloor = (a ^ flipA) & (b ^ flipB) & (c ^ flipC) & (d ^ flipD);
            lostAlong[next] = single & ~isFloor;
            single = isFloor & ~single;
            // Across the lines a gap lets a tile wait on, and any tile either pairs with it or blocks it.
            long waits = waiting[cell];
            lostAcross[next] = waits & tile & ~isFloor;
            waiting[cell] = (isFloor & ~waits) | (waits & ~tile);
        }
        losses = next;
        note(single, 0);
    }

    /**
     * Takes one axis's losses from the spare mass.
     *
     * @param after receives the words that change, and may be {@code before}
     * @return the lanes that have not fallen below 0
     */
    long charge(boolean across, int floor, long[] before, long[] after) {
        count(across ? lostAcross : lostAlong);
        long borrow = 0;
        for (int bit = floor - 1; bit < Batch.MASS_BITS; bit++) {
            long have = before[bit];
            long lost = count[bit - floor + 1];
            after[bit] = have ^ lost ^ borrow;
            borrow = (~have & (lost | borrow)) | (lost & borrow);
        }
        return ~borrow;
    }

    /** Counts the ones in each lane, four words at a time, with carry-save adders (Harley and Seal). */
    private void count(long[] words) {
        Arrays.fill(count, 0, COUNT_BITS, 0);
        long ones = 0;
        long twos = 0;
        long fours = 0;
        long eights = 0;
        for (int at = 0; at < losses; at += 4) {
            long firstTwos = majority(ones, words[at], words[at + 1]);
            ones ^= words[at] ^ words[at + 1];
            long secondTwos = majority(ones, words[at + 2], words[at + 3]);
            ones ^= words[at + 2] ^ words[at + 3];
            long newFours = majority(twos, firstTwos, secondTwos);
            twos ^= firstTwos ^ secondTwos;
            long newEights = fours & newFours;
            fours ^= newFours;
            long carry = eights & newEights;
            eights ^= newEights;
            for (int bit = 4; carry != 0; bit++) {
                count[bit] ^= carry;
                carry &= ~count[bit];
            }
        }
        count[0] = ones;
        count[1] = twos;
        count[2] = fours;
        count[3] = eights;
    }

    private static long majority(long a, long b, long c) {
        return (a & b) | ((a ^ b) & c);
    }
}
