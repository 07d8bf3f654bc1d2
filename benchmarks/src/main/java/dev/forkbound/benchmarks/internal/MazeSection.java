package dev.forkbound.benchmarks.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.sun.management.OperatingSystemMXBean;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.Route;
import dev.forkbound.core.Solve;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code Solve.cheapest} against a breadth-first search over a {@link HashMap}, each called again and again in a warm JVM. */
final class MazeSection implements Section {
    private record Cell(int row, int column) {}

    /** A square in which one cell in five is a wall. */
    private static final class Maze {
        private static final int[] STEPS = {0, 1, 0, -1, 0};

        final Cell start = new Cell(0, 0);
        final Cell exit;
        private final int side;
        private final BitSet walls = new BitSet();

        Maze(int side, Random random) {
            this.side = side;
            this.exit = new Cell(side - 1, side - 1);
            for (int cell = 1; cell < side * side - 1; cell++) {
                walls.set(cell, random.nextInt(5) == 0);
            }
        }

        @Nullable
        Cell neighbour(Cell at, int way) {
            int row = at.row + STEPS[way];
            int column = at.column + STEPS[way + 1];
            boolean inside = row >= 0 && row < side && column >= 0 && column < side;
            return inside && !walls.get(row * side + column) ? new Cell(row, column) : null;
        }

        /** Returns the cells of a shortest way out, or none. */
        List<Cell> byHand() {
            Map<Cell, Cell> parents = new HashMap<>();
            parents.put(start, start);
            Queue<Cell> queue = new ArrayDeque<>();
            for (Cell at = start; at != null; at = queue.poll()) {
                if (at.equals(exit)) {
                    List<Cell> way = new ArrayList<>();
                    for (Cell back = at; !back.equals(start); back = requireNonNull(parents.get(back))) {
                        way.add(back);
                    }
                    way.add(start);
                    return Lists.reverse(way);
                }
                for (int way = 0; way < 4; way++) {
                    Cell next = neighbour(at, way);
                    if (next != null && parents.putIfAbsent(next, at) == null) {
                        queue.add(next);
                    }
                }
            }
            return List.of();
        }

        List<Cell> bySolve() {
            StateSpace<Cell> space = StateSpace.from(start).goalState(exit).moves((at, next) -> {
                for (int way = 0; way < 4; way++) {
                    Cell cell = neighbour(at, way);
                    if (cell != null) {
                        next.to(cell);
                    }
                }
            });
            return Solve.cheapest(space).map(Route::states).orElse(List.of());
        }
    }

    /** Prints the total length of the ways out, and the process's CPU seconds for a maze. Arguments: side, seed, seconds, by hand. */
    static final class Run {
        private static final OperatingSystemMXBean SYSTEM =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

        private Run() {}

        public static void main(String[] args) {
            int side = Integer.parseInt(args[0]);
            Random random = new Random(Long.parseLong(args[1]));
            List<Maze> mazes = Stream.generate(() -> new Maze(side, random))
                    .filter(maze -> !maze.byHand().isEmpty())
                    .limit(Math.max(1, 20_000 / (side * side)))
                    .toList();
            Function<Maze, List<Cell>> solver = Boolean.parseBoolean(args[3]) ? Maze::byHand : Maze::bySolve;
            long nanos = (long) (Double.parseDouble(args[2]) * 1e9);
            time(mazes, solver, 2 * nanos);
            System.out.println(time(mazes, solver, nanos));
        }

        private static String time(List<Maze> mazes, Function<Maze, List<Cell>> solver, long nanos) {
            long cpu = SYSTEM.getProcessCpuTime();
            long started = System.nanoTime();
            long solved = 0;
            long cells;
            do {
                cells = 0;
                for (Maze maze : mazes) {
                    cells += solver.apply(maze).size();
                }
                solved += mazes.size();
            } while (System.nanoTime() - started < nanos);
            return cells + " " + (double) (SYSTEM.getProcessCpuTime() - cpu) / 1e9 / (double) solved;
        }
    }

    private static Timing time(Bench bench, int side, boolean byHand) {
        String printed = bench.java(Run.class)
                .with(List.of(side, bench.seed(), bench.sized(1.5, 0.01), byHand))
                .run()
                .text();
        List<String> words = Splitter.on(' ').splitToList(printed.strip());
        return new Timing(words.subList(0, 1), 0, Double.parseDouble(words.get(1)), 0);
    }

    @Override
    public String name() {
        return "mazes";
    }

    @Override
    public List<Table> run(Bench bench) {
        Table table = new Table(
                "Solve against a hand-written breadth-first search",
                "Microseconds of the process's CPU for one maze in a warm JVM, median of " + bench.rounds() + ".",
                "Cells",
                "By hand",
                "Solve.cheapest",
                "Times as long");
        for (int side : bench.sized(List.of(4, 20, 70, 1000), List.of(4))) {
            List<Timing> timings =
                    Timing.race(bench.rounds(), List.of(() -> time(bench, side, true), () -> time(bench, side, false)));
            double hand = timings.get(0).search();
            double solve = timings.get(1).search();
            table.row(
                    Table.count(side * side),
                    Table.number(hand * 1e6),
                    Table.number(solve * 1e6),
                    Table.atMost(side < 20 ? 3 : side < 1000 ? 2 : 1, solve / hand));
        }
        return List.of(table);
    }
}
