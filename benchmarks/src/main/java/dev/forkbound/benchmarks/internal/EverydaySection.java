package dev.forkbound.benchmarks.internal;

import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Newly generated {@linkplain EverydayJob everyday jobs}, by hand and through {@code Solve}. */
final class EverydaySection implements Section {
    private record Kind(
            String title, String baseline, int size, int smokeSize, BiFunction<Integer, Random, EverydayJob> job) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("100 routes over hills of 300 x 300", "A* on a `HashMap`", 300, 10, Hills::new),
            new Kind("20 word ladders among 60,000 words", "Breadth first", 60_000, 300, Ladders::new),
            new Kind("The best of 120 orders for two machines", "Recursion with a `HashMap`", 120, 6, Orders::new),
            new Kind("The edit distance of two texts of 2,000 letters", "A table", 2000, 20, EditDistance::new));

    /** Does a job twice. Arguments: its place among the kinds, its size, a seed, and the threads, or 0 for by hand. */
    static final class Run {
        private Run() {}

        public static void main(String[] args) {
            EverydayJob job = KINDS.get(Integer.parseInt(args[0]))
                    .job
                    .apply(Integer.parseInt(args[1]), new Random(Long.parseLong(args[2])));
            int threads = Integer.parseInt(args[3]);
            SolveResult.printTwice(() -> threads == 0 ? job.byHand() : job.bySolve(threads > 1));
        }
    }

    @Override
    public String name() {
        return "everyday";
    }

    @Override
    public List<Table> run(Bench bench) {
        Table table = new Table(
                "Everyday jobs against hand-written Java",
                "The time of a second run in one JVM, median of " + bench.rounds() + ". Cold is the first run.",
                "Work",
                "Baseline",
                "By hand",
                "Times faster on 1 thread",
                "The same, cold",
                "Speed-up on 2");
        for (Kind kind : KINDS) {
            IntFunction<Supplier<Timing>> on = threads -> bench.java(Run.class)
                            .with(List.of(
                                    KINDS.indexOf(kind), bench.sized(kind.size, kind.smokeSize), bench.seed(), threads))
                    ::timeSecondRun;
            List<Timing> timings = Timing.race(bench.rounds(), List.of(on.apply(0), on.apply(1), on.apply(2)));
            Timing hand = timings.get(0);
            Timing one = timings.get(1);
            table.row(
                    kind.title,
                    kind.baseline,
                    Table.seconds(hand.search()),
                    Table.number(hand.search() / one.search()),
                    Table.number(hand.wall() / one.wall()),
                    Table.number(one.search() / timings.get(2).search()));
        }
        return List.of(table);
    }
}
