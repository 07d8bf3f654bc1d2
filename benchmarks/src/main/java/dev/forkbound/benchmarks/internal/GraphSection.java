package dev.forkbound.benchmarks.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** Each question of the graph on one thread and on two, beside an earlier commit. */
final class GraphSection implements Section {
    @Override
    public String name() {
        return "graph";
    }

    @Override
    public boolean runsByDefault() {
        return false;
    }

    @Override
    public List<Table> run(Bench bench) {
        Path earlierJar = bench.earlier().root().resolve("runner/target/forkbound.jar");
        Table table = new Table(
                "The graph against commit " + bench.earlierCommit(),
                "The time of a second search in one JVM, median of " + bench.rounds() + ". Cold is the first search.",
                "Work",
                "Earlier",
                "1 thread",
                "Times faster",
                "The same, cold",
                "2 threads",
                "Speed-up",
                "Times faster than earlier on 2");
        for (GraphWork work : GraphWork.values()) {
            String now = System.getProperty("java.class.path");
            String earlier = earlierJar + File.pathSeparator + now;
            List<Timing> timings = Timing.race(
                    bench.rounds(),
                    List.of(
                            () -> time(bench, earlier, work, 1),
                            () -> time(bench, now, work, 1),
                            () -> time(bench, earlier, work, 2),
                            () -> time(bench, now, work, 2)));
            Timing one = timings.get(1);
            Timing two = timings.get(3);
            table.row(
                    work.title,
                    Table.seconds(timings.get(0).search()),
                    Table.seconds(one.search()),
                    Table.number(timings.get(0).search() / one.search()),
                    Table.number(timings.get(0).wall() / one.wall()),
                    Table.seconds(two.search()),
                    Table.number(one.search() / two.search()),
                    Table.number(timings.get(2).search() / two.search()));
        }
        return List.of(table);
    }

    private static Timing time(Bench bench, String classPath, GraphWork work, int threads) {
        return new Program(
                        bench.javaCommand(),
                        "-Dforkbound.root=" + bench.root(),
                        "-cp",
                        classPath,
                        GraphWork.class.getName())
                .with(List.of(work, bench.sized(work.size, work.smokeSize), threads))
                .timeSecondRun();
    }
}
