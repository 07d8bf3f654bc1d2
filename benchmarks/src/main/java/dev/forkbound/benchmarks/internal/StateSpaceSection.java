package dev.forkbound.benchmarks.internal;

import static java.util.function.Function.identity;

import com.google.common.primitives.Ints;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.Search;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@link StateSpace} against a breadth-first search over a {@link HashSet} of the same records. */
final class StateSpaceSection implements Section {
    /** The rules that both sides use. */
    private record Rules<S>(S start, BiConsumer<S, StateSpace.Next<S>> moves, Predicate<S> goal) {}

    private record Square(int row, int column) {}

    /** Pancakes from the top down. A hand-written set needs the two methods, and the engine calls them where they are written. */
    @SuppressWarnings("ArrayRecordComponent") // Keys made from arrays are what is measured.
    private record Stack(int[] sizes) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Stack stack && Arrays.equals(sizes, stack.sizes);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(sizes);
        }
    }

    private static Rules<Square> knight(int side) {
        int[] steps = {1, 2, -1, -2, 1, -2, -1, 2, 1};
        List<String> names = IntStream.range(0, 8)
                .mapToObj(i -> steps[i] + ":" + steps[i + 1])
                .toList();
        return new Rules<>(
                new Square(0, 0),
                (at, next) -> {
                    for (int i = 0; i < 8; i++) {
                        int row = at.row + steps[i];
                        int column = at.column + steps[i + 1];
                        if (row >= 0 && row < side && column >= 0 && column < side) {
                            next.add(names.get(i), new Square(row, column));
                        }
                    }
                },
                new Square(side - 1, side - 1)::equals);
    }

    /** The goal has every pair of neighbours parted, so it lies among the farthest stacks. */
    private static <S> Rules<S> pancakes(int count, Function<int[], S> wrap, Function<S, int[]> sizes) {
        List<String> names =
                IntStream.rangeClosed(0, count).mapToObj(Integer::toString).toList();
        int[] goal =
                IntStream.range(0, count).map(i -> (2 * i + 1) % (count | 1)).toArray();
        return new Rules<>(
                wrap.apply(IntStream.range(0, count).toArray()),
                (stack, next) -> {
                    for (int top = 2; top <= count; top++) {
                        int[] flipped = sizes.apply(stack).clone();
                        Ints.reverse(flipped, 0, top);
                        next.add(names.get(top), wrap.apply(flipped));
                    }
                },
                stack -> Arrays.equals(sizes.apply(stack), goal));
    }

    private record HandSearch<S>(Rules<S> rules) implements HandWritten {
        @Override
        public long solve() {
            Set<S> seen = new HashSet<>(List.of(rules.start));
            Queue<S> queue = new ArrayDeque<>(seen);
            StateSpace.Next<S> next = new StateSpace.Next<>() {
                @Override
                public void add(String name, S state, long cost) {
                    to(state, cost);
                }

                @Override
                public void to(S state, long cost) {
                    if (seen.add(state)) {
                        queue.add(state);
                    }
                }
            };
            for (long moves = 0; ; moves++) {
                for (int left = queue.size(); left > 0; left--) {
                    S state = queue.remove();
                    if (rules.goal.test(state)) {
                        return moves;
                    }
                    rules.moves.accept(state, next);
                }
            }
        }

        @Override
        public long nodes() {
            return 0;
        }
    }

    /** One run. Arguments: the puzzle, its size, and the threads, or 0 for the hand-written search. */
    static final class Run {
        private Run() {}

        public static void main(String[] args) {
            int size = Integer.parseInt(args[1]);
            int threads = Integer.parseInt(args[2]);
            Rules<?> rules = switch (args[0]) {
                case "knight" -> knight(size);
                // A hand-written set cannot hold bare arrays.
                case "pancakes in an array" ->
                    threads > 0 ? pancakes(size, identity(), identity()) : pancakes(size, Stack::new, Stack::sizes);
                default -> pancakes(size, Stack::new, Stack::sizes);
            };
            System.out.println(run(rules, threads));
        }

        private static <S> String run(Rules<S> rules, int threads) {
            return threads == 0
                    ? HandWritten.timed(new HandSearch<>(rules))
                    : SolveResult.format(Search.of(StateSpace.from(rules.start)
                                    .moves(rules.moves)
                                    .goal(rules.goal)
                                    .cheapest())
                            .threads(threads)
                            .run());
        }
    }

    @Override
    public String name() {
        return "state-space";
    }

    @Override
    public List<Table> run(Bench bench) {
        Table table = new Table(
                "StateSpace against a hand-written breadth-first search",
                "Search time in a new JVM, median of " + bench.rounds() + ".",
                "Work",
                "By hand",
                "1 thread",
                "Times as long",
                "2 threads",
                "Times as long");
        for (List<Object> work : List.<List<Object>>of(
                List.of("knight", bench.sized(1500, 20)),
                List.of("pancakes in an array", bench.sized(10, 4)),
                List.of("pancakes with equals", bench.sized(10, 4)))) {
            IntFunction<Program> on =
                    threads -> bench.java(Run.class).with(work).with(List.of(threads));
            List<Timing> timings = Timing.race(
                    bench.rounds(), List.of(on.apply(0)::timeJson, on.apply(1)::timeJson, on.apply(2)::timeJson));
            double hand = timings.get(0).search();
            table.row(
                    work.get(0) + ": " + work.get(1),
                    Table.seconds(hand),
                    Table.seconds(timings.get(1).search()),
                    Table.atMost(2, timings.get(1).search() / hand),
                    Table.seconds(timings.get(2).search()),
                    Table.atMost(2, timings.get(2).search() / hand));
        }
        return List.of(table);
    }
}
