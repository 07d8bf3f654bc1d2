package dev.forkbound.benchmarks.internal;

import static com.google.common.base.Preconditions.checkState;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What it costs to leave the choice of strategy to the engine. */
final class StrategySection implements Section {
    @Override
    public String name() {
        return "strategies";
    }

    @Override
    public List<Table> run(Bench bench) {
        return List.of(whereDepthFirstIsRight(bench), elsewhere(bench));
    }

    private static Table whereDepthFirstIsRight(Bench bench) {
        Table table = new Table(
                "`auto` where depth first is right",
                "Search time on two threads, median of " + bench.rounds() + ".",
                "Work",
                "depth-first",
                "auto",
                "Times as long");
        Map<String, Solve> works = new LinkedHashMap<>();
        for (int moves : bench.sized(List.of(15, 17), List.of(7))) {
            works.put(
                    "The 2048 set, " + moves + " moves",
                    bench.solve("2048", bench.boards2048()).with("--moves", moves));
        }
        works.put(
                "The 7 x 7 ponds",
                bench.solve(
                        "shark",
                        bench.ponds().stream()
                                .filter(pond -> Disk.stem(pond).contains("7x7"))
                                .toList()));
        Example.all(bench).stream()
                .filter(example ->
                        example.name().equals("clique") && !example.files().isEmpty())
                .forEach(example -> works.put(example.label(), example.solve(bench)));
        String marks = bench.sized("12", "6");
        works.put("golomb: " + marks, bench.solveOneFile("golomb", bench.write("marks.in", marks)));
        works.forEach((work, solve) -> {
            List<Timing> timings =
                    Timing.race(bench.rounds(), List.of(solve.with("--strategy", "depth-first")::run, solve::run));
            double single = timings.get(0).search();
            double auto = timings.get(1).search();
            table.row(work, Table.seconds(single), Table.seconds(auto), Table.atMost(1.1, auto / single));
        });
        return table;
    }

    private static Table elsewhere(Bench bench) {
        int limit = 10;
        Table table = new Table(
                "`auto` elsewhere",
                "Search time on two threads, one run each, stopped at " + limit + " s.",
                "Work",
                "depth-first",
                "best-first",
                "beam",
                "auto",
                "Times as long as the best");
        Map<String, Solve> works = new LinkedHashMap<>();
        for (Path board : bench.boards2048().subList(0, bench.sized(2, 1))) {
            works.put(
                    "2048: " + Disk.stem(board) + ", 45 moves",
                    bench.solve("2048", List.of(board)).with("--moves", bench.sized(45, 5)));
        }
        for (Path shop : bench.publishedOrSample("flow-shop", "flow-shop")) {
            if (Disk.stem(shop).matches("ta006|ta011|flow-shop")) {
                works.put("flow-shop: " + Disk.stem(shop), bench.solveOneFile("flow-shop", shop));
            }
        }
        for (Path towns : bench.publishedOrSample("tsptw", "time-windows")) {
            if (Disk.stem(towns).matches("n60w100.001|rc_205.3")) {
                works.put("time-windows: " + Disk.stem(towns), bench.solveOneFile("time-windows", towns));
            }
        }
        works.forEach((work, solve) -> {
            List<Attempt> runs = Stream.of("depth-first", "best-first", "beam", "auto")
                    .map(strategy -> solve.with("--strategy", strategy).attempt(limit))
                    .toList();
            checkState(
                    runs.stream()
                                    .filter(Attempt::proven)
                                    .map(Attempt::value)
                                    .distinct()
                                    .count()
                            <= 1,
                    "the answers differ: %s",
                    runs);
            double best = runs.subList(0, 3).stream()
                    .mapToDouble(Attempt::seconds)
                    .min()
                    .orElseThrow();
            table.row(
                    work,
                    runs.get(0).time(),
                    runs.get(1).time(),
                    runs.get(2).time(),
                    runs.get(3).time(),
                    Table.atMost(2.5, runs.get(3).seconds() / best));
        });
        return table;
    }
}
