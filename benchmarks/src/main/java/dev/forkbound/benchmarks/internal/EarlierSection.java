package dev.forkbound.benchmarks.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/** This checkout against an earlier commit. */
final class EarlierSection implements Section {
    @Override
    public String name() {
        return "earlier";
    }

    @Override
    public boolean runsByDefault() {
        return false;
    }

    @Override
    public List<Table> run(Bench bench) {
        Bench earlier = bench.earlier();
        Table table = new Table(
                "Against commit " + bench.earlierCommit(),
                "Whole-process wall time on two threads, medians of runs taken in turn.",
                "Work",
                "Earlier",
                "Now",
                "Times faster");
        Comparison both = new Comparison(earlier, bench, table);

        Path judge = bench.write("judge.in", new BoardKind("judge", 20, 0.6, 10).generate(new Random(bench.seed())));
        both.add("A judge-sized board", bench.sized(21, 1), side -> side.solve("2048", List.of(judge)));
        Random random = new Random(bench.seed());
        List<Path> tiny = IntStream.range(0, bench.sized(10_000, 10))
                .mapToObj(i ->
                        bench.write("tiny" + i + ".in", new BoardKind("tiny", 1 + i % 4, 0.6, 4).generate(random)))
                .toList();
        both.add(Table.count(tiny.size()) + " tiny boards", bench.rounds(), side -> side.solve("2048", tiny));
        List<Path> fresh = BoardKind.ALL.stream()
                .map(kind -> bench.write("new-" + kind.name() + ".in", kind.generate(random)))
                .toList();
        for (int moves : bench.sized(List.of(15, 17, 19), List.of(7))) {
            both.addBoards("the six boards", bench.boards2048(), moves);
            both.addBoards("newly generated boards", fresh, moves);
        }
        both.addBoards("two of the six", bench.boards2048().subList(0, bench.sized(2, 1)), bench.sized(45, 5));
        List<Path> ponds = bench.ponds().stream()
                .filter(pond -> Disk.stem(pond).contains("7x7"))
                .toList();
        both.add("The 7 x 7 ponds", bench.rounds(), side -> side.solve("shark", ponds));
        for (Example example : Example.all(bench)) {
            if (!example.files().isEmpty()) {
                both.add(example.label(), bench.rounds(), example::solve);
            }
        }
        return List.of(table);
    }

    private record Comparison(Bench earlier, Bench now, Table table) {
        /** Adds a row for each board of 2048, and one for their geometric mean. A long search is run once. */
        void addBoards(String name, List<Path> boards, int moves) {
            double logSum = 0;
            for (Path board : boards) {
                logSum += Math.log(add(
                        "2048: " + Disk.stem(board) + ", " + moves + " moves",
                        moves == 19 ? 1 : now.rounds(),
                        side -> side.solve("2048", List.of(board)).with("--moves", moves)));
            }
            table.row(
                    "Geometric mean of " + name + " at " + moves + " moves",
                    "",
                    "",
                    Table.number(Math.exp(logSum / boards.size())));
        }

        /** Adds a row, and returns how many times faster this checkout is. */
        double add(String work, int rounds, Function<Bench, Solve> solve) {
            List<Timing> timings = Timing.race(rounds, List.of(solve.apply(earlier)::run, solve.apply(now)::run));
            double ratio = timings.get(0).wall() / timings.get(1).wall();
            table.row(
                    work,
                    Table.seconds(timings.get(0).wall()),
                    Table.seconds(timings.get(1).wall()),
                    Table.number(ratio));
            return ratio;
        }
    }
}
