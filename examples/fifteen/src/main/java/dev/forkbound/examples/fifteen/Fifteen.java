package dev.forkbound.examples.fifteen;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The sliding tiles, bounded by Manhattan distance plus {@link Conflicts}. Cells are numbered row by row from 0. A
 * move is the new estimate * 16 + the cell of the tile that slides, which saves {@link #apply} from working the
 * estimate out again.
 *
 * <p>No shortest solution undoes its last move, so these rules do not allow it. Calling that move dominated would be
 * false: after a step the wrong way, going back is the best move there is. There is no key, because few other paths
 * meet, and a look-up costs more than a move does.
 */
final class Fifteen implements SearchProblem<Fifteen.Board>, Evaluator<Fifteen.Board> {
    static final int SIDE = 4;
    static final int CELLS = SIDE * SIDE;

    static final class Board {
        /** Four bits a cell. Here a tile goes by the number of its home cell, whichever the goal. */
        long tiles;

        long rowMarks;
        long columnMarks;
        int blank;
        int lastBlankBit;
        int moves;
        /** An underestimate of the moves left, which is 0 only at the goal. */
        int estimate;
    }

    /** For each cell, a bit for each cell beside it. */
    private static final int[] NEIGHBOURS = new int[CELLS];

    // What a tile on a cell adds to each field of a board, at index tile * CELLS + cell.
    private static final int[] DISTANCE = new int[CELLS * CELLS];
    private static final long[] ROW_MARK = new long[CELLS * CELLS];
    private static final long[] COLUMN_MARK = new long[CELLS * CELLS];

    static {
        for (int i = 0; i < CELLS * CELLS; i++) {
            int home = i / CELLS;
            int cell = i % CELLS;
            DISTANCE[i] = steps(cell, home);
            NEIGHBOURS[home] |= DISTANCE[i] == 1 ? 1 << cell : 0;
            ROW_MARK[i] = Conflicts.mark(cell / SIDE, cell % SIDE, home / SIDE, home % SIDE);
            COLUMN_MARK[i] = Conflicts.mark(cell % SIDE, cell / SIDE, home % SIDE, home / SIDE);
        }
    }

    private final int blankHome;
    private final int[] startTiles;
    private final boolean solvable;

    /** Takes the numbers printed on the tiles, with 0 for the blank. */
    Fifteen(int[] numbers, boolean blankFirst) {
        blankHome = blankFirst ? 0 : CELLS - 1;
        startTiles = Arrays.stream(numbers)
                .map(number -> (number + blankHome) % CELLS)
                .toArray();
        solvable = parity() == 0;
    }

    boolean isSolvable() {
        return solvable;
    }

    static int steps(int from, int to) {
        return Math.abs(from / SIDE - to / SIDE) + Math.abs(from % SIDE - to % SIDE);
    }

    /** A move is one swap and one step of the blank, so swaps plus steps from the goal stay odd or stay even. */
    private int parity() {
        int sum = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            sum += startTiles[cell] == blankHome ? steps(cell, blankHome) : 0;
            for (int earlier = 0; earlier < cell; earlier++) {
                sum += startTiles[earlier] > startTiles[cell] ? 1 : 0;
            }
        }
        return sum % 2;
    }

    @Override
    public Board start() {
        Board board = new Board();
        for (int cell = 0; cell < CELLS; cell++) {
            int tile = startTiles[cell];
            if (tile == blankHome) {
                board.blank = cell;
            } else {
                board.tiles |= (long) tile << (4 * cell);
                board.rowMarks |= ROW_MARK[tile * CELLS + cell];
                board.columnMarks |= COLUMN_MARK[tile * CELLS + cell];
                board.estimate += DISTANCE[tile * CELLS + cell];
            }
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
        for (int cells = NEIGHBOURS[board.blank] & ~board.lastBlankBit; cells != 0; cells &= cells - 1) {
            int cell = Integer.numberOfTrailingZeros(cells);
            int estimate = estimateAfter(board, cell);
            out.add(estimate * CELLS + cell, board.moves + 1L + estimate);
        }
    }

    /**
     * A vertical move keeps the order in every column, and changes the conflicts of the tile's home row alone; a
     * sideways move likewise.
     */
    private static int estimateAfter(Board board, int cell) {
        int tile = tileAt(board, cell);
        int from = tile * CELLS + cell;
        int to = tile * CELLS + board.blank;
        boolean vertical = ((cell ^ board.blank) & 1) == 0;
        long[] mark = vertical ? ROW_MARK : COLUMN_MARK;
        long before = vertical ? board.rowMarks : board.columnMarks;
        int line = vertical ? tile >> 2 : tile & 3;
        int detours = Conflicts.detours(before - mark[from] + mark[to], line) - Conflicts.detours(before, line);
        return board.estimate + DISTANCE[to] - DISTANCE[from] + detours;
    }

    @Override
    public Board apply(Board board, int move, @Nullable Board spare) {
        Board next = spare == null ? new Board() : spare;
        int cell = move & (CELLS - 1);
        int tile = tileAt(board, cell);
        int from = tile * CELLS + cell;
        int to = tile * CELLS + board.blank;
        next.tiles = board.tiles - ((long) tile << (4 * cell)) + ((long) tile << (4 * board.blank));
        next.rowMarks = board.rowMarks - ROW_MARK[from] + ROW_MARK[to];
        next.columnMarks = board.columnMarks - COLUMN_MARK[from] + COLUMN_MARK[to];
        next.blank = cell;
        next.lastBlankBit = 1 << board.blank;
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
        return numberAt(board, move % CELLS);
    }

    private String numberAt(Board board, int cell) {
        return cell == board.blank ? "." : Integer.toString(Math.floorMod(tileAt(board, cell) - blankHome, CELLS));
    }

    @Override
    public String render(Board board) {
        StringBuilder drawing = new StringBuilder();
        for (int cell = 0; cell < CELLS; cell++) {
            drawing.append("%2s".formatted(numberAt(board, cell))).append(cell % SIDE == SIDE - 1 ? '\n' : ' ');
        }
        return drawing.toString().stripTrailing();
    }
}
