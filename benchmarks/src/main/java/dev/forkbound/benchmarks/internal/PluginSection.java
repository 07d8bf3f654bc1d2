package dev.forkbound.benchmarks.internal;

import java.util.List;

/** What the general engine costs: the example plug-ins against Java written by hand for one puzzle. */
final class PluginSection implements Section {
    @Override
    public String name() {
        return "plugins";
    }

    @Override
    public List<Table> run(Bench bench) {
        Table table = new Table(
                "Plug-ins against hand-written Java",
                "Search time, median of " + bench.rounds()
                        + ", each run in a new JVM. The hand-written solvers use the same algorithm, on one thread. \"After others\" is Forkbound as a library on one thread, once the five other puzzles have run in that JVM.",
                "Work",
                "By hand",
                "Forkbound, 1 thread",
                "Times as long",
                "Times as long after others",
                "Speed-up on 2 threads");
        for (Example example : Example.all(bench)) {
            if (example.files().isEmpty()) {
                table.row(example.name(), Published.SKIPPED);
            } else {
                compare(bench, example, table);
            }
        }
        return List.of(table);
    }

    private static void compare(Bench bench, Example example, Table table) {
        List<Timing> timings = Timing.race(
                bench.rounds(),
                List.of(
                        bench.java(HandWritten.class)
                                .with(List.of(example.name()))
                                .with(example.files())::timeJson,
                        example.solve(bench).onThreads(1)::run,
                        bench.java(AfterOthers.class)
                                .with(List.of(example.name(), bench.sized(300, 1)))
                                .with(example.files())::timeJson,
                        example.solve(bench).onThreads(2)::run));
        double byHand = timings.get(0).expect(Disk.answersTo(example.files())).search();
        double fresh = timings.get(1).search();
        table.row(
                example.label(),
                Table.seconds(byHand),
                Table.seconds(fresh),
                Table.atMost(example.limit(), fresh / byHand),
                Table.atMost(example.limit(), timings.get(2).search() / byHand),
                Table.atLeast(1.8, fresh / timings.get(3).search()));
    }
}
