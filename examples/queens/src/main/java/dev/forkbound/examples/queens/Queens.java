package dev.forkbound.examples.queens;

import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import org.jspecify.annotations.Nullable;

/** Queens placed row by row. Sets of columns are bit masks, and a move is the bit of the next queen's column. */
record Queens(int allColumns) implements SearchProblem<Queens.Board> {
    static final class Board {
        /** The columns that have no queen. */
        int open;

        // The columns of the next row that are attacked along each kind of diagonal.
        int rising;
        int falling;
    }

    static Queens ofSize(int size) {
        return new Queens((1 << size) - 1);
    }

    @Override
    public Board start() {
        Board empty = new Board();
        empty.open = allColumns;
        return empty;
    }

    @Override
    public void moves(Board board, Moves out) {
        for (int free = free(board); free != 0; free &= free - 1) {
            out.add(Integer.lowestOneBit(free));
        }
    }

    private static int free(Board board) {
        return board.open & ~(board.rising | board.falling);
    }

    @Override
    public Board apply(Board board, int queen, @Nullable Board spare) {
        Board next = spare == null ? new Board() : spare;
        next.open = board.open ^ queen;
        next.rising = (board.rising | queen) << 1;
        next.falling = (board.falling | queen) >>> 1;
        return next;
    }

    @Override
    public boolean isSolution(Board board) {
        return board.open == 0;
    }

    @Override
    public String moveName(Board board, int queen) {
        return Integer.toString(Integer.numberOfTrailingZeros(queen) + 1);
    }

    /** Draws the next row: Q for a column that has its queen, x for one attacked on a diagonal, a dot if free. */
    @Override
    public String render(Board board) {
        StringBuilder row = new StringBuilder(Integer.bitCount(allColumns ^ board.open) + " placed:");
        for (int column = 1; column <= allColumns; column <<= 1) {
            row.append((board.open & column) == 0 ? " Q" : (free(board) & column) != 0 ? " ." : " x");
        }
        return row.toString();
    }
}
