package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Sense;
import dev.forkbound.core.Result.Status;
import java.util.OptionalLong;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The engine against brute force, on random trees and graphs. */
class ExactnessTest {
    private static final int[] THREADS = {1, 2, 16};

    @ParameterizedTest
    @EnumSource
    void optimumEqualsBruteForceAndItsPathEarnsIt(RandomGraph.Shape shape) {
        for (int seed = 0; seed < 40; seed++) {
            Instance<?> instance = new RandomGraph(shape, seed).instance();
            OptionalLong best = new BruteForce<>(instance).best;
            for (int threads : THREADS) {
                Result result = Eager.run(Search.of(instance).threads(threads).tableMegabytes(seed % 4), seed);

                assertThat(result.answer()).as("seed %d", seed).isEqualTo(best).isEqualTo(result.bound());
                assertThat(result.status()).isEqualTo(best.isPresent() ? Status.SOLVED : Status.INFEASIBLE);
                assertThat(BruteForce.replay(instance, result.moves())).isEqualTo(best);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void withoutPruningEveryNodeIsVisitedOnce(RandomGraph.Shape shape) {
        for (int seed = 0; seed < 10; seed++) {
            Instance<?> instance = new RandomGraph(shape, seed).instance();
            BruteForce<?> expected = new BruteForce<>(instance);
            for (int threads : THREADS) {
                Result result = Eager.run(
                        Search.of(instance).pruning(false).threads(threads).tableMegabytes(1), seed);

                Statistics statistics = result.statistics();
                assertThat(result.answer()).as("seed %d", seed).isEqualTo(expected.best);
                assertThat(statistics.nodes()).isEqualTo(expected.nodes);
                assertThat(statistics.leaves()).isEqualTo(expected.leaves);
                assertThat(statistics.pruned() + statistics.duplicates()).isZero();
                assertThat(statistics.workerNodes()).hasSize(threads);
                assertThat(statistics.workerNodes().stream().reduce(0L, Long::sum))
                        .isEqualTo(expected.nodes);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void countEqualsBruteForceWhateverTheBoundsAndKeys(RandomGraph.Shape shape) {
        for (int seed = 0; seed < 10; seed++) {
            Instance<?> instance = Instance.counting(new RandomGraph(shape, seed));
            long solutions = new BruteForce<>(instance).solutions;
            for (int threads : THREADS) {
                Result result = Eager.run(
                        Search.of(instance)
                                .deterministic(seed % 2 == 0)
                                .threads(threads)
                                .tableMegabytes(1),
                        seed);

                assertThat(result.status()).isEqualTo(Status.SOLVED);
                assertThat(result.answer()).as("seed %d", seed).hasValue(solutions);
            }
        }
    }

    @Test
    void deepeningFindsTheCheapestExitOrProvesThereIsNone() {
        int infeasible = 0;
        for (int seed = 0; seed < 120; seed++) {
            RandomMaze maze = new RandomMaze(2 + seed, seed);
            infeasible += maze.cheapest().isEmpty() ? 1 : 0;
            for (int threads : THREADS) {
                Result result = Eager.run(
                        Search.of(maze.instance())
                                .strategy(Strategy.DEPTH_FIRST)
                                .threads(threads)
                                .tableMegabytes(1),
                        seed);

                assertThat(result.status()).isNotEqualTo(Status.STOPPED);
                assertThat(result.answer()).as("seed %d", seed).isEqualTo(maze.cheapest());
                assertThat(BruteForce.replay(maze.instance(), result.moves())).isEqualTo(maze.cheapest());
            }
        }
        assertThat(infeasible).isBetween(10, 110);
    }

    @Test
    void deepeningWithoutPruningFindsTheSameCost() {
        for (int seed = 0; seed < 60; seed++) {
            RandomMaze maze = new RandomMaze(12, seed);
            if (maze.cheapest().isPresent()) {
                Result result = Eager.run(
                        Search.of(maze.instance())
                                .strategy(Strategy.DEPTH_FIRST)
                                .pruning(false)
                                .deterministic(true)
                                .threads(2)
                                .tableMegabytes(1),
                        seed);

                assertThat(result.answer()).as("seed %d", seed).isEqualTo(maze.cheapest());
                assertThat(result.moves()).isEqualTo(maze.firstCheapestPath());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void deterministicPathIsTheFirstBestWhateverTheThreadsAndTable(RandomGraph.Shape shape) {
        for (int seed = 0; seed < 12; seed++) {
            Instance<?> instance = new RandomGraph(shape, seed).instance();
            BruteForce<?> expected = new BruteForce<>(instance);
            for (int threads : new int[] {1, 2, 8, 32}) {
                for (int table : new int[] {0, 1, 64}) {
                    Result result = Eager.run(
                            Search.of(instance)
                                    .pruning(seed != 0)
                                    .deterministic(true)
                                    .threads(threads)
                                    .tableMegabytes(table),
                            seed + table);

                    assertThat(result.moves())
                            .as("seed %d", seed)
                            .isEqualTo(seed == 0 ? expected.firstBestPathOfAll : expected.firstBestPath);
                    assertThat(result.answer()).isEqualTo(expected.best);
                }
            }
        }
    }

    @Test
    void deterministicDeepeningTakesTheFirstCheapestPath() {
        for (int seed = 0; seed < 60; seed++) {
            RandomMaze maze = new RandomMaze(40, seed);
            for (int threads : new int[] {1, 2, 8, 32}) {
                int table = maze.cheapest().isPresent() && threads == 2 ? 0 : threads;
                Result result = Eager.run(
                        Search.of(maze.instance())
                                .strategy(Strategy.DEPTH_FIRST)
                                .deterministic(true)
                                .threads(threads)
                                .tableMegabytes(table),
                        seed);

                assertThat(result.moves()).as("seed %d", seed).isEqualTo(maze.firstCheapestPath());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void optimumLiesBetweenAnswerAndBoundWhereverASearchStops(RandomGraph.Shape shape) {
        Random random = new Random(shape.ordinal());
        for (int seed = 0; seed < 100; seed++) {
            Instance<?> instance = new RandomGraph(shape, seed).instance();
            long limit = random.nextInt(1 << random.nextInt(9));

            Search search = Search.of(instance).deterministic(seed % 2 == 0).nodeLimit(limit);
            Result result = Eager.run(search.threads(THREADS[seed % 3]).tableMegabytes(1), seed);

            assertBrackets(instance, result, new BruteForce<>(instance).best, limit);
        }
    }

    @Test
    void cheapestCostIsNeverBelowTheBoundOfAStoppedDeepening() {
        for (int seed = 0; seed < 100; seed++) {
            RandomMaze maze = new RandomMaze(60, seed);

            Result result = Eager.run(
                    Search.of(maze.instance())
                            .strategy(Strategy.DEPTH_FIRST)
                            .nodeLimit(seed)
                            .threads(2)
                            .tableMegabytes(1),
                    seed);

            assertBrackets(maze.instance(), result, maze.cheapest(), seed);
        }
    }

    private static void assertBrackets(Instance<?> instance, Result result, OptionalLong optimum, long limit) {
        int sign = instance.evaluator().sense() == Sense.MAXIMIZE ? 1 : -1;
        if (result.status() == Status.STOPPED) {
            assertThat(result.statistics().nodes()).isEqualTo(limit);
        } else {
            assertThat(result.answer()).isEqualTo(optimum);
        }
        if (result.answer().isPresent()) {
            assertThat(BruteForce.replay(instance, result.moves())).isEqualTo(result.answer());
            assertThat(sign
                            * Long.compare(
                                    optimum.orElseThrow(), result.answer().getAsLong()))
                    .isNotNegative();
        }
        if (optimum.isPresent() && result.bound().isPresent()) {
            assertThat(sign * Long.compare(result.bound().getAsLong(), optimum.getAsLong()))
                    .isNotNegative();
        }
    }

    @ParameterizedTest
    @EnumSource
    void bestFirstFindsTheBestValueAndItsFirstPath(RandomGraph.Shape shape) {
        for (int seed = 0; seed < 30; seed++) {
            Instance<?> instance = new RandomGraph(shape, seed).instance();
            BruteForce<?> expected = new BruteForce<>(instance);
            Search search = Search.of(instance)
                    .strategy(Strategy.BEST_FIRST)
                    .threads(THREADS[seed % 3])
                    .tableMegabytes(1);

            assertThat(Eager.run(search.pruning(seed % 5 > 0), seed % 2 == 0).answer())
                    .as("seed %d", seed)
                    .isEqualTo(expected.best);
            assertThat(Eager.run(search.deterministic(true), seed % 2 == 0).moves())
                    .as("seed %d", seed)
                    .isEqualTo(expected.firstBestPath);
            assertBrackets(instance, Eager.run(search.nodeLimit(seed), false), expected.best, seed);
        }
    }
}
