package dev.forkbound.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.math.Quantiles;
import dev.forkbound.api.Instance;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.Search;
import dev.forkbound.core.Strategy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;

/** How a wide beam is shared among threads. */
final class BeamSection implements Section {
    @Override
    public String name() {
        return "beam";
    }

    @Override
    public List<Table> run(Bench bench) {
        long nodes = bench.sized(40_000_000, 20_000);
        Random random = new Random(bench.seed());
        // Ten machines, so that the bound is too weak to end the search.
        String shop = "30 10\n"
                + Stream.generate(() -> random.ints(30, 1, 100)
                                .mapToObj(Integer::toString)
                                .collect(joining(" ")))
                        .limit(10)
                        .collect(joining("\n"));
        Path file = bench.write("shop.in", shop);
        Solve solve = bench.solveOneFile("flow-shop", file).with("--strategy", "beam", "--node-limit", nodes);
        List<Double> one = new ArrayList<>();
        List<Double> two = new ArrayList<>();
        while (one.size() < bench.rounds()) {
            one.add(solve.onThreads(1).attempt(600).seconds());
            two.add(solve.attempt(600).seconds());
        }
        double alone = Quantiles.median().compute(one);
        return List.of(new Table(
                        "A wide beam",
                        "A generated flow shop of 30 jobs and 10 machines, stopped at " + Table.count((double) nodes)
                                + " nodes. Times are medians of " + bench.rounds()
                                + ". Replayed steps are calls of `apply` that are not nodes.",
                        "1 thread",
                        "Speed-up on 2 threads",
                        "Replayed steps a node, 2 threads",
                        "The same, 64 threads")
                .row(
                        Table.seconds(alone),
                        Table.atLeast(1.6, alone / Quantiles.median().compute(two)),
                        Table.number(replayed(Puzzles.read("flow-shop", shop, Map.of()), 2, nodes / 2)),
                        Table.atMost(0.25, replayed(Puzzles.read("flow-shop", shop, Map.of()), 64, nodes / 2))));
    }

    private static <S> double replayed(Instance<S> instance, int threads, long mostNodes) {
        LongAdder steps = new LongAdder();
        SearchProblem<S> counted = new WatchedProblem<>(instance.problem(), state -> steps.increment());
        double nodes = (double) Search.of(Instance.optimizing(counted, instance.evaluator()))
                .strategy(Strategy.BEAM)
                .threads(threads)
                .nodeLimit(mostNodes)
                .run()
                .statistics()
                .nodes();
        return Math.max(0, (double) steps.sum() - nodes) / nodes;
    }
}
