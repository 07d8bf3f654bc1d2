package dev.forkbound.examples.onefile;

import static java.util.Objects.requireNonNullElse;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Line;
import dev.forkbound.api.Moves;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sokoban in the fewest moves. A level is the usual text: {@code #} wall, {@code $} box, {@code .} goal, {@code *} box on a
 * goal, {@code @} player, {@code +} player on a goal, and a space, {@code -} or {@code _} for floor. Moves are named l, u, r
 * and d, in capitals if they push.
 */
public final class Sokoban implements Puzzle {
    @Override
    public String name() {
        return "sokoban";
    }

    @Override
    public String summary() {
        return "Fewest moves that push every box onto a goal";
    }

    @Override
    public List<Input> splitCases(Input input) {
        return SokobanReader.split(input);
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        Rules rules = new Rules(SokobanReader.read(input), input);
        return Instance.cheapest(rules, rules);
    }

    /** The rows of a level, end to end. A border of {@code ?} marks the outside, which the player must not be able to reach. */
    record Level(String cells, int width) {}

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(new Rooms());
    }

    /** {@code boxes} has a bit for each floor cell, and is never changed, so a step that pushes nothing shares it. */
    private static final class State {
        final int player;
        final long[] boxes;
        final int moves;

        /** The pushes that would bring each box to its nearest goal, were it alone. */
        final int pushesLeft;

        State(int player, long[] boxes, int moves, int pushesLeft) {
            this.player = player;
            this.boxes = boxes;
            this.moves = moves;
            this.pushesLeft = pushesLeft;
        }

        boolean hasBox(int cell) {
            return (boxes[cell >> 6] >> cell & 1) != 0;
        }
    }

    /** The cells that the player could walk to are numbered from 0. A move is a direction, and its opposite is 2 away. */
    private static final class Rules implements SearchProblem<State>, Evaluator<State> {
        private static final int WALL = -1;

        /** The pushes from a cell whose box can reach no goal. */
        private static final int NEVER = 50_000;

        private final String level;
        private final int width;

        /** Where each cell is in the text. */
        private final List<Integer> places = new ArrayList<>();

        /** At 4 * cell + direction. */
        private final int[] neighbours;

        private final int[] pushes;

        /** Whether a box starts where it can reach no goal, or a box or a goal is walled off. */
        private final boolean hopeless;

        Rules(Level read, Input input) {
            this.level = read.cells();
            this.width = read.width();
            int[] offsets = {-1, -width, 1, width};
            Map<Integer, Integer> cellAt = new HashMap<>();
            places.add(Math.max(level.indexOf('@'), level.indexOf('+')));
            cellAt.put(places.get(0), 0);
            for (int cell = 0; cell < places.size(); cell++) {
                for (int offset : offsets) {
                    int place = places.get(cell) + offset;
                    if (level.charAt(place) == '?') {
                        throw input.error(
                                "the walls do not enclose the player; were spaces at the start of a row lost?");
                    }
                    if (level.charAt(place) != '#' && cellAt.putIfAbsent(place, places.size()) == null) {
                        places.add(place);
                    }
                }
            }
            neighbours = new int[4 * places.size()];
            Arrays.setAll(neighbours, at -> cellAt.getOrDefault(places.get(at / 4) + offsets[at % 4], WALL));
            pushes = pullFromGoals();
            hopeless = IntStream.range(0, level.length())
                    .anyMatch(place -> cellAt.containsKey(place)
                            ? level.charAt(place) == '$' && pushes[cellAt.get(place)] == NEVER
                            : "$.".indexOf(level.charAt(place)) >= 0);
        }

        /** A box can be pulled to a cell if there is floor beyond it for the player. */
        private int[] pullFromGoals() {
            int[] distance = new int[places.size()];
            Arrays.setAll(distance, cell -> is(cell, ".*+") ? 0 : NEVER);
            Queue<Integer> queue = new ArrayDeque<>();
            IntStream.range(0, distance.length)
                    .filter(cell -> distance[cell] == 0)
                    .forEach(queue::add);
            for (Integer cell; (cell = queue.poll()) != null; ) {
                for (int direction = 0; direction < 4; direction++) {
                    int next = neighbours[4 * cell + direction];
                    if (next != WALL && neighbours[4 * next + direction] != WALL && distance[next] == NEVER) {
                        distance[next] = distance[cell] + 1;
                        queue.add(next);
                    }
                }
            }
            return distance;
        }

        private boolean is(int cell, String kinds) {
            return kinds.indexOf(level.charAt(places.get(cell))) >= 0;
        }

        @Override
        public State start() {
            long[] boxes = new long[(places.size() + 63) / 64];
            int pushesLeft = 0;
            for (int cell = 0; cell < places.size(); cell++) {
                if (is(cell, "$*")) {
                    boxes[cell >> 6] |= 1L << cell;
                    pushesLeft += pushes[cell];
                }
            }
            return new State(0, boxes, 0, pushesLeft);
        }

        @Override
        public void moves(State state, Moves out) {
            for (int direction = 0; direction < 4; direction++) {
                int next = neighbours[4 * state.player + direction];
                if (next != WALL && !state.hasBox(next)) {
                    out.add(direction);
                } else if (next != WALL) {
                    int beyond = neighbours[4 * next + direction];
                    if (beyond != WALL && !state.hasBox(beyond)) {
                        out.add(direction, pushes[beyond] == NEVER ? Long.MAX_VALUE : state.moves);
                    }
                }
            }
        }

        @Override
        public State apply(State state, int direction, @Nullable State spare) {
            int next = neighbours[4 * state.player + direction];
            if (!state.hasBox(next)) {
                return new State(next, state.boxes, state.moves + 1, state.pushesLeft);
            }
            int beyond = neighbours[4 * next + direction];
            long[] boxes = state.boxes.clone();
            boxes[next >> 6] ^= 1L << next;
            boxes[beyond >> 6] ^= 1L << beyond;
            return new State(next, boxes, state.moves + 1, state.pushesLeft - pushes[next] + pushes[beyond]);
        }

        @Override
        public boolean isSolution(State state) {
            return state.pushesLeft == 0 && !hopeless;
        }

        @Override
        public void key(State state, Key out) {
            out.add(state.player);
            for (long word : state.boxes) {
                out.add(word);
            }
        }

        /** Only the cheapest way to each position matters. */
        @Override
        public boolean limitsMoves() {
            return false;
        }

        @Override
        public Sense sense() {
            return Sense.MINIMIZE;
        }

        @Override
        public long value(State state) {
            return state.moves;
        }

        @Override
        public long bound(State state) {
            return hopeless ? Long.MAX_VALUE : (long) state.moves + state.pushesLeft;
        }

        @Override
        public String moveName(State state, int direction) {
            return String.valueOf(
                    (state.hasBox(neighbours[4 * state.player + direction]) ? "LURD" : "lurd").charAt(direction));
        }

        @Override
        public String render(State state) {
            char[] picture = level.toCharArray();
            for (int cell = 0; cell < places.size(); cell++) {
                String kinds = state.hasBox(cell) ? "$*" : cell == state.player ? "@+" : " .";
                picture[places.get(cell)] = kinds.charAt(pushes[cell] == 0 ? 1 : 0);
            }
            StringBuilder rows = new StringBuilder();
            for (int from = width; from < picture.length - width; from += width) {
                rows.append(new String(picture, from, width).replace("?", "")).append('\n');
            }
            return rows.toString().stripTrailing();
        }
    }

    /** Square rooms of a given side, with a few walls and boxes thrown in. Some have no solution. */
    private static final class Rooms implements Generator {
        @Override
        public int minSize() {
            return 3;
        }

        @Override
        public int maxSize() {
            return 5;
        }

        @Override
        public String generate(int side, Random random) {
            if (side < 3 || side > SokobanReader.LONGEST_SIDE - 2) {
                throw new IllegalArgumentException(
                        "the side of a room is from 3 to " + (SokobanReader.LONGEST_SIDE - 2));
            }
            String things = "@" + "$.".repeat(1 + random.nextInt(side / 2)) + "#".repeat(random.nextInt(side));
            List<String> cells =
                    Arrays.asList((things + " ".repeat(side * side - things.length())).split("", side * side));
            Collections.shuffle(cells, random);
            StringBuilder text = new StringBuilder("#".repeat(side + 2) + "\n");
            for (int row = 0; row < side; row++) {
                text.append('#')
                        .append(String.join("", cells.subList(row * side, (row + 1) * side)))
                        .append("#\n");
            }
            return text + "#".repeat(side + 2) + "\n";
        }
    }
}

/**
 * Reads levels as collections have them: plain, in run-length form, as in {@code 5#|#@$.#|5#}, or in the XML of an {@code .slc} file.
 * Titles and comments around and between levels are skipped. It is in this file so that {@code --plugins Sokoban.java} needs no other.
 */
final class SokobanReader {
    static final int LONGEST_SIDE = 200;
    private static final int MOST_CELLS = LONGEST_SIDE * (LONGEST_SIDE + 1);
    private static final Pattern REPEAT = Pattern.compile("(\\d{1,3})(?:([-_ #$.*@+])|\\(([-_ #$.*@+]+)\\))");

    private SokobanReader() {}

    static List<Input> split(Input input) {
        // With one player there is one level, whatever gaps it has.
        boolean several = input.lines().stream()
                        .filter(line -> isRow(line) && count(line.raw(), "@+") > 0)
                        .limit(2)
                        .count()
                > 1;
        return several ? input.cases(SokobanReader::isRow, SokobanReader::rowsOfFirst) : List.of(input);
    }

    static Sokoban.Level read(Input input) {
        List<String> rows = levelRows(input);
        int width = rows.stream().mapToInt(String::length).max().orElseThrow() + 2;
        if (width - 2 > LONGEST_SIDE || rows.size() > LONGEST_SIDE) {
            throw input.error("the level is larger than " + LONGEST_SIDE + " x " + LONGEST_SIDE);
        }
        StringBuilder cells = new StringBuilder("?".repeat(width));
        rows.forEach(row -> cells.append('?').append(row).append("?".repeat(width - 1 - row.length())));
        String level = cells.append("?".repeat(width)).toString();
        if (count(level, "@+") != 1) {
            throw input.error("found " + count(level, "@+") + " players, expected one level with one @ or +");
        }
        if (count(level, "$*") != count(level, ".*+")) {
            throw input.error("found " + count(level, "$*") + " boxes and " + count(level, ".*+")
                    + " goals, expected as many of each");
        }
        return new Sokoban.Level(level, width);
    }

    /** A title or a blank line ends a level. In a text with double spacing, it takes a wider gap than that. */
    private static int rowsOfFirst(List<Line> rows) {
        if (isWholeLevel(rows.get(0))) {
            return 1;
        }
        int spacing = rows.size() > 1 ? rows.get(1).number() - rows.get(0).number() : 1;
        int count = 1;
        while (count < rows.size()
                && !isWholeLevel(rows.get(count))
                && rows.get(count).number() - rows.get(count - 1).number() <= spacing) {
            count++;
        }
        return count;
    }

    /** Whether a line has rows parted by bars, and is not continued on the next. */
    private static boolean isWholeLevel(Line line) {
        return line.text().matches(".*\\|.*[@+].*\\|.*[^|]");
    }

    private static List<String> levelRows(Input input) {
        List<Line> all = input.lines();
        int first = (int) all.stream().takeWhile(line -> !isRow(line)).count();
        if (first == all.size()) {
            throw input.error("found no level, expected rows of # $ . * @ + and spaces");
        }
        int end = all.size();
        while (!isRow(all.get(end - 1))) {
            end--;
        }
        // One row more than is allowed is enough to have the level refused.
        List<Line> lines = all.subList(first, Math.min(end, first + LONGEST_SIDE + 1));
        for (Line line : lines) {
            if (plain(line).contains("\t")) {
                throw line.error("found a tab, whose width is not known; use spaces");
            } else if (!isRow(line) || !plain(line).matches("[-_ #$.*@+|]+")) {
                throw line.error("expected a row of # $ . * @ + and spaces");
            }
        }
        return lines.stream()
                .flatMap(line -> Arrays.stream(plain(line).split("\\|")))
                .toList();
    }

    /** A line that has a player between walls counts whatever else it holds, so that it is refused and not skipped. */
    private static boolean isRow(Line line) {
        String text = line.text();
        return text.contains("#")
                && ((!text.matches("#+ ?\\d.*[^#|]") && plain(line).matches("[-_ \\t#$.*@+|]+"))
                        || text.matches(".*#[-_ \\d$.*]*[@+][-_ \\d$.*]*#.*"));
    }

    /** Returns a line with plain spaces, without XML's tags around a row, and with its repeats written out as far as a level can reach. */
    private static String plain(Line line) {
        String text = line.raw()
                .replaceAll("\\p{Zs}", " ")
                .replaceAll("^\\s*<L>|</L>", "")
                .stripTrailing();
        for (Matcher repeat = REPEAT.matcher(text);
                text.length() <= MOST_CELLS && repeat.reset(text).find(); ) {
            String unit = requireNonNullElse(repeat.group(2), repeat.group(3));
            text = text.substring(0, repeat.start())
                    + unit.repeat(Integer.parseInt(repeat.group(1)))
                    + text.substring(repeat.end());
        }
        return text;
    }

    private static long count(String level, String kinds) {
        return level.chars().filter(cell -> kinds.indexOf(cell) >= 0).count();
    }
}
