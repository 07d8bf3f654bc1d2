package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.StateSpace;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The short way to write a puzzle, against plain solvers on random graphs. */
class StateSpaceTest {
    private static final long FAR = Long.MAX_VALUE / 4;

    /** Its array is new each time, so only a key from its contents can merge two. */
    private record At(int[] node) {}

    /** The costs of the edges, or -1. */
    private static long[][] graph(int nodes, Random random) {
        long[][] costs = new long[nodes][];
        Arrays.setAll(
                costs,
                from -> random.longs(nodes, 0, 6)
                        .map(cost -> random.nextInt(nodes) < 3 ? cost : -1)
                        .toArray());
        return costs;
    }

    private static StateSpace<At> space(long[][] costs) {
        return StateSpace.from(new At(new int[] {0}))
                .moves((at, next) -> IntStream.range(0, costs.length)
                        .filter(to -> costs[at.node[0]][to] >= 0)
                        .forEach(to -> next.add("to " + to, new At(new int[] {to}), costs[at.node[0]][to])))
                .goal(at -> at.node[0] == costs.length - 1);
    }

    @Test
    void cheapestPathsAndCountsWithinSoManyMovesAreThoseOfDynamicProgramming() {
        for (int seed = 0; seed < 80; seed++) {
            Random random = new Random(seed * 7919L);
            long[][] costs = graph(2 + seed % 20, random);
            int last = costs.length - 1;
            int moves = random.nextInt(8);
            long[] cheapest = new long[costs.length];
            long[] paths = new long[costs.length];
            Arrays.fill(cheapest, 1, costs.length, FAR);
            paths[0] = 1;
            long count = 0;
            for (int step = 0; step < moves; step++) {
                long[] before = cheapest.clone();
                long[] ways = paths.clone();
                Arrays.fill(paths, 0);
                for (int edge = 0; edge < costs.length * costs.length; edge++) {
                    int from = edge / costs.length;
                    int to = edge % costs.length;
                    if (costs[from][to] >= 0) {
                        cheapest[to] = Math.min(cheapest[to], before[from] + costs[from][to]);
                        paths[to] += ways[from];
                    }
                }
                count += paths[last];
            }
            StateSpace<At> space = space(costs).maxMoves(moves);
            int threads = List.of(1, 2, 16).get(seed % 3);

            assertThat(Eager.run(Search.of(space.cheapest()).threads(threads), seed % 2 == 0)
                            .answer()
                            .orElse(FAR))
                    .as("seed %d", seed)
                    .isEqualTo(cheapest[last]);
            assertThat(Eager.run(Search.of(space.count()).threads(threads), false)
                            .answer())
                    .hasValue(count);
        }
    }

    @Test
    void withNoLimitOnMovesEachStateIsExpandedOnceWhateverTheCosts() {
        int side = 60;
        long[] tolls = new Random(1).longs(side * side, 1, 1000).toArray();
        StateSpace<Integer> field = StateSpace.from(0)
                .goal(at -> at == tolls.length - 1)
                .moves((at, next) -> {
                    for (int step : new int[] {1, side, side + 1, -1, -side}) {
                        if (at + step >= 0
                                && at + step < tolls.length
                                && Math.abs((at + step) % side - at % side) <= 1) {
                            next.add("by " + step, at + step, tolls[at + step] * (step > side ? 3 : 1));
                        }
                    }
                });
        Result free = Search.of(field.cheapest()).threads(1).run();
        Result limited =
                Search.of(field.maxMoves(tolls.length).cheapest()).threads(1).run();

        assertThat(free.answer()).isEqualTo(limited.answer());
        assertThat(free.statistics().nodes()).isLessThanOrEqualTo(5 * tolls.length);
        assertThat(limited.statistics().nodes()).isGreaterThan(5 * tolls.length);
    }

    @Test
    void movesThatChangeTheirStateAreRefused() {
        StateSpace<int[][]> shallow = StateSpace.from(new int[][] {{0}})
                .goal(at -> at[0][0] == 5)
                .moves((at, next) -> {
                    int[][] copy = at.clone();
                    copy[0][0]++;
                    next.add("up", copy);
                });

        assertThatThrownBy(Search.of(shallow.cheapest())::run)
                .hasMessageContaining("changed the state that it was given");
    }

    /** Two roads from 0 to the goal at 2, each of two moves. */
    private static StateSpace<Integer> roads(long first, long second, long otherFirst, long otherSecond) {
        return StateSpace.from(0).goal(at -> at == 2).moves((at, next) -> {
            if (at == 0) {
                next.add("a", 1, first);
                next.add("b", 3, otherFirst);
            } else if (at != 2) {
                next.add("on", 2, at == 1 ? second : otherSecond);
            }
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "DEPTH_FIRST"})
    void costThatIsOutOfReachMattersOnlyIfNothingIsCheaper(Strategy strategy) {
        long most = Long.MAX_VALUE;
        Function<StateSpace<Integer>, Result> solve =
                space -> Search.of(space.cheapest()).strategy(strategy).run();

        assertThat(solve.apply(roads(most, 0, 1, 1)).moves()).containsExactly(1, 0);
        assertThat(solve.apply(roads(1, most, most, 1)).status()).isEqualTo(Result.Status.INFEASIBLE);
        assertThat(solve.apply(roads(1, most - 1, 1, most - 2)).answer()).hasValue(most - 1);
        assertThatThrownBy(() -> solve.apply(roads(1, most - 1, most, 1))).hasMessageContaining("overflows");
        assertThat(Search.of(roads(most, 0, most - 1, most - 1).count()).run().answer())
                .hasValue(1);
    }

    @Test
    void overflowIsRememberedByACheckpoint(@TempDir Path folder) {
        for (int run = 0; run < 2; run++) {
            Search search =
                    Search.of(roads(1, Long.MAX_VALUE - 1, Long.MAX_VALUE, 1).cheapest());
            assertThatThrownBy(search.checkpoint(folder.resolve("saved"), "")::run)
                    .hasMessageContaining("overflows");
        }
    }

    @Test
    void oneThreadIsUsedUnlessTheSpaceOrTheUserSaysOtherwise() {
        StateSpace<Integer> space = roads(1, 1, 1, 1);

        assertThat(Search.of(space.cheapest()).run().statistics().workerNodes()).hasSize(1);
        assertThat(Search.of(space.cheapest()).threads(3).run().statistics().workerNodes())
                .hasSize(3);
        assertThat(Search.of(space.parallel().cheapest()).run().statistics().workerNodes())
                .hasSize(Runtime.getRuntime().availableProcessors());
    }

    @Test
    void checkerUsesASecondThreadOnlyOnAParallelSpace() {
        Set<Thread> callers = ConcurrentHashMap.newKeySet();
        StateSpace<Integer> space = roads(1, 1, 1, 1).estimate(at -> {
            callers.add(Thread.currentThread());
            return 0;
        });

        Check.of(space.cheapest()).run().assertPassed();
        assertThat(callers).hasSize(1);
        Check.of(space.parallel().cheapest()).run().assertPassed();
        assertThat(callers).hasSize(2);
    }

    @Test
    void recordsThatHoldArraysMergeAndPassTheChecker() {
        long[][] costs = graph(40, new Random(3));
        Result result =
                Search.of(space(costs).goal(at -> false).cheapest()).threads(1).run();

        assertThat(result.status()).isEqualTo(Result.Status.INFEASIBLE);
        assertThat(result.statistics().nodes()).isLessThan(40 * 20);
        Check.of(space(costs).cheapest()).budget(30_000).run().assertPassed();
        Check.of(space(costs).maxMoves(5).count()).budget(30_000).run().assertPassed();
    }

    @Test
    void statesAlongThePathAreGivenAsTheyWereWritten() {
        StateSpace<Integer> space = StateSpace.from(1)
                .moves((n, next) -> {
                    next.add("double", 2 * n);
                    next.add("less", n - 1);
                })
                .goal(n -> n == 7);
        Result result = Search.of(space.cheapest()).run();

        assertThat(result.path()).containsExactly("double", "double", "double", "less");
        assertThat(space.states(result.moves())).containsExactly(1, 2, 4, 8, 7);
        assertThatThrownBy(() -> space.states(List.of(0, 5))).hasMessageContaining("move 2 of the path");
    }

    @Test
    void estimateSavesNodesAndOneThatIsTooHighIsFound() {
        StateSpace<Integer> line = StateSpace.from(0)
                .moves((n, next) -> List.of(-1, 1).forEach(step -> next.add("by " + step, n + step)))
                .goal(n -> n == 9);
        Result led = Search.of(line.estimate(n -> n < 0 ? Long.MAX_VALUE : Math.abs(9 - n))
                        .cheapest())
                .run();

        assertThat(led.answer()).hasValue(9);
        assertThat(led.statistics().nodes())
                .isLessThan(Search.of(line.cheapest()).run().statistics().nodes());
        assertThat(Check.of(line.estimate(n -> 2L * Math.abs(9 - n)).cheapest())
                        .run()
                        .toString())
                .contains("[state-bound]", "Lower the estimate");
    }

    @Test
    void typeOfOnesOwnIsRefusedUnlessItHasAKey() {
        StateSpace<StringBuilder> space = StateSpace.from(new StringBuilder())
                .moves((text, next) -> next.add("a", new StringBuilder(text).append('a')))
                .goal(text -> text.length() == 3);

        assertThatThrownBy(space::cheapest).hasMessageContaining("StateSpace.key");
        assertThat(Search.of(space.key(StringBuilder::toString).cheapest())
                        .run()
                        .answer())
                .hasValue(3);
        assertThatThrownBy(StateSpace.from(1)::count).hasMessageContaining("no moves");
    }
}
