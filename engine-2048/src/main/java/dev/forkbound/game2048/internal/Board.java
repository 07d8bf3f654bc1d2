package dev.forkbound.game2048.internal;

import dev.forkbound.api.Key;

/**
 * A position in the search. It keeps its cells as the lines along which it last slid. The lines across them are made
 * only when its moves are asked for.
 */
final class Board {
    /** A move's code has this bit on the rows (left, right), and not on the columns (up, down). */
    static final int ROWS = 2;

    /** A move's code has this bit toward the far wall (down, right). Checkpoints store the codes, so they are fixed. */
    private static final int FAR = 1;

    private final Lines cells;

    /** The cells packed: the same object, except on the first board, because every slide leaves its lines packed. */
    private Lines along;

    private final Lines across;
    private final Forecast forecastAlong;
    private final Forecast forecastAcross;
    private int axis;
    private boolean keptAxis;
    private int movesLeft;

    /** A rank that no sequence of moves beats; see {@link Forecast}. */
    private int reach;

    private long massAboveFloor;

    /** Makes a board for {@link #slide} to fill. */
    Board(int size) {
        this(new Lines(size));
    }

    /** Makes the first board. */
    Board(Grid grid, int moves) {
        this(new Lines(grid));
        along = new Lines(grid);
        along.pack();
        axis = ROWS;
        movesLeft = moves;
        reach = Grid.rankOf(grid.massFrom(1));
        while (grid.massFrom(reach - moves) < Grid.tileOf(reach)) {
            reach--;
        }
        massAboveFloor = grid.massFrom(reach - moves + 1);
    }

    private Board(Lines cells) {
        this.cells = cells;
        along = cells;
        across = new Lines(cells.size());
        forecastAlong = new Forecast(cells.size());
        forecastAcross = new Forecast(forecastAlong);
    }

    /** Prepares the moves from this board, which must have one left. Whatever takes a move needs this first. */
    void survey() {
        across.packAcross(cells);
        forecastAlong.make(along, reach, movesLeft, massAboveFloor);
        forecastAcross.make(across, reach, movesLeft, massAboveFloor);
    }

    /** Becomes the result of a move from another board. */
    void slide(Board parent, int move) {
        cells.slide(parent.lines(move), isFar(move));
        along = cells;
        axis = move & ROWS;
        keptAxis = axis == parent.axis;
        movesLeft = parent.movesLeft - 1;
        reach = parent.reachAfter(move);
        massAboveFloor = parent.forecast(move).massAfter(isFar(move));
    }

    int reachAfter(int move) {
        return forecast(move).keepsReach(isFar(move)) ? reach : reach - 1;
    }

    boolean isChangedBy(int move) {
        return lines(move).changesToward(isFar(move));
    }

    private Lines lines(int move) {
        return (move & ROWS) == axis ? along : across;
    }

    private Forecast forecast(int move) {
        return (move & ROWS) == axis ? forecastAlong : forecastAcross;
    }

    private static boolean isFar(int move) {
        return (move & FAR) != 0;
    }

    int reach() {
        return reach;
    }

    int movesLeft() {
        return movesLeft;
    }

    /** Returns the highest rank. */
    int top() {
        return cells.top();
    }

    int tiles() {
        return cells.tiles();
    }

    /** Returns the axis of the last move: {@link #ROWS} or 0. */
    int axis() {
        return axis;
    }

    /** Whether the last two moves were on one axis. */
    boolean keptAxis() {
        return keptAxis;
    }

    /** Leaves out the axis: a board mirrored in its diagonal makes the same tiles. */
    void writeKey(Key out) {
        cells.writeKey(out);
    }

    Grid grid() {
        return new Grid(
                cells.size(), (row, column) -> axis == ROWS ? cells.rank(row, column) : cells.rank(column, row));
    }
}
