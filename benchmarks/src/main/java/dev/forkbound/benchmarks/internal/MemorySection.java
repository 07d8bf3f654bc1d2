package dev.forkbound.benchmarks.internal;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Time and allocation for each node, from JMH, and every input in a small heap. */
final class MemorySection implements Section {
    private static final String HEAP = "-Xmx256m";

    @Override
    public String name() {
        return "memory";
    }

    @Override
    public List<Table> run(Bench bench) {
        return List.of(costOfANode(bench), smallHeap(bench));
    }

    private static Table costOfANode(Bench bench) {
        Table table = new Table(
                "The cost of a node",
                "JMH with its gc profiler, on one thread. `shark-unbatched` has pruning off, and so makes one pond at a time; a loop of the batches that is no longer vectorised shows in the last row. `loop` is the engine on a tree that takes no work to make. `control` is the same with a new state at each node, to show that the profiler sees the search.",
                "Work",
                "Nanoseconds a node",
                "Bytes a node");
        Map<String, Double> nanos = new HashMap<>();
        for (RunResult result : jmh(bench)) {
            String work = result.getParams().getParam("work");
            double nodesASecond = secondary(result, "nodes");
            double bytes = secondary(result, "gc.alloc.rate.norm")
                    * result.getPrimaryResult().getScore()
                    / nodesASecond;
            boolean control = work.equals("control");
            checkState(!control || bytes > 8, "the gc profiler does not see the search's threads on this JVM");
            nanos.put(work, 1e9 / nodesASecond);
            table.row(work, Table.number(1e9 / nodesASecond), control ? Table.number(bytes) : Table.atMost(1, bytes));
        }
        double gain = requireNonNull(nanos.get("shark-unbatched")) / requireNonNull(nanos.get("shark"));
        return table.row("shark, times faster in batches", Table.atLeast(3, gain));
    }

    private static double secondary(RunResult result, String name) {
        return requireNonNull(result.getSecondaryResults().get(name), name).getScore();
    }

    private static Collection<RunResult> jmh(Bench bench) {
        TimeValue iteration = TimeValue.milliseconds(bench.sized(1000, 50));
        try {
            return new Runner(new OptionsBuilder()
                            .include(NodeCost.class.getName())
                            .param(
                                    "inputs",
                                    bench.root().resolve("benchmarks/inputs").toString())
                            .param("nodeLimit", bench.sized("1000000", "100000"))
                            .addProfiler(GCProfiler.class)
                            .forks(1)
                            .warmupIterations(bench.sized(2, 1))
                            .warmupTime(iteration)
                            .measurementIterations(bench.rounds())
                            .measurementTime(iteration)
                            .shouldFailOnError(true)
                            .verbosity(VerboseMode.SILENT)
                            .build())
                    .run();
        } catch (RunnerException e) {
            throw new IllegalStateException("JMH failed: " + Throwables.getStackTraceAsString(e), e);
        }
    }

    private static Table smallHeap(Bench bench) {
        Table table = new Table(
                "A small heap",
                "Each set solved in one run on two threads under `" + HEAP + "`.",
                "Work",
                "Nodes",
                "Wall time");
        Timing boards = bench.solve2048(bench.boards2048()).javaOptions(HEAP).run();
        // The known answers are for the full number of moves.
        row(table, "The 2048 set", bench.smoke() ? boards : boards.expect(Disk.answersTo(bench.boards2048())));
        row(
                table,
                "The shark set",
                bench.solve("shark", bench.ponds()).javaOptions(HEAP).run().expect(Disk.answersTo(bench.ponds())));
        for (Example example : Example.all(bench)) {
            if (example.files().isEmpty()) {
                table.row(example.name(), Published.SKIPPED);
            } else {
                row(
                        table,
                        example.label(),
                        example.solve(bench).javaOptions(HEAP).run().expect(Disk.answersTo(example.files())));
            }
        }
        return table;
    }

    private static void row(Table table, String work, Timing timing) {
        table.row(work, Table.count(timing.nodes()), Table.seconds(timing.wall()));
    }
}
