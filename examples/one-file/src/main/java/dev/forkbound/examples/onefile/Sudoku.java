package dev.forkbound.examples.onefile;

import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Line;
import dev.forkbound.api.Moves;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.api.SearchProblem;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts the solutions of a Sudoku; {@code --solution-limit 2} asks whether there is just one, and {@code --list} shows it.
 * The
 * input is 81 cells, on one line or nine, with a dot, a dash or 0 for an empty one. A name or a note may stand beside them. Rules
 * drawn with | - + and lines of other text above or below are skipped.
 */
public final class Sudoku implements Puzzle {
    private static final int CELLS = 81;
    private static final Pattern LAYOUT = Pattern.compile("[|+!,;\"'\\[\\]{} ]+");
    private static final Pattern DATE = Pattern.compile("\\b\\d{4}-\\d\\d-\\d\\d([ T]\\d\\d:[\\d:.]+)?\\b");

    /** A stretch of cells and what may part them. */
    private static final Pattern RUN = Pattern.compile("[-0-9._*xX?|+!,;\"'\\[\\]{} ]{8,}");

    private static final Pattern WHOLE_GRID = Pattern.compile("(?<![-0-9._*xX?])[-0-9._*xX?]{81}(?![-0-9._*xX?])");

    @Override
    public String name() {
        return "sudoku";
    }

    @Override
    public String summary() {
        return "Solutions of a Sudoku";
    }

    @Override
    public List<Input> splitCases(Input input) {
        return input.cases(Sudoku::isRow, lines -> cellsOf(lines.get(0)).length() > CELLS / 2 ? 1 : 9);
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        StringBuilder clues = new StringBuilder();
        for (Line line : input.lines()) {
            String cells = cellsOf(line);
            boolean inGrid = clues.length() % CELLS != 0 && line.text().chars().anyMatch(Character::isLetterOrDigit);
            if (cells.length() != 9 && cells.length() != CELLS && (inGrid || isRow(line))) {
                throw line.error("expected a row of 9 digits or all 81, with a dot or 0 for an empty cell");
            }
            clues.append(isRow(line) ? cells.replaceAll("\\D", "0") : "");
        }
        if (clues.length() != CELLS) {
            throw input.error("found " + clues.length() + " cells, expected the 81 of one puzzle");
        }
        return Instance.counting(new Rules(clues.toString()));
    }

    /** Returns the cells of the grid on a line, without its solution, or else those of the line's longest run. */
    private static String cellsOf(Line line) {
        String text = DATE.matcher(line.text()).replaceAll("");
        List<String> grids = cellsIn(WHOLE_GRID, text).toList();
        if (!grids.isEmpty()) {
            return grids.get(0)
                    + grids.stream()
                            .skip(1)
                            .filter(grid -> !grid.matches("[1-9]+"))
                            .collect(joining());
        }
        return cellsIn(RUN, text).max(Comparator.comparingInt(String::length)).orElse("");
    }

    /** Dashes with no digit among them are a rule. */
    private static Stream<String> cellsIn(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(run -> LAYOUT.matcher(run.group()).replaceAll(""))
                .filter(cells -> !cells.matches("[-xX?]*"));
    }

    /** A row that is one cell short counts, so that it is refused and not skipped. The number of a puzzle does not. */
    private static boolean isRow(Line line) {
        return line.text().length() >= 8 && cellsOf(line).length() >= 8;
    }

    private static final class Grid {
        final byte[] digits = new byte[CELLS];

        /** For each row, column and box, a bit for each digit in it. */
        final int[] used = new int[27];

        int empty = CELLS;

        /** Whether two clues clash. */
        boolean broken;

        int allowed(int cell) {
            return ~(used[cell / 9] | used[9 + cell % 9] | used[18 + box(cell)]) & 0b11_1111_1110;
        }

        void put(int cell, int digit) {
            broken |= (allowed(cell) >> digit & 1) == 0;
            digits[cell] = (byte) digit;
            used[cell / 9] |= 1 << digit;
            used[9 + cell % 9] |= 1 << digit;
            used[18 + box(cell)] |= 1 << digit;
            empty--;
        }

        private static int box(int cell) {
            return cell / 27 * 3 + cell % 9 / 3;
        }
    }

    /** A move is 10 * cell + digit. */
    private record Rules(String clues) implements SearchProblem<Grid> {
        @Override
        public Grid start() {
            Grid grid = new Grid();
            for (int cell = 0; cell < CELLS; cell++) {
                if (clues.charAt(cell) != '0') {
                    grid.put(cell, clues.charAt(cell) - '0');
                }
            }
            return grid;
        }

        /** Only the cell with the fewest digits allowed is filled, so each solution has one path. */
        @Override
        public void moves(Grid grid, Moves out) {
            int chosen = -1;
            int fewest = 10;
            for (int cell = 0; cell < CELLS && fewest > 1 && !grid.broken; cell++) {
                if (grid.digits[cell] == 0 && Integer.bitCount(grid.allowed(cell)) < fewest) {
                    chosen = cell;
                    fewest = Integer.bitCount(grid.allowed(cell));
                }
            }
            for (int digits = chosen < 0 ? 0 : grid.allowed(chosen); digits != 0; digits &= digits - 1) {
                out.add(10 * chosen + Integer.numberOfTrailingZeros(digits));
            }
        }

        @Override
        public Grid apply(Grid grid, int move, @Nullable Grid spare) {
            Grid next = spare == null ? new Grid() : spare;
            System.arraycopy(grid.digits, 0, next.digits, 0, CELLS);
            System.arraycopy(grid.used, 0, next.used, 0, grid.used.length);
            next.empty = grid.empty;
            next.broken = grid.broken;
            next.put(move / 10, move % 10);
            return next;
        }

        @Override
        public boolean isSolution(Grid grid) {
            return grid.empty == 0 && !grid.broken;
        }

        @Override
        public String moveName(Grid grid, int move) {
            return "r" + (move / 90 + 1) + "c" + (move / 10 % 9 + 1) + "=" + move % 10;
        }

        @Override
        public String render(Grid grid) {
            StringBuilder rows = new StringBuilder();
            for (int cell = 0; cell < CELLS; cell++) {
                rows.append(".123456789".charAt(grid.digits[cell])).append(cell % 9 == 8 ? "\n" : "");
            }
            return rows.toString().stripTrailing();
        }
    }
}
