package dev.forkbound.game2048.internal;

import static dev.forkbound.game2048.internal.Batch.CELL;

/** Slides all the boards of a {@link Batch}, with no branch that depends on a single board. A rank's four words are a, b, c and d. */
final class BatchSlider {
    /** The lanes in which the last slide met three equal tiles in a row. Only there does its direction matter to the lines. */
    long triples;

    /** By cell of the line in hand, the lanes in which the cell before it is a gap that has yet to be closed. */
    private final long[] gaps = new long[Grid.MAX_SIZE];

    /**
     * Fills a batch with the result of a move, turned so that the move went toward cell 0. The spare mass is copied.
     *
     * @param across whether the move goes across the lines
     * @param far whether it goes away from cell 0, or from line 0
     */
    void slide(Batch from, Batch to, boolean across, boolean far) {
        to.clear();
        System.arraycopy(from.words, 0, to.words, 0, Batch.MASS_BITS);
        triples = 0;
        int step = across ? from.stride : CELL;
        int cells = from.lines;
        for (int line = 0; line < (across ? from.lengths.length : from.lines); line++) {
            if (across) {
                while (cells > 0 && from.lengths[cells - 1] <= line) {
                    cells--;
                }
            } else {
                cells = from.lengths[line];
            }
            to.lengths[line] = 0;
            if (cells > 0) {
                int first = across ? Batch.FIRST_CELL + line * CELL : from.startOf(line);
                long open = merge(
                        from.words,
                        far ? first + (cells - 1) * step : first,
                        far ? -step : step,
                        cells,
                        to.words,
                        to.startOf(line));
                for (int distance = 1; open != 0; distance *= 2) {
                    open = closeGaps(to.words, to.startOf(line), cells, distance);
                }
                to.lengths[line] = to.lengthOf(line, cells);
                to.lines = line + 1;
            }
        }
    }

    /**
     * Reads a line from the wall outward, and writes it with its merges made and its gaps still in it. Each lane holds its last tile
     * until it meets the next, and then writes it to the cell before that one, a rank higher if the two are equal.
     *
     * @return the lanes with gaps
     */
    private long merge(long[] in, int first, int step, int cells, long[] out, int start) {
        long heldA = in[first];
        long heldB = in[first + 1];
        long heldC = in[first + 2];
        long heldD = in[first + 3];
        // The lanes whose last tile has not been used up by a merge.
        long holding = heldA | heldB | heldC | heldD;
        long third = 0;
        long anyGap = 0;
        int to = start;
        for (int cell = 1, at = first + step; cell < cells; cell++, at += step, to += CELL) {
            long a = in[at];
            long b = in[at + 1];
            long c = in[at + 2];
            long d = in[at + 3];
            long tile = a | b | c | d;
            long equal = tile & ~((a ^ heldA) | (b ^ heldB) | (c ^ heldC) | (d ^ heldD));
            long merging = equal & holding;
            long writing = tile & holding;
            third |= equal & ~holding;
            gaps[cell] = ~writing;
            anyGap |= ~writing;

            // Adding 1 where it merges, with the carry running from word to word.
            long carry = merging & heldA;
            out[to] = (heldA ^ merging) & writing;
            out[to + 1] = (heldB ^ carry) & writing;
            carry &= heldB;
            out[to + 2] = (heldC ^ carry) & writing;
            out[to + 3] = (heldD ^ (carry & heldC)) & writing;
            holding = (holding | tile) & ~merging;
            heldA = (heldA & ~tile) | a;
            heldB = (heldB & ~tile) | b;
            heldC = (heldC & ~tile) | c;
            heldD = (heldD & ~tile) | d;
        }
        out[to] = heldA & holding;
        out[to + 1] = heldB & holding;
        out[to + 2] = heldC & holding;
        out[to + 3] = heldD & holding;
        triples |= third;
        return anyGap;
    }

    /**
     * One stage of the parallel-suffix "compress" (Warren, Hacker's Delight, section 7-4). A tile has to move by the number of gaps
     * before it. At the distances 1, 2, 4 and so on, it moves if an odd number of the gaps that are left lie before it, and every
     * other gap is then done with.
     *
     * @return the lanes that still have gaps
     */
    private long closeGaps(long[] line, int start, int cells, int distance) {
        long odd = 0;
        long anyGap = 0;
        for (int cell = distance, at = start + distance * CELL, to = start;
                cell < cells;
                cell++, at += CELL, to += CELL) {
            long gap = gaps[cell];
            odd ^= gap;
            gap &= ~odd;
            gaps[cell] = gap;
            anyGap |= gap;
            long a = line[at] & odd;
            long b = line[at + 1] & odd;
            long c = line[at + 2] & odd;
            long d = line[at + 3] & odd;
            line[at] ^= a;
            line[at + 1] ^= b;
            line[at + 2] ^= c;
            line[at + 3] ^= d;
            line[to] |= a;
            line[to + 1] |= b;
            line[to + 2] |= c;
            line[to + 3] |= d;
        }
        return anyGap;
    }
}
