package dev.forkbound.benchmarks.internal;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;

/** What it costs to search in two processes instead of one, and what a single task costs. */
final class ClusterSection implements Section {
    /** Each step triples the cost, so each iteration of deepening gets just one further, and on one worker each is one task. */
    private static final String STAIRS = """
            import dev.forkbound.api.*;

            public class Stairs implements Puzzle {
                public String name() { return "stairs"; }
                public String summary() { return "One path, found one step an iteration"; }
                public Instance<?> read(Input input, Options options) {
                    Climb climb = new Climb(input.numbers(1).get(0).toInt("steps", 1, 10_000));
                    return Instance.cheapest(climb, climb);
                }

                record Climb(int top) implements SearchProblem<Integer>, Evaluator<Integer> {
                    public Integer start() { return 0; }
                    public void moves(Integer step, Moves out) { out.add(0); }
                    public Integer apply(Integer step, int move, Integer spare) { return step + 1; }
                    public boolean isSolution(Integer step) { return step == top; }
                    public long value(Integer step) { return (long) Math.pow(3, step); }
                    public Sense sense() { return Sense.MINIMIZE; }
                }
            }
            """;

    @Override
    public String name() {
        return "cluster";
    }

    @Override
    public boolean runsByDefault() {
        return false;
    }

    @Override
    public List<Table> run(Bench bench) {
        Table speed = new Table(
                "Two workers against two threads",
                "Search time without start-up, one run each: 2 threads in one process, and 2 local workers of 1 thread.",
                "Work",
                "2 threads",
                "2 workers",
                "Speed kept",
                "Ratio of nodes");
        IntFunction<Solve> queens =
                size -> bench.solveExample("queens", List.of(bench.write("cluster-queens.in", size + "")));
        compare(bench, speed, "queens, N = %d", queens, bench.sized(17, 9), kept -> Table.atLeast(0.85, kept));
        List<Path> board = List.of(bench.root().resolve("benchmarks/inputs/2048-15/dense-10-kinds.in"));
        IntFunction<Solve> slides = moves -> bench.solve("2048", board).with("--moves", moves);
        compare(bench, speed, "2048, dense-10-kinds, %d moves", slides, bench.sized(19, 7), Table::number);
        return List.of(speed, taskCost(bench));
    }

    /** Adds a row for the first size at which two threads need a minute. */
    private static void compare(
            Bench bench,
            Table table,
            String work,
            IntFunction<Solve> sized,
            int least,
            DoubleFunction<String> verdict) {
        int size = least;
        Timing threads = sized.apply(size).run();
        while (threads.search() < bench.sized(60, 0)) {
            threads = sized.apply(++size).run();
        }
        Timing workers =
                sized.apply(size).onThreads(1).with("--local-workers", 2).run().expect(threads.answers());
        table.row(
                String.format(Locale.ROOT, work, size),
                Table.seconds(threads.search()),
                Table.seconds(workers.search()),
                verdict.apply(threads.search() / workers.search()),
                Table.number(workers.nodes() / threads.nodes()));
    }

    private static Table taskCost(Bench bench) {
        int steps = bench.sized(33, 20);
        List<Path> inputs = Collections.nCopies(bench.sized(600, 1), bench.write("stairs.in", Integer.toString(steps)));
        Solve solve = bench.solve("stairs", inputs)
                .with("--plugins", bench.write("Stairs.java", STAIRS))
                .onThreads(1);
        List<Timing> timings = Timing.race(1, List.of(solve::run, solve.with("--local-workers", 1)::run));
        double tasks = (steps + 1.0) * inputs.size();
        double cost = (timings.get(1).search() - timings.get(0).search()) / tasks;
        return new Table(
                        "The cost of a task",
                        "The time that one local worker adds to a search of nearly empty tasks, sent one after another, with a new input every 34.",
                        "Tasks",
                        "Round trip",
                        "Tasks a second")
                .row(Table.count(tasks), String.format(Locale.ROOT, "%.2f ms", cost * 1000), Table.count(1 / cost));
    }
}
