package dev.forkbound.examples.rushhour;

import static dev.forkbound.examples.rushhour.RushHour.CELLS;
import static dev.forkbound.examples.rushhour.RushHour.SIDE;
import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Input;
import dev.forkbound.api.Line;
import dev.forkbound.api.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A board as it was typed: its 36 cells, with a dot for each empty one, and the lines that they came from. */
record Grid(String cells, List<Line> rows) {
    private static final String LEGEND = "o or . is empty, x a wall, A the red car, B to Z other vehicles";

    static Grid read(Input input) {
        List<Line> rows = boardLines(input);
        StringBuilder cells = new StringBuilder();
        for (Line row : rows) {
            String text = cellsOf(row);
            for (int i = 0; i < text.length(); i++) {
                if (!isCell(text.charAt(i))) {
                    throw row.error(
                            "cell " + (i + 1) + " is " + Character.getName(text.codePointAt(i)) + "; " + LEGEND);
                }
            }
            if (cells.length() == CELLS) {
                throw row.error("found more after the board's 36 cells; expected one board a file");
            }
            if (text.length() != SIDE && (text.length() != CELLS || !cells.isEmpty())) {
                throw row.error("found " + text.length() + " cells, expected six lines of 6 or one line of 36");
            }
            cells.append(text.replace('o', '.'));
        }
        if (cells.length() < CELLS) {
            throw rows.get(rows.size() - 1).error("the board ends after " + rows.size() + " of its 6 rows");
        }
        return new Grid(cells.toString(), rows);
    }

    /** Drops, with a warning, any text above or below the board. A row with a typing slip stays, to be refused. */
    private static List<Line> boardLines(Input input) {
        List<Line> lines = input.lines();
        List<Line> likely =
                lines.stream().filter(line -> looksLikeCells(cellsOf(line))).toList();
        if (likely.isEmpty()) {
            throw input.error("found no board; expected 36 cells, on one line or six (" + LEGEND + ")");
        }
        int first = lines.indexOf(likely.get(0));
        int end = lines.indexOf(likely.get(likely.size() - 1)) + 1;
        if (first > 0 || end < lines.size()) {
            input.warn(lines.get(first > 0 ? 0 : end), "skipped text that is not part of the board");
        }
        return lines.subList(first, end);
    }

    /** A line of Michael Fogleman's database has a number on each side of the board. */
    private static String cellsOf(Line line) {
        String text = line.words().stream().map(Word::text).collect(joining(" "));
        return text.replaceFirst("^\\d+ (\\S{36}) \\d+$", "$1").replace(" ", "");
    }

    private static boolean looksLikeCells(String text) {
        return 2 * text.chars().filter(Grid::isCell).count() > text.length();
    }

    private static boolean isCell(int c) {
        return c == 'o' || c == '.' || c == 'x' || (c >= 'A' && c <= 'Z');
    }

    static String inRows(String cells) {
        return cells.replaceAll(".{6}", "$0\n");
    }

    RushHour rules() {
        if (cells.indexOf('A') < 0) {
            throw rows.get(0).error("the board has no red car (" + LEGEND + ")");
        }
        List<Vehicle> vehicles = new ArrayList<>();
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            if (cells.indexOf(letter) >= 0) {
                vehicles.add(vehicle(letter));
            }
        }
        return new RushHour(vehicles, maskOf('x'));
    }

    private Vehicle vehicle(char letter) {
        long mask = maskOf(letter);
        int first = cells.indexOf(letter);
        int length = Long.bitCount(mask);
        int stride = cells.lastIndexOf(letter) / SIDE == first / SIDE ? 1 : SIDE;
        int offset = stride == 1 ? first % SIDE : first / SIDE;
        Line row = rows.get(first * rows.size() / CELLS);
        if (length < 2
                || IntStream.range(0, length)
                        .anyMatch(i -> cells.indexOf(letter, first + i * stride) != first + i * stride)) {
            throw row.error("vehicle " + letter + " is not one straight run of two or more cells (" + LEGEND + ")");
        }
        if (letter == 'A' && stride != 1) {
            throw row.error("the red car, A, must lie along a row to reach the right edge");
        }
        return new Vehicle(letter, mask >>> (offset * stride), stride, offset);
    }

    private long maskOf(char symbol) {
        return IntStream.range(0, CELLS)
                .filter(cell -> cells.charAt(cell) == symbol)
                .mapToLong(cell -> 1L << cell)
                .sum();
    }
}
