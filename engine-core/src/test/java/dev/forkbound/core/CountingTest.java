package dev.forkbound.core;

import static com.google.common.base.Preconditions.checkState;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Sense;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.internal.spi.search.Outcome;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts by key, lists and limits, against brute force on random graphs. */
class CountingTest {
    private static final int[] THREADS = {1, 2, 16};

    @Test
    void countsByKeyAreExactAtAnySize() {
        int large = 0;
        for (int seed = 0; seed < 60; seed++) {
            RandomLayers graph = RandomLayers.of(1 + seed % 60 * 3, 1 + seed % 7 * 3, seed);
            Result result = Eager.run(Search.of(Instance.countingByKey(graph)).threads(THREADS[seed % 3]), false);

            assertThat(result.status()).isEqualTo(Result.Status.SOLVED);
            assertThat(result.count()).as("seed %d", seed).isEqualTo(graph.count());
            assertThat(result.answer().isPresent()).isEqualTo(graph.count().bitLength() < 64);
            large += graph.count().bitLength() > 128 ? 1 : 0;
        }
        assertThat(large).isPositive();
    }

    @Test
    void layerThatOutgrowsMemoryIsFinishedInParts() {
        Search search =
                Search.of(Instance.countingByKey(RandomLayers.of(14, 2000, 1))).threads(1);

        assertThat(Eager.run(search, true).statistics().nodes())
                .isGreaterThan(search.run().statistics().nodes());
        for (int seed = 0; seed < 12; seed++) {
            RandomLayers graph = RandomLayers.of(10 + seed % 4, 200 + seed % 12 * 150, seed);

            assertThat(Eager.run(Search.of(Instance.countingByKey(graph)).threads(THREADS[seed % 3]), true)
                            .count())
                    .as("seed %d", seed)
                    .isEqualTo(graph.count());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 16})
    void narrowLayersAreNotSplitAndKeepToTheirBudget(int threads) {
        int depth = 3000;
        Instance<?> ring = StateSpace.from(0)
                .moves((at, next) -> List.of(1, 2).forEach(step -> next.add("by " + step, (at + step) % 5)))
                .goal(at -> true)
                .maxMoves(depth)
                .count();

        Search search = Search.of(ring).threads(threads).nodeLimit(11 * depth);

        Outcome outcome = Eager.run(Eager.of(Searches.settingsOf(search.memoryMegabytes(2))));

        assertThat(outcome.result().count())
                .isEqualTo(BigInteger.TWO.pow(depth + 1).subtract(BigInteger.ONE));
        assertThat(outcome.usage().get(0).peakBytes()).isLessThanOrEqualTo(2 << 20);
        assertThatThrownBy(() -> Eager.run(search, true)).hasMessageContainingAll("do not fit", "memoryMegabytes");
    }

    @Test
    void countOfVeryLongPathsEndsAndSoDoesOneWithACycle() {
        StateSpace<Integer> line = StateSpace.from(0).goal(at -> at == 150_000).moves((at, next) -> {
            if (at < 150_000) {
                next.add("on", at + 1);
            }
        });
        StateSpace<Integer> ring = line.goal(at -> at == 5).moves((at, next) -> next.add("on", (at + 1) % 700));

        assertThat(Search.of(line.count()).run().answer()).hasValue(1);
        assertThatThrownBy(Search.of(ring.count())::run).hasMessageContainingAll("cycle", "maxMoves");
        assertThatThrownBy(Search.of(Instance.countingByKey(new FormatTwoTest.FreeLine()))::run)
                .hasMessageContaining("cycle");
        assertThat(Check.of(ring.count()).run().fault()).hasValue("endless-path");
    }

    @Test
    void countByKeyResumesWithAnyThreadsAndMemory(@TempDir Path folder) {
        for (int seed = 0; seed < 24; seed++) {
            RandomLayers graph = seed % 2 == 0 ? RandomLayers.of(110, 4, seed) : RandomLayers.of(11, 900, seed);
            Random random = new Random(seed * 7919L);
            Search search = Search.of(Instance.countingByKey(graph)).checkpoint(folder.resolve("seed " + seed), "");
            Result result;
            long limit = 0;
            do {
                limit += 1 + random.nextLong(limit + 1);
                result = Eager.run(
                        search.nodeLimit(limit).threads(THREADS[random.nextInt(3)]),
                        seed % 2 == 1 && random.nextBoolean());
                assertThat(result.count()).isLessThanOrEqualTo(graph.count());
            } while (result.status() == Result.Status.STOPPED);

            assertThat(result.count())
                    .as("seed %d", seed)
                    .isEqualTo(graph.count())
                    .isEqualTo(search.nodeLimit(0).run().count());
        }
    }

    @Test
    void eachSolutionIsListedOnceAcrossLimitsAndResumes(@TempDir Path folder) {
        for (int seed = 0; seed < 36; seed++) {
            RandomLayers graph = RandomLayers.of(1 + seed % 9, 4, seed);
            List<List<Integer>> expected = graph.paths(0, List.of(), new ArrayList<>());
            List<List<Integer>> listed = new ArrayList<>();
            boolean deterministic = seed % 2 == 0;
            Search search = Search.of(seed % 4 < 2 ? Instance.counting(graph) : Instance.countingByKey(graph))
                    .threads(THREADS[seed / 2 % 3])
                    .deterministic(deterministic)
                    .checkpoint(folder.resolve("seed " + seed), "")
                    .onSolution(solution -> listed.add(solution.moves()));
            for (int limit = 1; ; limit *= 3) {
                int wanted = Math.min(listed.size() + limit, expected.size());
                boolean reached = listed.size() + limit <= expected.size();
                Result result = Eager.run(search.solutionLimit(limit), seed);

                assertThat(listed).as("seed %d", seed).hasSize(wanted);
                assertThat(result.answer()).hasValue(wanted);
                assertThat(result.status()).isEqualTo(reached ? Result.Status.STOPPED : Result.Status.SOLVED);
                if (!reached) {
                    break;
                }
            }
            assertThat(Set.copyOf(listed)).isEqualTo(Set.copyOf(expected));
            assertThat(!deterministic || listed.equals(expected))
                    .as("seed %d", seed)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 16})
    void limitEndsAnEndlessCountExactlyAndAListComesInBatches(int threads) {
        Search endless = Search.of(Instance.counting(new Tree(2, 60))).threads(threads);
        Set<List<Integer>> listed = new HashSet<>();

        assertThat(endless.solutionLimit(100_000).run().answer()).hasValue(100_000);
        assertThatThrownBy(endless.onSolution(
                        solution -> checkState(listed.add(solution.moves()) && listed.size() < 10_000, "enough"))::run)
                .hasMessage("enough");
        assertThat(listed).hasSize(10_000);
    }

    @Test
    void countByKeyStopsAtItsLimitToo() {
        Search search = Search.of(Instance.countingByKey(RandomLayers.of(80, 4, 1)));
        Result result = search.solutionLimit(1000).run();

        assertThat(result.status()).isEqualTo(Result.Status.STOPPED);
        assertThat(result.count()).isEqualTo(1000);
        assertThat(result.bound()).isEmpty();
        assertThat(result.statistics().nodes())
                .isLessThan(search.run().statistics().nodes() / 2);
    }

    @Test
    void eachResumedRunOfACountByKeyReportsItsLimitMore(@TempDir Path folder) {
        Search search = Search.of(Instance.countingByKey(new FormatTwoTest.Lattice(7)))
                .checkpoint(folder.resolve("saved"), "")
                .solutionLimit(1000);

        assertThat(Stream.generate(search::run).limit(5).map(Result::toString))
                .containsExactly(
                        "STOPPED 1000 []", "STOPPED 2000 []", "STOPPED 3000 []", "SOLVED 3432 []", "SOLVED 3432 []");
    }

    @Test
    void countByKeyThatWasSavedBeforeItsFirstNodeCanStillBeListed(@TempDir Path folder) {
        RandomLayers graph = RandomLayers.of(5, 4, 1);
        Search search = Search.of(Instance.countingByKey(graph)).checkpoint(folder.resolve("saved"), "");
        List<List<Integer>> listed = new ArrayList<>();

        search.nodeLimit(0).run();
        search.onSolution(solution -> listed.add(solution.moves())).run();

        assertThat(listed).containsExactlyInAnyOrderElementsOf(graph.paths(0, List.of(), new ArrayList<>()));
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "DEPTH_FIRST", "BEST_FIRST", "BEAM"})
    void betterSolutionsAreListedInOrderUpToTheBest(Strategy strategy) {
        for (int seed = 0; seed < 20; seed++) {
            Instance<?> instance = RandomTrip.of(14, seed, false).instance();
            int sign = instance.evaluator().sense() == Sense.MAXIMIZE ? 1 : -1;
            List<Long> scores = new ArrayList<>();
            Search search = Search.of(instance)
                    .strategy(strategy)
                    .threads(THREADS[seed % 3])
                    .deterministic(seed % 2 == 0);
            Result result = Eager.run(
                    search.onSolution(solution -> {
                        assertThat(BruteForce.replay(instance, solution.moves()))
                                .isEqualTo(solution.value());
                        scores.add(sign * solution.value().orElseThrow());
                    }),
                    false);

            assertThat(scores).isSorted().doesNotHaveDuplicates();
            assertThat(scores.stream().mapToLong(score -> sign * score).reduce((first, last) -> last))
                    .isEqualTo(result.answer());
        }
    }

    @Test
    void checkerFindsAKeyUnderWhichCountsDiffer() {
        RandomLayers graph = RandomLayers.of(8, 6, 1);

        Check.of(Instance.countingByKey(graph)).budget(20_000).run().assertPassed();
        assertThat(Check.of(Instance.countingByKey(new RandomLayers(graph.targets(), 2)))
                        .run()
                        .toString())
                .contains("[key]", "would be merged with it");
    }
}
