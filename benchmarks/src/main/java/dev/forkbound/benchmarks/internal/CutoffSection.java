package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.Search;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a puzzle gains by seeing the cutoff. */
final class CutoffSection implements Section {
    /** One run on one thread. Arguments: the marks of a Golomb ruler, and whether the rules are told what is wanted. */
    static final class Run {
        private Run() {}

        public static void main(String[] args) {
            Instance<?> golomb = Puzzles.read("golomb", args[0], Map.of());
            System.out.println(SolveResult.format(Search.of(args[1].equals("true") ? golomb : blind(golomb))
                    .threads(1)
                    .run()));
        }

        private static <S> Instance<S> blind(Instance<S> instance) {
            return Instance.optimizing(new Blind<>(instance.problem()), instance.evaluator());
        }
    }

    /** Rules that are told that every move is wanted. */
    private record Blind<S>(SearchProblem<S> rules) implements SearchProblem<S> {
        @Override
        public S start() {
            return rules.start();
        }

        @Override
        public void moves(S state, Moves out) {
            rules.moves(state, new WantsAll(out));
        }

        @Override
        public S apply(S state, int move, @Nullable S spare) {
            return rules.apply(state, move, spare);
        }

        @Override
        public boolean isSolution(S state) {
            return rules.isSolution(state);
        }
    }

    private record WantsAll(Moves out) implements Moves {
        @Override
        public void add(int move) {
            out.add(move);
        }

        @Override
        public void add(int move, long bound) {
            out.add(move, bound);
        }

        @Override
        public void addDominated(int move) {
            out.addDominated(move);
        }
    }

    @Override
    public String name() {
        return "cutoff";
    }

    @Override
    public List<Table> run(Bench bench) {
        Program run = bench.java(Run.class).with(List.of(bench.sized(12, 6)));
        List<Timing> timings =
                Timing.race(1, List.of(run.with(List.of(false))::timeJson, run.with(List.of(true))::timeJson));
        double without = timings.get(0).search();
        double with = timings.get(1).search();
        return List.of(new Table(
                        "Seeing the cutoff",
                        "The Golomb example on one thread: search time, one run each.",
                        "Marks",
                        "Every move wanted",
                        "With `wants`",
                        "Times faster")
                .row(
                        bench.sized("12", "6"),
                        Table.seconds(without),
                        Table.seconds(with),
                        Table.atLeast(1.5, without / with)));
    }
}
