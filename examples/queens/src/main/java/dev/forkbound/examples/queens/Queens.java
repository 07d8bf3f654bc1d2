package dev.forkbound.examples.queens;

import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import org.jspecify.annotations.Nullable;

/** Queens placed row by row. A move is the column of the next one. */
record Queens(int allColumns) implements SearchProblem<Queens.Board> {
    /** Each mask holds the columns of the next row that are attacked along one kind of line. */
    static final class Board {
        int columns;
        int rising;
        int falling;
    }

    static Queens ofSize(int size) {
        return new Queens((1 << size) - 1);
    }

    @Override
    public Board start() {
        return new Board();
    }

    @Override
    public void moves(Board board, Moves out) {
        for (int free = free(board); free != 0; free &= free - 1) {
            out.add(Integer.numberOfTrailingZeros(free));
        }
    }

    private int free(Board board) {
        return allColumns & ~(board.columns | board.rising | board.falling);
    }

    @Override
    public Board apply(Board board, int column, @Nullable Board spare) {
        Board next = spare == null ? new Board() : spare;
        int queen = 1 << column;
        next.columns = board.columns | queen;
        next.rising = (board.rising | queen) << 1;
        next.falling = (board.falling | queen) >>> 1;
        return next;
    }

    @Override
    public boolean isSolution(Board board) {
        return board.columns == allColumns;
    }

    @Override
    public String moveName(Board board, int column) {
        return Integer.toString(column + 1);
    }

    /** Draws the next row: Q for a column that has its queen, x for one attacked on a diagonal, a dot if free. */
    @Override
    public String render(Board board) {
        StringBuilder row = new StringBuilder(Integer.bitCount(board.columns) + " placed:");
        for (int column = 1; column <= allColumns; column <<= 1) {
            row.append((board.columns & column) != 0 ? " Q" : (free(board) & column) != 0 ? " ." : " x");
        }
        return row.toString();
    }
}
