package dev.forkbound.game2048.internal;

import java.util.function.IntBinaryOperator;

/** A board as people see it, cell by cell. A cell holds a rank: 0 when empty, and k + 1 for the tile 2^k. */
final class Grid {
    static final int MAX_SIZE = 32;

    /** Red, green, yellow, blue, magenta and cyan, by rank, so that equal tiles stand out. */
    private static final int FIRST_COLOUR = 31;

    private static final int COLOURS = 6;

    private final int[][] ranks;

    /** Makes an empty board. */
    Grid(int size) {
        ranks = new int[size][size];
    }

    /** Makes a board from the rank at each row and column, which is asked for in reading order. */
    Grid(int size, IntBinaryOperator rankAt) {
        this(size);
        for (int cell = 0; cell < size * size; cell++) {
            set(cell / size, cell % size, rankAt.applyAsInt(cell / size, cell % size));
        }
    }

    static long tileOf(int rank) {
        return (1L << rank) >>> 1;
    }

    static int rankOf(long tile) {
        return Long.SIZE - Long.numberOfLeadingZeros(tile);
    }

    int size() {
        return ranks.length;
    }

    int rank(int row, int column) {
        return ranks[row][column];
    }

    void set(int row, int column, int rank) {
        ranks[row][column] = rank;
    }

    int topRank() {
        int top = 0;
        for (int[] row : ranks) {
            for (int rank : row) {
                top = Math.max(top, rank);
            }
        }
        return top;
    }

    /** Returns the rank of the smallest tile, or 1 if there is none. */
    int lowestRank() {
        int lowest = Math.max(1, topRank());
        for (int[] row : ranks) {
            for (int rank : row) {
                lowest = rank == 0 ? lowest : Math.min(lowest, rank);
            }
        }
        return lowest;
    }

    /** Returns this board with every tile's rank changed by the same amount. */
    Grid lifted(int lift) {
        return new Grid(size(), (row, column) -> ranks[row][column] == 0 ? 0 : ranks[row][column] + lift);
    }

    /** Returns the sum of the tiles of at least some rank. */
    long massFrom(int lowest) {
        long mass = 0;
        for (int[] row : ranks) {
            for (int rank : row) {
                mass += rank < lowest ? 0 : tileOf(rank);
            }
        }
        return mass;
    }

    /** Writes the board in the judge's format. */
    String text() {
        StringBuilder text = new StringBuilder().append(size()).append('\n');
        for (int[] row : ranks) {
            for (int column = 0; column < row.length; column++) {
                text.append(tileOf(row[column])).append(column + 1 < row.length ? ' ' : '\n');
            }
        }
        return text.toString();
    }

    /** Draws the tiles in aligned columns, with a dot for an empty cell. */
    String draw() {
        int width = Long.toString(tileOf(topRank())).length();
        StringBuilder picture = new StringBuilder();
        for (int[] row : ranks) {
            for (int column = 0; column < row.length; column++) {
                int rank = row[column];
                String label = rank == 0 ? "." : Long.toString(tileOf(rank));
                picture.append(" ".repeat(width - label.length() + (column == 0 ? 0 : 1)));
                picture.append(rank == 0 ? label : "\033[" + (FIRST_COLOUR + rank % COLOURS) + "m" + label + "\033[0m");
            }
            picture.append('\n');
        }
        return picture.toString().stripTrailing();
    }
}
