package dev.forkbound.benchmarks.internal;

import java.nio.file.Path;
import java.util.List;

/** What a second thread gains, and how much extra work many threads do. */
final class ScalingSection implements Section {
    @Override
    public String name() {
        return "scaling";
    }

    @Override
    public List<Table> run(Bench bench) {
        Table speed = new Table(
                "Two threads against one",
                "Search time, median of " + bench.rounds() + ".",
                "Work",
                "1 thread",
                "2 threads",
                "Speed-up");
        Path board = bench.root().resolve("benchmarks/inputs/2048-15/full-6-kinds.in");
        String moves = bench.sized("12", "6");
        Solve fixedWork = bench.solve("2048", List.of(board)).with("--moves", moves, "--no-prune");
        compare(bench, speed, "2048, full-6-kinds, " + moves + " moves, `--no-prune`", fixedWork, 1.8);
        Solve set = bench.solve2048(bench.boards2048());
        Timing one = compare(bench, speed, "The 2048 set", set, 1.6);

        String deep = bench.sized("19", "8");
        compare(
                bench,
                speed,
                "The 2048 set, " + deep + " moves",
                bench.solve("2048", bench.boards2048()).with("--moves", deep),
                1.7);
        Timing many = set.onThreads(64).run().expect(one.answers());
        Table waste = new Table(
                        "Extra work on many threads", "Nodes visited.", "Work", "1 thread", "64 threads", "Ratio")
                .row(
                        "The 2048 set",
                        Table.count(one.nodes()),
                        Table.count(many.nodes()),
                        Table.atMost(1.5, many.nodes() / one.nodes()));
        return List.of(speed, waste);
    }

    /** Adds a row, and returns the timing on one thread. */
    private static Timing compare(Bench bench, Table table, String work, Solve solve, double target) {
        List<Timing> timings = Timing.race(bench.rounds(), List.of(solve.onThreads(1)::run, solve.onThreads(2)::run));
        double one = timings.get(0).search();
        double two = timings.get(1).search();
        table.row(work, Table.seconds(one), Table.seconds(two), Table.atLeast(target, one / two));
        return timings.get(0);
    }
}
