package dev.forkbound.examples.fifteen;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The sliding tiles, bounded by Manhattan distance plus {@link Conflicts}. Cells are numbered row by row from 0.
 *
 * <p>No shortest solution undoes its last move, so these rules do not allow it. Calling that move dominated would be
 * false: after a step the wrong way, going back is the best move there is. There is no key, because few other paths
 * meet, and a look-up costs more than a move does.
 */
final class Fifteen implements SearchProblem<Fifteen.Board>, Evaluator<Fifteen.Board> {
    static final int SIDE = 4;
    static final int CELLS = SIDE * SIDE;

    static final class Board {
        /** Four bits a cell. */
        long tiles;

        long rowMarks;
        long columnMarks;
        int blank;
        int lastBlank = -1;
        int moves;
        /** An underestimate of the moves left, which is 0 only at the goal. */
        int estimate;
    }

    private final int[] startTiles;
    private final int[] home = new int[CELLS];
    private final boolean solvable;

    // What a tile on a cell adds to each field of a board, at index tile * CELLS + cell; nothing for the blank.
    private final int[] distance = new int[CELLS * CELLS];
    private final long[] rowMark = new long[CELLS * CELLS];
    private final long[] columnMark = new long[CELLS * CELLS];

    Fifteen(int[] tiles, boolean blankFirst) {
        startTiles = tiles.clone();
        Arrays.setAll(home, tile -> blankFirst ? tile : (tile + CELLS - 1) % CELLS);
        for (int i = CELLS; i < CELLS * CELLS; i++) {
            int cell = i % CELLS;
            int goal = home[i / CELLS];
            distance[i] = steps(cell, goal);
            rowMark[i] = Conflicts.mark(cell / SIDE, cell % SIDE, goal / SIDE, goal % SIDE);
            columnMark[i] = Conflicts.mark(cell % SIDE, cell / SIDE, goal % SIDE, goal / SIDE);
        }
        solvable = parity(tiles) == 0;
    }

    static int steps(int from, int to) {
        return Math.abs(from / SIDE - to / SIDE) + Math.abs(from % SIDE - to % SIDE);
    }

    /** A move is one swap and one step of the blank, so swaps plus steps from the goal stay odd or stay even. */
    private int parity(int[] tiles) {
        int sum = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            sum += tiles[cell] == 0 ? steps(cell, home[0]) : 0;
            for (int earlier = 0; earlier < cell; earlier++) {
                sum += home[tiles[earlier]] > home[tiles[cell]] ? 1 : 0;
            }
        }
        return sum % 2;
    }

    @Override
    public Board start() {
        Board board = new Board();
        for (int cell = 0; cell < CELLS; cell++) {
            int tile = startTiles[cell];
            board.tiles |= (long) tile << (4 * cell);
            board.rowMarks |= rowMark[tile * CELLS + cell];
            board.columnMarks |= columnMark[tile * CELLS + cell];
            board.estimate += distance[tile * CELLS + cell];
            board.blank = tile == 0 ? cell : board.blank;
        }
        for (int line = 0; line < SIDE; line++) {
            board.estimate += Conflicts.detours(board.rowMarks, line) + Conflicts.detours(board.columnMarks, line);
        }
        return board;
    }

    /** A board that cannot be solved has no moves, so even a search that ignores bounds ends at once. */
    @Override
    public void moves(Board board, Moves out) {
        if (!solvable) {
            return;
        }
        int blank = board.blank;
        if (blank >= SIDE) {
            offer(board, blank - SIDE, true, out);
        }
        if (blank % SIDE != 0) {
            offer(board, blank - 1, false, out);
        }
        if (blank % SIDE != SIDE - 1) {
            offer(board, blank + 1, false, out);
        }
        if (blank < CELLS - SIDE) {
            offer(board, blank + SIDE, true, out);
        }
    }

    /**
     * Adds the move of the tile on a cell, with its bound. A vertical move keeps the order in every column, and changes
     * the conflicts of the tile's home row alone; a sideways move likewise. The code is the new estimate * CELLS + cell,
     * which saves {@link #apply} from working it out again.
     */
    private void offer(Board board, int cell, boolean vertical, Moves out) {
        if (cell == board.lastBlank) {
            return;
        }
        int tile = tileAt(board, cell);
        int from = tile * CELLS + cell;
        int to = tile * CELLS + board.blank;
        long[] mark = vertical ? rowMark : columnMark;
        long before = vertical ? board.rowMarks : board.columnMarks;
        int line = vertical ? home[tile] >> 2 : home[tile] & 3;
        int detours = Conflicts.detours(before - mark[from] + mark[to], line) - Conflicts.detours(before, line);
        int estimate = board.estimate + distance[to] - distance[from] + detours;
        out.add(estimate * CELLS + cell, board.moves + 1L + estimate);
    }

    @Override
    public Board apply(Board board, int move, @Nullable Board spare) {
        Board next = spare == null ? new Board() : spare;
        int cell = move & (CELLS - 1);
        int tile = tileAt(board, cell);
        int from = tile * CELLS + cell;
        int to = tile * CELLS + board.blank;
        next.tiles = board.tiles - ((long) tile << (4 * cell)) + ((long) tile << (4 * board.blank));
        next.rowMarks = board.rowMarks - rowMark[from] + rowMark[to];
        next.columnMarks = board.columnMarks - columnMark[from] + columnMark[to];
        next.blank = cell;
        next.lastBlank = board.blank;
        next.moves = board.moves + 1;
        next.estimate = move >> 4;
        return next;
    }

    private static int tileAt(Board board, int cell) {
        return (int) (board.tiles >>> (4 * cell)) & 15;
    }

    @Override
    public boolean isSolution(Board board) {
        return board.estimate == 0;
    }

    @Override
    public long value(Board board) {
        return board.moves;
    }

    @Override
    public long bound(Board board) {
        return (long) board.moves + board.estimate;
    }

    @Override
    public Sense sense() {
        return Sense.MINIMIZE;
    }

    /** A move is named after the tile that slides. */
    @Override
    public String moveName(Board board, int move) {
        return Integer.toString(tileAt(board, move % CELLS));
    }

    @Override
    public String render(Board board) {
        StringBuilder drawing = new StringBuilder();
        for (int cell = 0; cell < CELLS; cell++) {
            int tile = tileAt(board, cell);
            drawing.append("%2s".formatted(tile == 0 ? "." : tile)).append(cell % SIDE == SIDE - 1 ? '\n' : ' ');
        }
        return drawing.toString().stripTrailing();
    }
}
