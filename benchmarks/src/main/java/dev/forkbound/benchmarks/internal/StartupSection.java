package dev.forkbound.benchmarks.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** What a small search costs, alone and ten thousand at a time. */
final class StartupSection implements Section {
    private static final String HEAP = "-Xmx128m";

    /** The yardstick: a Java program that only prints a line. */
    static final class Echo {
        private Echo() {}

        public static void main(String[] args) {
            System.out.println(args[0]);
        }
    }

    @Override
    public String name() {
        return "startup";
    }

    @Override
    public List<Table> run(Bench bench) {
        Random random = new Random(bench.seed());
        Program baseline = bench.baseline("2048");
        Table table = new Table(
                "Start-up and many files",
                "Whole-process wall time, medians. The boards are 2048 at the judge's size: up to 20 x 20, five moves.",
                "Work",
                "Time",
                "Against",
                "Time",
                "Ratio");
        oneFile(bench, baseline, bench.write("judge.in", new BoardKind("judge", 20, 0.6, 10).generate(random)), table);
        manyFiles(bench, baseline, random, table);
        return List.of(table);
    }

    private static void oneFile(Bench bench, Program baseline, Path board, Table table) {
        Program solve = new Program(bench.launcher(), "solve", "2048", "--threads", 2, board);
        // Echoing the baseline's answer makes the race check Forkbound's against it.
        Program echo =
                bench.java(Echo.class).with(baseline.reading(board).time().answers());
        List<Timing> timings = Timing.race(bench.sized(21, 1), List.of(solve::time, echo::time));
        row(table, "One 20 x 20 board", "A Java program that prints a line", timings, 4);
    }

    private static void manyFiles(Bench bench, Program baseline, Random random, Table table) {
        int few = bench.sized(1000, 10);
        List<Path> boards = IntStream.range(0, 10 * few)
                .mapToObj(i -> bench.write(i + ".in", new BoardKind("judge", 1 + i % 20, 0.6, 10).generate(random)))
                .toList();
        List<Path> first = boards.subList(0, few);
        List<String> expected = first.stream()
                .flatMap(board -> baseline.reading(board).time().answers().stream())
                .toList();
        Solve all = bench.solve("2048", boards).javaOptions(HEAP);
        Solve some = bench.solve("2048", first).javaOptions(HEAP);
        List<Timing> timings = Timing.race(
                bench.rounds(),
                List.of(() -> all.run().firstAnswers(few), () -> some.run().expect(expected)));
        row(
                table,
                Table.count(boards.size()) + " files in one run, `" + HEAP + "`",
                Table.count(few) + " files",
                timings,
                11);
    }

    private static void row(Table table, String work, String yardstick, List<Timing> timings, double limit) {
        double ours = timings.get(0).wall();
        double theirs = timings.get(1).wall();
        table.row(work, Table.seconds(ours), yardstick, Table.seconds(theirs), Table.atMost(limit, ours / theirs));
    }
}
