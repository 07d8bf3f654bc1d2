package dev.forkbound.examples.onefile;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Line;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.api.StateSpace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Tilting marbles (Baekjoon 13460): the fewest tilts, at most 10, that drop the red marble through the hole while the blue
 * one stays on the board. The input is the rows and the columns, and then a walled grid of {@code # . O R B}.
 */
public final class Marbles implements Puzzle {
    @Override
    public String noAnswerText() {
        return "-1";
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        Board board = parse(input);
        return StateSpace.from(new Places(board.cells.indexOf('R'), board.cells.indexOf('B')))
                .moves(board::tilts)
                .goal(places -> board.isHole(places.red))
                .maxMoves(10)
                .parallel()
                .cheapest();
    }

    private record Places(int red, int blue) {}

    private record Board(String cells, int width) {
        void tilts(Places from, StateSpace.Next<Places> next) {
            int[] steps = {-1, 1, -width, width};
            for (int i = 0; i < steps.length; i++) {
                int step = steps[i];
                int red = roll(from.red, step);
                int blue = roll(from.blue, step);
                if (!isHole(blue) && !isHole(from.red)) {
                    // If they meet, the one that came from behind stops a cell short.
                    boolean redLeads = (from.red - from.blue) * step > 0;
                    Places to = red != blue
                            ? new Places(red, blue)
                            : redLeads ? new Places(red, blue - step) : new Places(red - step, blue);
                    next.add(List.of("left", "right", "up", "down").get(i), to);
                }
            }
        }

        int roll(int from, int step) {
            return isHole(from) || cells.charAt(from + step) == '#' ? from : roll(from + step, step);
        }

        boolean isHole(int cell) {
            return cells.charAt(cell) == 'O';
        }
    }

    @Override
    public List<Input> splitCases(Input input) {
        return input.cases(Marbles::isData, lines -> 1 + size(lines.get(0), 0));
    }

    /** A row with a marble counts whatever else its line holds, so that it is refused and not skipped. */
    private static boolean isData(Line line) {
        if (line.text().matches(".*#[.#BO]*R[.#BO]*#.*")) {
            return true;
        }
        return line.text().startsWith("#")
                ? line.text().endsWith("#")
                : line.words().size() == 2 && line.text().matches("[\\d ,;\"]+");
    }

    private static int size(Line head, int which) {
        return head.words(2, "the rows and the columns").get(which).toInt("size", 3, 100);
    }

    private static Board parse(Input input) {
        List<Line> lines =
                input.lines().stream().filter(Marbles::isData).limit(102).toList();
        if (lines.isEmpty() || lines.size() != 1 + size(lines.get(0), 0)) {
            throw input.error("expected the rows and the columns, and then that many rows that start and end with #");
        }
        int width = size(lines.get(0), 1);
        StringBuilder cells = new StringBuilder();
        for (int row = 1; row < lines.size(); row++) {
            String text = lines.get(row).text().replace(" ", "");
            if (text.length() != width || !text.matches(row == 1 || row == lines.size() - 1 ? "#+" : "[#.ORB]+")) {
                throw lines.get(row).error("expected " + width + " of # . O R B, with walls all round");
            }
            cells.append(text);
        }
        if (!cells.chars()
                .filter(Character::isLetter)
                .sorted()
                .boxed()
                .toList()
                .equals(List.of((int) 'B', (int) 'O', (int) 'R'))) {
            throw input.error("expected one each of R, B and O");
        }
        return new Board(cells.toString(), width);
    }

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(new Boards());
    }

    /** The size is the number of rows. */
    private static final class Boards implements Generator {
        @Override
        public int minSize() {
            return 3;
        }

        @Override
        public int maxSize() {
            return 10;
        }

        @Override
        public String generate(int rows, Random random) {
            if (rows < 3 || rows > 100) {
                throw new IllegalArgumentException("the size is the number of rows, from 3 to 100");
            }
            int inner = 3 + random.nextInt(6);
            List<String> cells = new ArrayList<>(List.of("R", "B", "O"));
            while (cells.size() < (rows - 2) * inner) {
                cells.add(random.nextInt(4) == 0 ? "#" : ".");
            }
            Collections.shuffle(cells, random);
            String wall = "#".repeat(inner + 2) + "\n";
            return rows + " " + (inner + 2) + "\n" + wall
                    + String.join("", cells).replaceAll(".{" + inner + "}", "#$0#\n") + wall;
        }
    }
}
