package dev.forkbound.benchmarks.internal;

import java.util.List;

/** What it costs to get the same path every time. */
final class DeterministicSection implements Section {
    @Override
    public String name() {
        return "deterministic";
    }

    @Override
    public List<Table> run(Bench bench) {
        Table table = new Table(
                "The cost of `--deterministic`",
                "Nodes visited on two threads, median of " + bench.rounds() + ".",
                "Work",
                "Default",
                "`--deterministic`",
                "Ratio");
        compare(bench, table, "The 2048 set", bench.solve2048(bench.boards2048()));
        compare(bench, table, "The shark set", bench.solve("shark", bench.ponds()));
        return List.of(table);
    }

    private static void compare(Bench bench, Table table, String work, Solve solve) {
        List<Timing> timings = Timing.race(bench.rounds(), List.of(solve::run, solve.with("--deterministic")::run));
        double plain = timings.get(0).nodes();
        double repeatable = timings.get(1).nodes();
        table.row(work, Table.count(plain), Table.count(repeatable), Table.atMost(2, repeatable / plain));
    }
}
