package dev.forkbound.examples.rushhour;

import static dev.forkbound.examples.rushhour.RushHour.CELLS;
import static dev.forkbound.examples.rushhour.RushHour.SIDE;

import dev.forkbound.api.Input;
import dev.forkbound.api.Line;
import dev.forkbound.api.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A board as it was typed: its 36 cells, with a dot for each empty one, and the lines that they came from. */
record Grid(String cells, List<Line> rows) {
    private static final String LEGEND = "o or . is empty, x a wall, A to Z vehicles, and A or X the red car";
    private static final int EXIT_ROW = 2;
    private static final int LONGEST_LINE = 200;

    static List<Input> split(Input input) {
        return input.cases(Grid::looksLikeCells, lines -> {
            int cells = cellsOf(lines.get(0)).length();
            return cells > CELLS / 2 ? 1 : cells >= SIDE - 1 ? SIDE : 0;
        });
    }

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
                throw row.error("found more after the board's 36 cells, which is not a whole board");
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
        int first =
                (int) lines.stream().takeWhile(line -> !looksLikeCells(line)).count();
        if (first == lines.size()) {
            throw input.error("found no board; expected 36 cells, on one line or six (" + LEGEND + ")");
        }
        int end = lines.size();
        while (!looksLikeCells(lines.get(end - 1))) {
            end--;
        }
        if (first > 0 || end < lines.size()) {
            input.warn(lines.get(first > 0 ? 0 : end), "skipped text that is not part of the board");
        }
        return lines.subList(first, end);
    }

    /** A line of Michael Fogleman's database has a number on each side of the board. */
    private static String cellsOf(Line line) {
        List<Word> words = line.words();
        boolean listed = words.size() == 3
                && words.get(1).text().length() == CELLS
                && (words.get(0).text() + words.get(2).text()).matches("\\d+");
        StringBuilder cells = new StringBuilder();
        for (Word word : listed ? words.subList(1, 2) : words.subList(0, Math.min(words.size(), LONGEST_LINE))) {
            word.text().chars().filter(c -> "[]'".indexOf(c) < 0).forEach(c -> cells.append((char) c));
        }
        return cells.toString();
    }

    private static boolean looksLikeCells(Line line) {
        // A board may have a note beside it, and one notation marks an exit on any side with a K.
        if (line.text().equals("K") || line.text().matches("(.*\\W)?[o.xA-Z]{36}(\\W.*)?")) {
            return true;
        }
        String text = line.raw().length() < SIDE / 2 ? "" : cellsOf(line);
        return !text.isEmpty() && 2 * text.chars().filter(Grid::isCell).count() > text.length();
    }

    private static boolean isCell(int c) {
        return c == 'o' || c == '.' || c == 'x' || (c >= 'A' && c <= 'Z');
    }

    static String inRows(String cells) {
        return cells.replaceAll(".{6}", "$0\n");
    }

    RushHour rules() {
        char red = redCar();
        List<Vehicle> vehicles = new ArrayList<>();
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            if (cells.indexOf(letter) >= 0) {
                vehicles.add(letter == red ? 0 : vehicles.size(), vehicle(letter));
            }
        }
        return new RushHour(vehicles, maskOf('x'));
    }

    /** The red car lies along a row. If both A and X do, it is the one in the third, where the game has its exit. */
    char redCar() {
        List<Character> named =
                Stream.of('A', 'X').filter(letter -> cells.indexOf(letter) >= 0).toList();
        if (named.isEmpty()) {
            throw rows.get(0).error("the board has no red car (" + LEGEND + ")");
        }
        List<Character> lying =
                named.stream().filter(letter -> vehicle(letter).stride() == 1).toList();
        if (lying.isEmpty()) {
            throw rowOf(named.get(0))
                    .error("the red car, " + named.get(0) + ", must lie along a row to reach the right edge");
        }
        List<Character> atExit = lying.stream()
                .filter(letter -> cells.indexOf(letter) / SIDE == EXIT_ROW)
                .toList();
        if (atExit.size() == 1) {
            return atExit.get(0);
        }
        // Other notations call it R, or write X in lower case.
        String exitRow = cells.substring(EXIT_ROW * SIDE, (EXIT_ROW + 1) * SIDE);
        if (lying.size() > 1 || exitRow.matches(".*(?<!R)RR(?!R).*|.*(?<!x)xx(?!x).*")) {
            throw rowOf(lying.get(0))
                    .error(
                            "cannot tell which is the red car: call it A, and use neither A nor X for another, nor R or xx in the third row");
        }
        return lying.get(0);
    }

    private Line rowOf(char letter) {
        return rows.get(cells.indexOf(letter) * rows.size() / CELLS);
    }

    private Vehicle vehicle(char letter) {
        long mask = maskOf(letter);
        int first = cells.indexOf(letter);
        int length = Long.bitCount(mask);
        int stride = cells.lastIndexOf(letter) / SIDE == first / SIDE ? 1 : SIDE;
        int offset = stride == 1 ? first % SIDE : first / SIDE;

        if (length < 2
                || IntStream.range(0, length)
                        .anyMatch(i -> cells.indexOf(letter, first + i * stride) != first + i * stride)) {
            throw rowOf(letter)
                    .error("vehicle " + letter + " is not one straight run of two or more cells (" + LEGEND + ")");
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
