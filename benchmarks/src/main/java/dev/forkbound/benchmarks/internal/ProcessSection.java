package dev.forkbound.benchmarks.internal;

import com.google.common.math.Quantiles;
import dev.forkbound.api.Instance;
import dev.forkbound.core.Search;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.Strategy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;

/** Two threads of one search against two processes, which share nothing but the machine. */
final class ProcessSection implements Section {
    /** One process. Arguments: the work, the threads, the milliseconds to measure, and a 2048 board. It prints nodes a second. */
    static final class Run {
        private Run() {}

        public static void main(String[] args) {
            Instance<?> endless = switch (args[0]) {
                case "queens" -> Puzzles.read("queens", "20", Map.of());
                case "2048" -> Puzzles.read("2048", Disk.read(Path.of(args[3])), Map.of("moves", 30));
                default -> new BareTree(true, 30).instance();
            };
            Duration time = Duration.ofMillis(Long.parseLong(args[2]));
            Search search = Search.of(endless)
                    .strategy(Strategy.DEPTH_FIRST)
                    .pruning(args[0].equals("bare"))
                    .threads(Integer.parseInt(args[1]))
                    .timeLimit(time);
            search.timeLimit(time.dividedBy(2)).run();
            // A collection packs all the workers' objects together, as one will in any long search.
            AtomicBoolean collected = new AtomicBoolean();
            Statistics done = search.onProgress(progress -> {
                        if (!collected.getAndSet(true)) {
                            System.gc();
                        }
                    })
                    .run()
                    .statistics();
            System.out.println(
                    (double) done.nodes() * 1e9 / (double) done.elapsed().toNanos());
        }
    }

    @Override
    public String name() {
        return "processes";
    }

    @Override
    public List<Table> run(Bench bench) {
        Table table = new Table(
                "Two threads against two processes",
                "Nodes a second of depth first with nothing to cut, as a multiple of one thread's. Warm JVMs, median of "
                        + bench.rounds() + ".",
                "Work",
                "2 processes",
                "2 threads",
                "Threads over processes");
        for (String work : bench.sized(List.of("bare", "queens", "2048"), List.of("bare"))) {
            IntFunction<Program> on = threads -> bench.java(Run.class)
                    .with(List.of(
                            work,
                            threads,
                            bench.sized(2000, 20),
                            bench.boards2048().get(0)));
            double[] processes = new double[bench.rounds()];
            double[] threads = new double[bench.rounds()];
            for (int round = 0; round < bench.rounds(); round++) {
                double one = speed(on.apply(1));
                CompletableFuture<Double> other = CompletableFuture.supplyAsync(() -> speed(on.apply(1)));
                processes[round] = (speed(on.apply(1)) + other.join()) / one;
                threads[round] = speed(on.apply(2)) / one;
            }
            double apart = Quantiles.median().compute(processes);
            double together = Quantiles.median().compute(threads);
            table.row(work, Table.number(apart), Table.number(together), Table.atLeast(0.95, together / apart));
        }
        return List.of(table);
    }

    private static double speed(Program program) {
        return Double.parseDouble(program.run().text().strip());
    }
}
