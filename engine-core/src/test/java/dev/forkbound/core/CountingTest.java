package dev.forkbound.core;

import static com.google.common.base.Preconditions.checkState;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts by key, lists and limits, against brute force on random graphs. */
class CountingTest {
    private static final int[] THREADS = {1, 2, 16};

    /** {@code -Dforkbound.soak=N} tries N times as many graphs. */
    private static final int SOAK = Integer.getInteger("forkbound.soak", 1);

    /** An acyclic graph in layers that moves can skip. Some solutions have moves, and some states have no key. */
    private record Graph(int[][] targets, int keyModulus) implements SearchProblem<Integer> {
        static Graph of(int layers, int width, long seed) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            int[][] targets = new int[layers * width][];
            for (int node = 0; node < targets.length; node++) {
                int next = (node / width + 1) * width;
                targets[node] = next == targets.length
                        ? new int[0]
                        : random.ints(
                                        1 + random.nextInt(4),
                                        next,
                                        Math.min(targets.length, next + width + width / 4 + 1))
                                .toArray();
            }
            return new Graph(targets, Integer.MAX_VALUE);
        }

        BigInteger count() {
            BigInteger[] below = new BigInteger[targets.length];
            for (int node = targets.length - 1; node >= 0; node--) {
                below[node] = Arrays.stream(targets[node])
                        .mapToObj(to -> below[to])
                        .reduce(isSolution(node) ? BigInteger.ONE : BigInteger.ZERO, BigInteger::add);
            }
            return below[0];
        }

        List<List<Integer>> paths(int node, List<Integer> path, List<List<Integer>> found) {
            if (isSolution(node)) {
                found.add(path);
            }
            for (int move = 0; move < targets[node].length; move++) {
                paths(
                        targets[node][move],
                        Stream.concat(path.stream(), Stream.of(move)).toList(),
                        found);
            }
            return found;
        }

        @Override
        public Integer start() {
            return 0;
        }

        @Override
        public void moves(Integer node, Moves out) {
            for (int move = 0; move < targets[node].length; move++) {
                if (move == 1) {
                    out.addDominated(move);
                } else {
                    out.add(move, 0);
                }
            }
        }

        @Override
        public Integer apply(Integer node, int move, Integer spare) {
            return targets[node][move];
        }

        @Override
        public boolean isSolution(Integer node) {
            return node % 3 == 0;
        }

        @Override
        public void key(Integer node, Key out) {
            if (node % 13 != 5) {
                out.add(node % keyModulus / 2);
                out.lessIsBetter(node % keyModulus % 2);
            }
        }
    }

    @Test
    void countsByKeyAreExactAtAnySize() {
        int large = 0;
        for (int seed = 0; seed < 60 * SOAK; seed++) {
            Graph graph = Graph.of(1 + seed % 60 * 3, 1 + seed % 7 * 3, seed);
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
        Search search = Search.of(Instance.countingByKey(Graph.of(14, 2000, 1))).threads(1);

        assertThat(Eager.run(search, true).statistics().nodes())
                .isGreaterThan(search.run().statistics().nodes());
        for (int seed = 0; seed < 12 * SOAK; seed++) {
            Graph graph = Graph.of(10 + seed % 4, 200 + seed % 12 * 150, seed);

            assertThat(Eager.run(Search.of(Instance.countingByKey(graph)).threads(THREADS[seed % 3]), true)
                            .count())
                    .as("seed %d", seed)
                    .isEqualTo(graph.count());
        }
    }

    @Test
    void countByKeyResumesWithAnyThreadsAndMemory(@TempDir Path folder) {
        for (int seed = 0; seed < 24 * SOAK; seed++) {
            Graph graph = seed % 2 == 0 ? Graph.of(110, 4, seed) : Graph.of(11, 900, seed);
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
        for (int seed = 0; seed < 36 * SOAK; seed++) {
            Graph graph = Graph.of(1 + seed % 9, 4, seed);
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
        Result result = Search.of(Instance.countingByKey(Graph.of(80, 4, 1)))
                .solutionLimit(1000)
                .run();

        assertThat(result.status()).isEqualTo(Result.Status.STOPPED);
        assertThat(result.count()).isEqualTo(1000);
        assertThat(result.bound()).isEmpty();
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
        Graph graph = Graph.of(8, 6, 1);

        Check.of(Instance.countingByKey(graph)).budget(20_000).run().assertPassed();
        assertThat(Check.of(Instance.countingByKey(new Graph(graph.targets, 2)))
                        .run()
                        .toString())
                .contains("[key]", "would be merged with it");
    }
}
