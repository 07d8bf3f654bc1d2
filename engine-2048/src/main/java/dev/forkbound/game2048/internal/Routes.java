package dev.forkbound.game2048.internal;

/** Counts how many of the judge's 1,024 sequences of moves make a board's best tile. */
final class Routes {
    private static final int MOVES = 5;

    private final Board[] spares = new Board[MOVES];
    private int best;
    private int count;

    Routes(int size) {
        for (int depth = 0; depth < MOVES; depth++) {
            spares[depth] = new Board(size);
        }
    }

    int count(Grid grid) {
        best = 0;
        count = 0;
        walk(new Board(grid, MOVES), 0);
        return count;
    }

    private void walk(Board board, int depth) {
        if (board.top() == board.reach()) {
            count = (board.top() > best ? 0 : count) + (1 << (2 * (MOVES - depth)));
            best = board.top();
            return;
        }
        board.survey();
        for (int move = 0; move < 4; move++) {
            if (board.reachAfter(move) >= best) {
                spares[depth].slide(board, move);
                walk(spares[depth], depth + 1);
            }
        }
    }
}
