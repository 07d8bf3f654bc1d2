package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Search;
import java.util.List;
import java.util.function.IntFunction;

/** Counting by key against a hand-written count on the same rules. */
final class CountSection implements Section {
    private static final String HEAP = "-Xmx2g";

    /** One run. Arguments: the jumps, and the threads, or 0 for the hand-written count. */
    static final class Run {
        private Run() {}

        public static void main(String[] args) {
            PegSolitaire game = new PegSolitaire(Integer.parseInt(args[0]));
            int threads = Integer.parseInt(args[1]);
            System.out.println(
                    threads == 0
                            ? HandWritten.timed(new HandPegs(game))
                            : SolveResult.format(Search.of(Instance.countingByKey(game))
                                    .threads(threads)
                                    .run()));
        }
    }

    @Override
    public String name() {
        return "count";
    }

    @Override
    public List<Table> run(Bench bench) {
        IntFunction<Program> on = threads -> bench.java(Run.class, HEAP).with(List.of(bench.sized(31, 6), threads));
        List<Timing> timings =
                Timing.race(1, List.of(on.apply(0)::timeJson, on.apply(1)::timeJson, on.apply(2)::timeJson));
        double one = timings.get(1).search();
        return List.of(new Table(
                        "Counting by key against a hand-written count",
                        "The central game of English peg solitaire, keyed up to symmetry. Search time, one run each, under `"
                                + HEAP + "`.",
                        "Games",
                        "By hand",
                        "1 thread",
                        "Nodes",
                        "Times faster",
                        "Speed-up on 2 threads")
                .row(
                        timings.get(1).answers().get(0),
                        Table.seconds(timings.get(0).search()),
                        Table.seconds(one),
                        Table.count(timings.get(1).nodes()),
                        Table.atLeast(2, timings.get(0).search() / one),
                        Table.atLeast(1.5, one / timings.get(2).search())));
    }
}
