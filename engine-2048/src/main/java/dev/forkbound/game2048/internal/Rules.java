package dev.forkbound.game2048.internal;

import dev.forkbound.api.EndGame;
import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** The moves and the score of 2048. */
final class Rules implements SearchProblem<Board>, Evaluator<Board> {
    /** By move code. */
    private static final List<String> NAMES = List.of("up", "down", "left", "right");

    /**
     * The fewest moves left at which a key repays its cost. Nearly all duplicates come from two moves on one axis;
     * other boards are keyed so that a long game does not go round in circles.
     */
    private static final int KEY_ON_KEPT_AXIS = 5;

    private static final int KEY_ALWAYS = 8;

    /** The moves left at which the {@link SlicedSearch} takes over. It needs a large tree to fill its lanes, but one thread has all of it. */
    private static final int MOST_SLICED = 14;

    private static final int FEWEST_SLICED = 6;

    /** The first moves are left to the engine, so that it has work to share. */
    private static final int SHARED_MOVES = 2;

    /** On a smaller board so many paths meet that the engine's table is worth more than slicing. */
    private static final int SMALLEST_SLICED = 10;

    /** A longer game is proven by the beam or not at all. */
    private static final int LONGEST_SLICED = 32;

    /** The search plays with the smallest tile lowered to 1, so that most games fit in two planes. */
    private final int lift;

    private final Grid first;
    private final int moves;
    private final int slicedMoves;

    /** Those that no thread is using. They are large, so they belong to this game and not to a thread, which may outlive it. */
    private final Deque<SlicedSearch> idle = new ConcurrentLinkedDeque<>();

    Rules(Grid grid, int moves) {
        lift = grid.lowestRank() - 1;
        first = grid.lifted(-lift);
        this.moves = moves;
        slicedMoves = grid.size() < SMALLEST_SLICED || moves > LONGEST_SLICED
                ? 0
                : Math.min(MOST_SLICED, moves - SHARED_MOVES);
    }

    @Override
    public Board start() {
        return new Board(first, moves);
    }

    /** The other axis comes first: the last move used up most of the merges on its own. */
    @Override
    public void moves(Board board, Moves out) {
        if (board.movesLeft() == 0) {
            return;
        }
        board.survey();
        for (int turn = 0; turn < 4; turn++) {
            int move = turn ^ board.axis() ^ Board.ROWS;
            if (board.isChangedBy(move)) {
                out.add(move, tile(board.reachAfter(move)));
            } else {
                out.addDominated(move);
            }
        }
    }

    @Override
    public Board apply(Board board, int move, @Nullable Board spare) {
        Board next = spare == null ? new Board(first.size()) : spare;
        next.slide(board, move);
        return next;
    }

    @Override
    public void key(Board board, Key out) {
        if (board.movesLeft() >= (board.keptAxis() ? KEY_ON_KEPT_AXIS : KEY_ALWAYS)) {
            board.writeKey(out);
        }
    }

    @Override
    public long value(Board board) {
        return tile(board.top());
    }

    @Override
    public long bound(Board board) {
        return tile(board.reach());
    }

    /** The sliced search keeps no paths, so where it finds a better tile the engine goes on below the board. */
    @Override
    public boolean finish(Board board, EndGame out) {
        long cutoff = out.cutoff();
        int left = board.movesLeft();
        int rank = Grid.rankOf(cutoff >> lift) + 1;
        if (left > slicedMoves || left < FEWEST_SLICED || cutoff < value(board) || rank > SlicedSearch.HIGHEST_TARGET) {
            return false;
        }
        SlicedSearch taken = idle.poll();
        SlicedSearch search = taken == null ? new SlicedSearch(first.size(), slicedMoves) : taken;
        boolean reaches = search.mayReach(board.grid(), left, rank, out::mayVisit);
        idle.push(search);
        return !reaches;
    }

    /**
     * The fewer tiles the better: small ones that are left over keep the large ones apart. Most boards share one bound and one
     * top tile, so those tell a beam nothing.
     */
    @Override
    public long guidance(Board board) {
        return -board.tiles();
    }

    private long tile(int rank) {
        return Grid.tileOf(rank) << lift;
    }

    @Override
    public String moveName(Board board, int move) {
        return NAMES.get(move);
    }

    @Override
    public String render(Board board) {
        return board.grid().lifted(lift).draw();
    }
}
