package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ticker;
import com.google.common.math.BigIntegerMath;
import com.google.common.primitives.Bytes;
import dev.forkbound.api.Instance;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Thresholds;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveTest {
    @Test
    void goalWithoutOrderIsMetByASetThatHasOne() {
        for (Supplier<Set<Integer>> empty : List.<Supplier<Set<Integer>>>of(
                TreeSet::new, LinkedHashSet::new, () -> new TreeSet<>(Collections.reverseOrder()))) {
            StateSpace<Set<Integer>> space = StateSpace.from(empty.get()).moves((at, next) -> {
                for (int item = 0; item < 3; item++) {
                    Set<Integer> more = empty.get();
                    more.addAll(at);
                    more.add(item);
                    next.to(more);
                }
            });

            assertThat(Solve.cheapest(space.goalState(Set.of(0, 1, 2)))
                            .orElseThrow()
                            .total())
                    .isEqualTo(3);
            assertThat(Solve.cheapest(space.goalState(Set.of(0, 1, 2)), search -> search.deterministic(true)))
                    .isPresent();
            assertThat(Solve.cheapest(StateSpace.from(Solve.cheapest(space.goalState(Set.of(0, 1)))
                                    .orElseThrow()
                                    .end())
                            .moves((at, next) -> {})
                            .goalState(Set.of(0, 1))
                            .reversible()))
                    .isPresent();
        }
    }

    @Test
    void orderOfAGoalCountsIfTheStatesHaveOneToo() {
        StateSpace<Set<Integer>> space = StateSpace.<Set<Integer>>from(new LinkedHashSet<>(List.of(1, 2)))
                .moves((at, next) -> {});

        assertThat(Solve.cheapest(space.goalState(new LinkedHashSet<>(List.of(2, 1)))))
                .isEmpty();
        assertThat(Solve.cheapest(space.goalState(new LinkedHashSet<>(List.of(1, 2)))))
                .isPresent();
    }

    @Test
    void bestTotalOfAHugeGraphStopsAtItsTargetAndHasAnAnswerAtItsTimeLimit() {
        Instance<?> huge = StateSpace.from(1L)
                .maxMoves(60)
                .moves((at, next) -> {
                    next.to(2 * at, 0);
                    next.to(2 * at + 1, 1);
                })
                .best();
        // Each reading of this clock takes a millisecond.
        AtomicLong clock = new AtomicLong();
        Settings limited = Searches.settingsOf(Search.of(huge).timeLimit(Duration.ofSeconds(1)))
                .with(next -> next.ticker = new Ticker() {
                    @Override
                    public long read() {
                        return clock.addAndGet(1_000_000);
                    }
                });

        assertThat(Search.of(huge).target(5).nodeLimit(100_000).run().answer().orElseThrow())
                .isGreaterThanOrEqualTo(5);
        assertThat(Eager.run(limited).result().answer()).isPresent();
    }

    @Test
    void knownSolutionCutsTheGraph() {
        StateSpace<Integer> space = StateSpace.from(0).goalState(-1).moves((at, next) -> {
            next.add("on", at + 1, 9);
            next.add("out", -1, 5);
        });

        Result result = Search.of(space.cheapest()).startWith(List.of("out")).run();

        assertThat(result.answer()).hasValue(5);
        assertThat(result.status()).isEqualTo(Result.Status.SOLVED);
        assertThat(result.statistics().pruned()).isEqualTo(2);
    }

    private record Cell(int row, int column) {}

    private static StateSpace<Integer> stairs(int top) {
        return StateSpace.from(0).goalState(top).moves((at, next) -> {
            for (int step = 1; step <= 2 && at + step <= top; step++) {
                next.to(at + step);
            }
        });
    }

    private static StateSpace<Integer> line() {
        return StateSpace.from(0).moves((at, next) -> {
            next.add("up", at + 1);
            next.add("down", at - 1);
        });
    }

    private static StateSpace<Cell> lattice(int side) {
        return StateSpace.from(new Cell(0, 0)).goalState(new Cell(side, side)).moves((at, next) -> {
            next.to(new Cell(at.row + 1, at.column), at.row < side ? 1 : Long.MAX_VALUE);
            next.to(new Cell(at.row, at.column + 1), at.column < side ? 1 : Long.MAX_VALUE);
        });
    }

    @Test
    void smallSearchesRunOnTheCallersThread() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        StateSpace<Integer> space = stairs(500).parallel().goal(at -> {
            threads.add(Thread.currentThread());
            return at == 500;
        });

        assertThat(Solve.cheapest(space).orElseThrow().total()).isEqualTo(250);
        assertThat(Solve.best(space).orElseThrow().total()).isEqualTo(500);
        assertThat(Solve.count(space).bitLength()).isEqualTo(347);
        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Test
    void largeSearchKeepsToOneThreadUnlessItMayUseMore() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        StateSpace<Cell> space = lattice(400).estimate(at -> {
            threads.add(Thread.currentThread());
            return 0;
        });

        assertThat(Solve.cheapest(space).orElseThrow().total()).isEqualTo(800);
        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Test
    void millionStairsAreCountedInTwoNodesEach() {
        long modulus = 1_000_000_007;
        long[] ways = {1, 1};
        for (int stair = 2; stair <= 1_000_000; stair++) {
            ways[stair % 2] = (ways[0] + ways[1]) % modulus;
        }

        Result result = Search.of(stairs(1_000_000).modulo(modulus).count()).run();

        assertThat(result.answer()).hasValue(ways[0]);
        assertThat(result.statistics().nodes())
                .isBetween(2_000_000L, 2_000_000L + 3 * Thresholds.DEFAULT.shardedNodes());
    }

    @Test
    void longCountsAreLetGoOnceUsed() {
        Result result = Search.of(stairs(40_000).count()).memoryMegabytes(8).run();

        assertThat(result.count().bitLength()).isEqualTo(27_770);
        assertThat(result.statistics().nodes()).isBetween(80_000L, 80_000L + 3 * Thresholds.DEFAULT.shardedNodes());
    }

    @Test
    void countThatOutgrowsTheGraphGoesOnByDepth() {
        Result result = Search.of(lattice(200).count()).memoryMegabytes(1).run();

        assertThat(result.count()).isEqualTo(BigIntegerMath.binomial(400, 200));
        assertThat(result.strategy()).isEqualTo(Strategy.BREADTH_FIRST);
    }

    @Test
    void latticesCheapestPathsAreCountedAndStreamedWithoutListingThem() {
        Routes<Cell> routes = Solve.allCheapest(lattice(200)).orElseThrow();

        assertThat(routes.count()).isEqualTo(BigIntegerMath.binomial(400, 200));
        assertThat(routes.states()).hasSize(201 * 201);
        assertThat(routes.stream().limit(3).map(Route::end))
                .containsOnly(new Cell(200, 200))
                .hasSize(3);
    }

    @Test
    void elevenPancakesAreSortedFromBothEnds() {
        byte[] sorted = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
        StateSpace<byte[]> space = StateSpace.from(new byte[] {1, 3, 5, 7, 9, 0, 2, 10, 4, 8, 6})
                .goalState(sorted)
                .moves((stack, next) -> {
                    for (int top = 2; top <= stack.length; top++) {
                        byte[] flipped = stack.clone();
                        Bytes.reverse(flipped, 0, top);
                        next.to(flipped);
                    }
                });
        ToLongFunction<byte[]> gaps = stack -> IntStream.range(0, 11)
                .filter(i -> Math.abs(stack[i] - (i < 10 ? stack[i + 1] : 11)) != 1)
                .count();

        Route<byte[]> route = Solve.cheapest(space.reversible(), search -> search.nodeLimit(3_000_000))
                .orElseThrow();

        assertThat(route.end()).isEqualTo(sorted);
        assertThat(route.total())
                .isEqualTo(Solve.cheapest(space.estimate(gaps)).orElseThrow().total());
        assertThat(Solve.cheapest(space.estimate(gaps).reversible(), search -> search.nodeLimit(20_000)))
                .isPresent();
    }

    @Test
    void cycleIsShownAtOnceEvenInAnEndlessSpace() {
        for (Runnable question : List.<Runnable>of(() -> Solve.count(line().goalState(3)), () -> Solve.best(line()))) {
            assertThatThrownBy(question::run)
                    .isInstanceOf(PuzzleException.class)
                    .hasMessageContainingAll("cycle", "up,down leads from 0 back to it", "maxMoves");
        }
        assertThat(Solve.count(line().goalState(1).maxMoves(3))).isEqualTo(4);
    }

    @Test
    void falseReversibleIsAnError() {
        StateSpace<Integer> dearerUphill = line().goalState(5).moves((at, next) -> {
            next.to(at + 1, 2);
            next.to(at - 1, 1);
        });
        StateSpace<Integer> stopsAtTheGoal = line().goalState(5)
                .moves((at, next) ->
                        List.of(at - 1, at + 1).subList(0, at == 5 ? 0 : 2).forEach(next::to));

        for (StateSpace<Integer> space : List.of(stairs(9), dearerUphill, stopsAtTheGoal)) {
            assertThatThrownBy(() -> Solve.cheapest(space.reversible()))
                    .isInstanceOf(PuzzleException.class)
                    .hasMessageContaining("reversible()");
        }
    }

    @Test
    void goalThatIsCutOffEndsASearchFromBothEnds() {
        StateSpace<Integer> space = StateSpace.from(0)
                .goalState(-1)
                .reversible()
                .moves((at, next) -> {
                    next.to(at + 1, at < 0 ? Long.MAX_VALUE : 1);
                    next.to(at - 1, at <= 0 ? Long.MAX_VALUE : 1);
                });

        assertThat(Solve.cheapest(space)).isEmpty();
    }

    @Test
    void settingForAnotherQuestionIsRefused() {
        StateSpace<Integer> space = stairs(3);
        Map<String, List<Runnable>> mistakes = Map.of(
                "maxCost", List.of(() -> Solve.count(space.maxCost(3)), () -> Solve.best(space.maxCost(3))),
                "modulo",
                        List.of(
                                () -> Solve.cheapest(space.modulo(3)),
                                () -> Solve.explore(space.modulo(3)),
                                () -> Solve.best(space.modulo(3))),
                "gainAtMost",
                        List.of(
                                () -> Solve.allCheapest(space.gainAtMost(at -> 3)),
                                () -> Solve.count(space.gainAtMost(at -> 3))),
                "estimate", List.of(() -> Solve.best(space.estimate(at -> 0))),
                "goal", List.of(() -> Solve.cheapest(line())));

        mistakes.forEach((setting, calls) -> calls.forEach(call -> assertThatThrownBy(call::run)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining(setting)));
    }

    @Test
    void stopIsNeverTakenForAnAnswer() {
        UnaryOperator<Search> brief = search -> search.nodeLimit(50);
        StateSpace<Integer> space = stairs(1000);

        for (Runnable question : List.<Runnable>of(
                () -> Solve.cheapest(space, brief),
                () -> Solve.allCheapest(space, brief),
                () -> Solve.explore(space, brief),
                () -> Solve.count(space, brief),
                () -> Solve.best(space, brief))) {
            assertThatThrownBy(question::run).isInstanceOfSatisfying(SearchStoppedException.class, stop -> {
                assertThat(stop.result().status()).isEqualTo(Result.Status.STOPPED);
                assertThat(stop.result().statistics().nodes()).isEqualTo(50);
            });
        }
    }

    @Test
    void interruptStopsTheCallersThreadAndStaysSet() {
        StateSpace<Integer> space = line().goal(at -> {
            if (at == 100) {
                Thread.currentThread().interrupt();
            }
            return false;
        });

        assertThatThrownBy(() -> Solve.cheapest(space)).isInstanceOf(SearchStoppedException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void graphThatOutgrowsItsMemoryIsAnErrorThatNamesTheCure() {
        assertThatThrownBy(() -> Solve.explore(line(), search -> search.memoryMegabytes(1)))
                .isInstanceOf(PuzzleException.class)
                .hasMessageContainingAll("memory", "-Xmx", "maxCost");
        assertThatThrownBy(() -> Solve.count(
                        line().goalState(3).moves((at, next) -> next.to(at + 1)), search -> search.memoryMegabytes(20)))
                .isInstanceOf(PuzzleException.class)
                .hasMessageContainingAll("memory", "limit the number of moves");
    }

    @Test
    void instancesPathBeginsWithThePlaceOfItsStart() {
        StateSpace<Integer> space =
                StateSpace.fromAny(List.of(1, 1, 7)).goalState(9).maxMoves(2).moves((at, next) -> next.to(at + 1));

        Result result = Search.of(space.cheapest()).run();

        assertThat(result.path()).containsExactly("#2", "#0", "#0");
        assertThat(space.states(result.moves())).containsExactly(7, 8, 9);
        assertThat(Solve.cheapest(space).orElseThrow())
                .extracting(Route::total, Route::states, Route::moves)
                .containsExactly(2L, List.of(7, 8, 9), List.of("#0", "#0"));
    }

    @Test
    void overflowIsAnErrorOnlyWhereItMatters() {
        long half = Long.MAX_VALUE / 2 + 1;
        StateSpace<Integer> dear = StateSpace.from(0).moves((at, next) -> next.to(Math.min(2, at + 1), half));
        StateSpace<Integer> bypassed = StateSpace.from(0).moves((at, next) -> {
            next.to(Math.min(2, at + 1), half);
            next.to(2, half + 5);
        });

        assertThat(Solve.explore(bypassed).costs()).isEqualTo(Map.of(0, 0L, 1, half, 2, half + 5));
        assertThatThrownBy(() -> Solve.explore(dear)).hasMessageContaining("overflows");
        assertThatThrownBy(() -> Solve.allCheapest(dear.goalState(2))).hasMessageContaining("overflows");
        assertThatThrownBy(() -> Solve.best(dear.maxMoves(2))).hasMessageContaining("overflows");
    }

    @Test
    void overflowOfABestTotalIsAnErrorWhateverTheBoundAndTheStrategy() {
        long large = Long.MAX_VALUE / 3 * 2;
        StateSpace<Integer> space = StateSpace.from(0).moves((at, next) -> {
            next.to(1, at == 0 ? Long.MAX_VALUE : Long.MIN_VALUE);
            next.to(at + 2, at == 0 || at == 2 ? large : Long.MIN_VALUE);
        });

        for (Strategy strategy : List.of(Strategy.AUTO, Strategy.DEPTH_FIRST, Strategy.BEST_FIRST, Strategy.BEAM)) {
            for (StateSpace<Integer> asked : List.of(space, space.gainAtMost(at -> at == 1 ? 0 : Long.MAX_VALUE))) {
                assertThatThrownBy(() -> Solve.best(asked, search -> search.strategy(strategy)))
                        .hasMessageContaining("overflows");
                assertThat(Solve.best(
                                        asked.maxMoves(1),
                                        search -> search.strategy(strategy).deterministic(true))
                                .map(Route::total))
                        .hasValue(Long.MAX_VALUE);
            }
        }
    }

    @Test
    void stoppedCountGivesNoRemainder() {
        Result result =
                Search.of(stairs(100).modulo(1000).count()).solutionLimit(1234).run();

        assertThat(result.status()).isEqualTo(Result.Status.STOPPED);
        assertThat(result.answer()).isEmpty();
        assertThat(result.count()).isZero();
    }

    @Test
    void stateThatIsChangedLateFailsEveryQuestion() {
        int[] scratch = new int[1];
        StateSpace<int[]> space = StateSpace.from(new int[1])
                .goalState(new int[] {4})
                .maxMoves(5)
                .moves((at, next) -> {
                    for (int step = 1, from = at[0]; step <= 2; step++) {
                        scratch[0] = from + step;
                        next.to(scratch);
                    }
                });

        for (Consumer<StateSpace<int[]>> question : List.<Consumer<StateSpace<int[]>>>of(
                Solve::cheapest,
                Solve::allCheapest,
                Solve::explore,
                Solve::count,
                Solve::best,
                each -> Solve.cheapest(each.maxMoves(Integer.MAX_VALUE).reversible()))) {
            assertThatThrownBy(() -> question.accept(space))
                    .isInstanceOf(PuzzleException.class)
                    .hasMessageContaining("changed");
        }
    }

    @Test
    void checkpointKnowsItsModulus(@TempDir Path folder) {
        Path file = folder.resolve("saved");

        assertThat(Solve.count(stairs(10).modulo(7), search -> search.checkpoint(file, "1")))
                .isEqualTo(89 % 7);
        assertThatThrownBy(() -> Solve.count(stairs(10).modulo(8), search -> search.checkpoint(file, "1")))
                .hasMessageContaining("modulus");
    }
}
