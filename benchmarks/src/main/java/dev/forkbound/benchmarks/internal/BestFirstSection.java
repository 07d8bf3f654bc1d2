package dev.forkbound.benchmarks.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;

/** Best-first search against a hand-written A* on the same rules. */
final class BestFirstSection implements Section {
    @Override
    public String name() {
        return "best-first";
    }

    @Override
    public List<Table> run(Bench bench) {
        Table table = new Table(
                "Best first against a hand-written A*",
                "Search time, median of " + bench.rounds()
                        + ", each run in a new JVM with the default heap. Memory is the live heap when the solution is first seen, in a run of its own.",
                "Work",
                "States",
                "By hand",
                "1 thread",
                "Times faster",
                "Speed-up on 2 threads",
                "Memory by hand",
                "Share of that memory");
        Path level = bench.root()
                .resolve(bench.sized("benchmarks/inputs/sokoban.txt", "examples/one-file/samples/sokoban.txt"));
        compare(bench, table, "Sokoban", level);
        int side = bench.sized(2250, 30);
        compare(bench, table, "A grid of tolls, " + side + " x " + side, side);
        return List.of(table);
    }

    private static void compare(Bench bench, Table table, String work, Object input) {
        IntFunction<Program> on = threads -> bench.java(GraphRun.class).with(List.of(input, threads));
        List<Timing> timings = Timing.race(
                bench.rounds(), List.of(on.apply(0)::timeJson, on.apply(1)::timeJson, on.apply(2)::timeJson));
        double theirs = liveBytes(on.apply(0));
        double one = timings.get(1).search();
        table.row(
                work,
                Table.count(timings.get(0).nodes()),
                Table.seconds(timings.get(0).search()),
                Table.seconds(one),
                Table.atLeast(1, timings.get(0).search() / one),
                Table.atLeast(1.5, one / timings.get(2).search()),
                Table.count(theirs / (1 << 20)) + " MB",
                Table.atMost(0.5, liveBytes(on.apply(1)) / theirs));
    }

    private static double liveBytes(Program program) {
        return Double.parseDouble(program.with(List.of("heap")).run().text().strip());
    }
}
