package dev.forkbound.benchmarks.internal;

import java.util.Arrays;

/**
 * IDA* with Manhattan distance and linear conflicts, both updated move by move, for a solvable board whose goal has the
 * blank first. The whole state is in the arguments of {@link #search}.
 *
 * <p>{@code tiles} has four bits a cell. {@code rows} and {@code columns} have 16 bits a line and three a cell: 0, or
 * for a tile that is in its home line, its home place there from 1.
 */
final class HandFifteen implements HandWritten {
    private static final byte[] CONFLICTS = new byte[4096];
    // Indexed by 16 * tile + cell.
    private static final byte[] DISTANCE = new byte[256];
    private static final long[] IN_ROW = new long[256];
    private static final long[] IN_COLUMN = new long[256];

    static {
        for (int line = 0; line < CONFLICTS.length; line++) {
            CONFLICTS[line] = (byte) conflictMoves(line);
        }
        for (int i = 16; i < 256; i++) {
            int homeRow = i >> 6;
            int homeColumn = i >> 4 & 3;
            int row = i >> 2 & 3;
            int column = i & 3;
            DISTANCE[i] = (byte) (Math.abs(row - homeRow) + Math.abs(column - homeColumn));
            IN_ROW[i] = row == homeRow ? (homeColumn + 1L) << (16 * row + 3 * column) : 0;
            IN_COLUMN[i] = column == homeColumn ? (homeRow + 1L) << (16 * column + 3 * row) : 0;
        }
    }

    private final int[] board;
    private long nodes;

    HandFifteen(int[] board) {
        this.board = board.clone();
    }

    /** Two moves for each tile outside the line's longest ascending run. */
    private static int conflictMoves(int line) {
        int[] longestEndingAt = new int[8];
        int present = 0;
        for (int rest = line; rest != 0; rest >>= 3) {
            if ((rest & 7) != 0) {
                present++;
                for (int lower = 0; lower < (rest & 7); lower++) {
                    longestEndingAt[rest & 7] = Math.max(longestEndingAt[rest & 7], longestEndingAt[lower] + 1);
                }
            }
        }
        return 2 * (present - Arrays.stream(longestEndingAt).max().orElseThrow());
    }

    private static int conflicts(long lines, int line) {
        return CONFLICTS[(int) (lines >>> (16 * line)) & 4095];
    }

    @Override
    public long nodes() {
        return nodes;
    }

    @Override
    public long solve() {
        long tiles = 0;
        long rows = 0;
        long columns = 0;
        int estimate = 0;
        int blank = 0;
        for (int cell = 0; cell < 16; cell++) {
            int i = 16 * board[cell] + cell;
            tiles += (long) board[cell] << (4 * cell);
            rows += IN_ROW[i];
            columns += IN_COLUMN[i];
            estimate += DISTANCE[i];
            blank = board[cell] == 0 ? cell : blank;
        }
        for (int line = 0; line < 4; line++) {
            estimate += conflicts(rows, line) + conflicts(columns, line);
        }
        // The estimate has the parity of the true length, so the threshold rises by two.
        int threshold = estimate;
        while (!search(tiles, rows, columns, blank, -1, estimate, threshold)) {
            threshold += 2;
        }
        return threshold;
    }

    private boolean search(long tiles, long rows, long columns, int blank, int last, int estimate, int left) {
        nodes++;
        return estimate == 0
                || (blank > 3 && blank - 4 != last && vertical(tiles, rows, columns, blank, blank - 4, estimate, left))
                || ((blank & 3) > 0
                        && blank - 1 != last
                        && sideways(tiles, rows, columns, blank, blank - 1, estimate, left))
                || ((blank & 3) < 3
                        && blank + 1 != last
                        && sideways(tiles, rows, columns, blank, blank + 1, estimate, left))
                || (blank < 12
                        && blank + 4 != last
                        && vertical(tiles, rows, columns, blank, blank + 4, estimate, left));
    }

    private boolean vertical(long tiles, long rows, long columns, int blank, int cell, int estimate, int left) {
        int tile = (int) (tiles >>> (4 * cell)) & 15;
        int from = 16 * tile + cell;
        int to = 16 * tile + blank;
        long moved = rows - IN_ROW[from] + IN_ROW[to];
        int next = estimate + DISTANCE[to] - DISTANCE[from] + conflicts(moved, tile >> 2) - conflicts(rows, tile >> 2);
        return next < left
                && search(
                        slide(tiles, tile, cell, blank),
                        moved,
                        columns - IN_COLUMN[from] + IN_COLUMN[to],
                        cell,
                        blank,
                        next,
                        left - 1);
    }

    private boolean sideways(long tiles, long rows, long columns, int blank, int cell, int estimate, int left) {
        int tile = (int) (tiles >>> (4 * cell)) & 15;
        int from = 16 * tile + cell;
        int to = 16 * tile + blank;
        long moved = columns - IN_COLUMN[from] + IN_COLUMN[to];
        int next = estimate + DISTANCE[to] - DISTANCE[from] + conflicts(moved, tile & 3) - conflicts(columns, tile & 3);
        return next < left
                && search(
                        slide(tiles, tile, cell, blank),
                        rows - IN_ROW[from] + IN_ROW[to],
                        moved,
                        cell,
                        blank,
                        next,
                        left - 1);
    }

    private static long slide(long tiles, long tile, int from, int to) {
        return tiles - (tile << (4 * from)) + (tile << (4 * to));
    }
}
