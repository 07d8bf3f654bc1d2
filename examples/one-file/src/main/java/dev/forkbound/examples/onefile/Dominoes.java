package dev.forkbound.examples.onefile;

import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Word;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Counts the ways to tile a board with dominoes. The input is its rows and columns, of which one must be at most 62. */
public final class Dominoes implements Puzzle {
    private static final int WIDEST = 62;
    private static final int ACROSS = 0;
    private static final int DOWN = 1;

    @Override
    public String name() {
        return "dominoes";
    }

    @Override
    public String summary() {
        return "Ways to tile a board with dominoes";
    }

    @Override
    public List<Input> splitCases(Input input) {
        return input.casesOfRows(rows -> rows.get(0).words().size() == 2 ? 1 : 0);
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        List<Word> sides = input.numbers(2);
        int rows = sides.get(0).toInt("number of rows", 1, 300);
        int columns = sides.get(1).toInt("number of columns", 1, 300);
        if (Math.min(rows, columns) > WIDEST) {
            throw input.error("one side must be at most " + WIDEST);
        }
        // The states grow with the width, so a wide board is turned on its side.
        return Instance.countingByKey(new Rules(Math.max(rows, columns), Math.min(rows, columns)));
    }

    /** The last domino laid, and those before it. It is there only to be drawn. */
    private record Laid(int cell, int direction, @Nullable Laid before) {}

    /**
     * A board that is filled row by row.
     *
     * @param cell the first that is empty
     * @param ahead a bit for each cell from that one on that is covered
     */
    private record Board(int cell, long ahead, @Nullable Laid laid) {}

    private record Rules(int rows, int columns) implements SearchProblem<Board> {
        @Override
        public Board start() {
            return new Board(0, 0, null);
        }

        @Override
        public void moves(Board board, Moves out) {
            if (!isSolution(board) && (board.cell + 1) % columns != 0 && (board.ahead & 2) == 0) {
                out.add(ACROSS);
            }
            if (board.cell + columns < rows * columns) {
                out.add(DOWN);
            }
        }

        @Override
        public Board apply(Board board, int direction, @Nullable Board spare) {
            long covered = board.ahead | 1 | 1L << step(direction);
            int filled = Long.numberOfTrailingZeros(~covered);
            return new Board(board.cell + filled, covered >>> filled, new Laid(board.cell, direction, board.laid));
        }

        private int step(int direction) {
            return direction == ACROSS ? 1 : columns;
        }

        @Override
        public boolean isSolution(Board board) {
            return board.cell == rows * columns;
        }

        /** What can still be laid depends on which cells are covered, and not on how. */
        @Override
        public void key(Board board, Key out) {
            out.add(board.cell);
            out.add(board.ahead);
        }

        /** The key says how many dominoes have been laid. */
        @Override
        public boolean limitsMoves() {
            return false;
        }

        @Override
        public String moveName(Board board, int direction) {
            return direction == ACROSS ? "across" : "down";
        }

        @Override
        public String render(Board board) {
            char[] cells = ".".repeat(rows * columns).toCharArray();
            for (Laid domino = board.laid; domino != null; domino = domino.before) {
                cells[domino.cell] = domino.direction == ACROSS ? '<' : '^';
                cells[domino.cell + step(domino.direction)] = domino.direction == ACROSS ? '>' : 'v';
            }
            return IntStream.range(0, rows)
                    .mapToObj(row -> new String(cells, row * columns, columns))
                    .collect(joining("\n"));
        }
    }
}
