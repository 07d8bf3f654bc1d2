package dev.forkbound.shark.internal;

import java.util.Arrays;

/**
 * Makes one move in each of many ponds that have equally many fish, all in step.
 *
 * <p>There is no board, only the living fish in ascending order. A fish's place in that order is its <em>rank</em>. To find who is pushed
 * aside, each swimmer's target is compared with every other fish's cell, which is cheap when one instruction does it for 32 ponds.
 *
 * <p>A <em>row</em> has one byte for each pond. If the rows are {@code words} long, byte b of word i belongs to pond {@code b * words + i}.
 * Transposing eight rows gives each pond a word of its own, which is how a {@link Level} stores and copies ponds.
 */
final class PondBatch {
    static final int MOST_PONDS = 2048;

    /** With the array's header this is an odd number of cache lines, so that the rows do not compete for the same sets of the cache. */
    private static final int ROW_LENGTH = MOST_PONDS / Long.BYTES + 6;

    /** The side of the ponds. */
    int size;

    /** The cells of the fish of rank r are row 2r, and their headings are the next. */
    private final long[][] fish;

    /** The bytes of the moves that are being made. */
    private final long[][] move = rows(Long.BYTES);

    /** The cells that the shark faces, nearest first, in threes. */
    private final long[][] ray = rows(Stock.MAX_SIZE - 1);

    // The steps of the last two swimmers.
    private final long[][] target = rows(2);
    private final long[][] swap = rows(2);

    private final long[] walls = new long[ROW_LENGTH];

    /** A bit for each fish that the shark faces, eight ranks to a row. */
    private final long[][] prey = rows(Long.BYTES);

    /** The outlooks for which a move is listed. */
    private final long[] wanted = new long[ROW_LENGTH];

    private int words;

    PondBatch(int mostFish) {
        fish = rows(Long.BYTES * Level.wordsFor(mostFish));
    }

    private static long[][] rows(int count) {
        return new long[count][ROW_LENGTH];
    }

    /**
     * Makes some of a level's moves, and fills the next level with the resulting ponds and their moves.
     *
     * @param outlooks those for which a move is listed. A corner with a fish in it always is
     */
    void advance(Level from, int firstMove, int moves, Level to, int outlooks) {
        words = Math.max(Rows.FEWEST_WORDS, (moves + Long.BYTES - 1) / Long.BYTES);
        to.begin(from, firstMove, moves, Long.BYTES * words);
        load(from, to.origins);
        for (int row = 0; row < 2 * to.fish; row++) {
            Rows.closeGap(fish[row], fish[row + 2], move[Level.RANK], row / 2, words);
        }
        swim(to.fish);
        Arrays.fill(wanted, 0, words, Lanes.EACH * outlooks);
        for (int rank = 0; rank < to.fish; rank++) {
            Rows.findInCorners(fish[2 * rank], wanted, size, words);
        }
        findPrey(to.fish);
        store(to);
        for (int first = 0; first < to.fish; first += Byte.SIZE) {
            to.addMoves(first, prey[first / Byte.SIZE], wanted, words);
        }
    }

    private void load(Level from, long[] moves) {
        for (int b = 0; b < Long.BYTES; b++) {
            System.arraycopy(moves, b * words, move[b], 0, words);
        }
        for (int word = 0; word < Level.wordsFor(from.fish); word++) {
            for (int b = 0; b < Long.BYTES; b++) {
                from.gather(word, move[b], fish[Long.BYTES * word + b], words);
            }
            Rows.transpose(fish, Long.BYTES * word, words);
        }
        Rows.transpose(move, 0, words);
    }

    private void store(Level to) {
        for (int word = 0; word < Level.wordsFor(to.fish); word++) {
            Rows.transpose(fish, Long.BYTES * word, words);
            for (int b = 0; b < Long.BYTES; b++) {
                to.store(word, b * words, fish[Long.BYTES * word + b], words);
            }
        }
    }

    /** Two fish swim before the others are pushed, which halves the passes over those. An odd one out swims last. */
    private void swim(int count) {
        for (int first = 0; first + 1 < count; first += 2) {
            step(first, 0);
            push(first + 1, 0);
            step(first + 1, 1);
            push(first, 1);
            for (int other = 0; other < count; other++) {
                if (other / 2 != first / 2) {
                    Rows.pushByTwo(fish[2 * other], target[0], swap[0], target[1], swap[1], words);
                }
            }
        }
        if (count % 2 == 1) {
            step(count - 1, 0);
            for (int other = 0; other < count - 1; other++) {
                push(other, 0);
            }
        }
    }

    /** A turn from the shark may face a wall again. The way along the rim is then free, as every cell has three neighbours or more. */
    private void step(int rank, int swimmer) {
        long[] cells = fish[2 * rank];
        long[] headings = fish[2 * rank + 1];

        Rows.findColumns(cells, walls, words);
        Rows.findWalls(cells, walls, size, words);
        Rows.turnFromWalls(headings, walls, words);
        Rows.turnFromShark(headings, cells, move[Level.CELL], words);
        Rows.turnFromWalls(headings, walls, words);
        Rows.step(cells, headings, target[swimmer], swap[swimmer], words);
    }

    private void push(int rank, int swimmer) {
        Rows.push(fish[2 * rank], target[swimmer], swap[swimmer], words);
    }

    /** Takes the ranks eight at a time, with a bit of each pond's byte for each. */
    private void findPrey(int count) {
        int longest = (size + 1) / 3 * 3;
        for (int steps = 0; steps < longest; steps++) {
            long[] last = steps == 0 ? move[Level.CELL] : ray[steps - 1];
            Rows.extendRay(last, ray[steps], move[Level.STRIDE], move[Level.ROOM], steps, words);
        }
        for (int rank = 0; rank < count; rank++) {
            long[] found = prey[rank / Byte.SIZE];
            if (rank % Byte.SIZE == 0) {
                Arrays.fill(found, 0, words, 0);
            }
            for (int at = 0; at < longest; at += 3) {
                Rows.findAmong(fish[2 * rank], ray[at], ray[at + 1], ray[at + 2], found, rank % Byte.SIZE, words);
            }
        }
    }
}
