package dev.forkbound.game2048.internal;

import dev.forkbound.api.Key;
import java.util.Arrays;

/** A position in the search: the rank in each cell, row by row, and the moves left. */
final class Board {
    private final int size;
    private final byte[] cells;
    private final int[] counts = new int[64];
    int movesLeft;
    int top;

    Board(int size) {
        this.size = size;
        cells = new byte[size * size];
    }

    Board(Grid grid, int movesLeft) {
        this(grid.size());
        this.movesLeft = movesLeft;
        top = grid.topRank();
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) grid.rank(cell / size, cell % size);
            counts[cells[cell]]++;
        }
    }

    void slide(Board from, int move) {
        Arrays.fill(cells, (byte) 0);
        System.arraycopy(from.counts, 0, counts, 0, counts.length);
        movesLeft = from.movesLeft - 1;
        top = from.top;
        int along = along(move);
        for (int line = 0; line < size; line++) {
            int write = wall(move, line);
            int open = 0;
            for (int i = 0, read = write; i < size; i++, read += along) {
                int rank = from.cells[read];
                if (rank != 0 && rank == open) {
                    cells[write - along]++;
                    counts[rank] -= 2;
                    counts[rank + 1]++;
                    top = Math.max(top, rank + 1);
                    open = 0;
                } else if (rank != 0) {
                    cells[write] = (byte) rank;
                    open = rank;
                    write += along;
                }
            }
        }
    }

    boolean changes(int move) {
        int along = along(move);
        for (int line = 0; line < size; line++) {
            for (int i = 1, cell = wall(move, line); i < size; i++, cell += along) {
                if (cells[cell + along] != 0 && (cells[cell] == 0 || cells[cell] == cells[cell + along])) {
                    return true;
                }
            }
        }
        return false;
    }

    private int along(int move) {
        return (move < 2 ? size : 1) * (move % 2 == 0 ? 1 : -1);
    }

    private int wall(int move, int line) {
        return line * (move < 2 ? 1 : size) + (move % 2 == 0 ? 0 : (1 - size) * along(move));
    }

    /** With r moves left, a tile needs tiles at most r ranks below it that sum to it. */
    int reach() {
        int reach = top;
        long mass = 0;
        for (int rank = top; rank > 0; rank--) {
            mass += counts[rank] * Grid.tileOf(rank);
            reach = Math.max(reach, Math.min(Grid.rankOf(mass), rank + movesLeft));
        }
        return reach;
    }

    void writeKey(Key out) {
        long word = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            word = word << 8 | cells[cell];
            if (cell % 8 == 7 || cell == cells.length - 1) {
                out.add(word);
            }
        }
    }

    Grid grid() {
        Grid grid = new Grid(size);
        for (int cell = 0; cell < cells.length; cell++) {
            grid.set(cell / size, cell % size, cells[cell]);
        }
        return grid;
    }
}
