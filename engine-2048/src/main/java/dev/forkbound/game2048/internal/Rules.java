package dev.forkbound.game2048.internal;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moves and the score of 2048. */
final class Rules implements SearchProblem<Board>, Evaluator<Board> {
    /** By move code. Checkpoints store the codes, so this order is fixed. */
    private static final List<String> NAMES = List.of("up", "down", "left", "right");

    private final Grid first;
    private final int moves;

    Rules(Grid first, int moves) {
        this.first = first;
        this.moves = moves;
    }

    @Override
    public Board start() {
        return new Board(first, moves);
    }

    @Override
    public void moves(Board board, Moves out) {
        for (int move = 0; move < 4 && board.movesLeft > 0; move++) {
            if (board.changes(move)) {
                out.add(move);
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
        if (board.movesLeft > 2) {
            board.writeKey(out);
        }
    }

    @Override
    public long value(Board board) {
        return Grid.tileOf(board.top);
    }

    @Override
    public long bound(Board board) {
        return Grid.tileOf(board.reach());
    }

    @Override
    public String moveName(Board board, int move) {
        return NAMES.get(move);
    }

    @Override
    public String render(Board board) {
        return board.grid().draw();
    }
}
