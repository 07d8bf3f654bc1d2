package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.math.LongMath;
import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Usage;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every way to the cheapest solution, against a plain solver on random graphs. */
class CheapestTest {
    private static final int[] THREADS = {1, 2, 16};
    private static final Strategy[] STRATEGIES = {Strategy.AUTO, Strategy.BEST_FIRST, Strategy.DEPTH_FIRST};

    private static Search search(RandomNetwork network, Random random) {
        return Search.of(network.instance())
                .strategy(STRATEGIES[random.nextInt(3)])
                .threads(THREADS[random.nextInt(3)])
                .tableMegabytes(1);
    }

    private static void assertSolved(Result result, RandomNetwork network, int seed) {
        assertThat(result.status()).as("seed %d", seed).isNotEqualTo(Result.Status.STOPPED);
        assertThat(result.answer())
                .as("seed %d", seed)
                .isEqualTo(network.cheapest())
                .isEqualTo(result.bound());
        assertThat(BruteForce.replay(network.instance(), result.moves())).isEqualTo(network.cheapest());
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, false", "16, false", "1, true", "2, true", "16, true"})
    void bestFirstFindsTheCheapestWithAnyThreadsAndMemory(int threads, boolean tinyMemory) {
        Set<List<Object>> endings = new HashSet<>();
        for (int seed = 0; seed < 100; seed++) {
            RandomNetwork network = new RandomNetwork(2 + seed % 100 * 12, seed);
            Result result = Eager.run(
                    Search.of(network.instance()).strategy(Strategy.BEST_FIRST).threads(threads), tinyMemory);

            assertSolved(result, network, seed);
            assertThat(result.statistics().workerNodes().stream().reduce(0L, Long::sum))
                    .isEqualTo(result.statistics().nodes());
            endings.add(List.of(result.strategy(), result.status()));
        }
        assertThat(endings)
                .contains(
                        List.of(Strategy.BEST_FIRST, Result.Status.SOLVED),
                        List.of(Strategy.BEST_FIRST, Result.Status.INFEASIBLE));
        if (tinyMemory) {
            assertThat(endings).contains(List.of(Strategy.DEPTH_FIRST, Result.Status.SOLVED));
        }
    }

    @Test
    void everyStrategyGivesTheFirstCheapestPath() {
        for (int seed = 0; seed < 400; seed++) {
            RandomNetwork network = new RandomNetwork(2 + seed % 100, seed);
            Result result = Eager.run(search(network, new Random(seed * 7919L)).deterministic(true), false);

            assertSolved(result, network, seed);
            assertThat(result.moves()).as("seed %d", seed).isEqualTo(network.firstCheapestPath());
        }
    }

    @Test
    void stoppedAndResumedSearchKeepsATrueBoundAndEnds(@TempDir Path folder) {
        for (int seed = 0; seed < 60; seed++) {
            RandomNetwork network = new RandomNetwork(2 + seed % 60 * 3, seed);
            Random random = new Random(seed * 7919L);
            boolean deterministic = random.nextBoolean();
            Result result;
            long before = 0;
            for (long limit = 1; ; limit += 1 + random.nextLong(limit)) {
                Search search = search(network, random)
                        .deterministic(deterministic)
                        .checkpoint(folder.resolve("seed " + seed), "");
                result = Eager.run(search.nodeLimit(limit), !deterministic && random.nextInt(4) == 0);
                if (result.status() != Result.Status.STOPPED) {
                    break;
                }
                assertThat(result.statistics().nodes()).as("seed %d", seed).isEqualTo(before += limit);
                assertThat(result.bound().orElseThrow())
                        .isLessThanOrEqualTo(network.cheapest().orElse(Long.MAX_VALUE));
            }
            assertSolved(result, network, seed);
            assertThat(!deterministic || result.moves().equals(network.firstCheapestPath()))
                    .as("seed %d", seed)
                    .isTrue();
        }
    }

    @Test
    void resumingAfterEveryFewNodesRepeatsNoWork(@TempDir Path folder) {
        Search search = Search.of(new TollField(12, 1000).instance()).threads(1);
        Result unbroken = search.run();
        Result result;
        do {
            result = search.nodeLimit(7).checkpoint(folder.resolve("saved"), "").run();
        } while (result.status() == Result.Status.STOPPED);

        assertThat(result.answer()).isEqualTo(unbroken.answer());
        assertThat(result.statistics().nodes())
                .isLessThanOrEqualTo(unbroken.statistics().nodes());
    }

    @Test
    void bestFirstMakesFewNodesForEachState() {
        TollField field = new TollField(40, 1_000_000);
        Result result = Search.of(field.instance()).threads(1).run();

        assertThat(result.answer()).hasValue(field.cheapest());
        assertThat(result.strategy()).isEqualTo(Strategy.BEST_FIRST);
        assertThat(result.statistics().nodes()).isLessThan(8 * 40 * 40);
    }

    @Test
    void deepeningWidensItsStepsWhenCostsVary() {
        TollField field = new TollField(20, 1_000_000);
        Search search =
                Search.of(field.instance()).strategy(Strategy.DEPTH_FIRST).threads(1);

        assertThat(search.run().answer()).hasValue(field.cheapest());
        assertThat(Eager.usage(search)).singleElement().matches(usage -> usage.iterations() <= 50);
    }

    @Test
    void spentMemoryHandsOverToDepthFirst() {
        TollField field = new TollField(200, 2);
        Outcome outcome = Eager.run(
                Searches.settingsOf(Search.of(field.instance()).threads(2).memoryMegabytes(1)));

        assertThat(outcome.result().answer()).hasValue(field.cheapest());
        assertThat(outcome.usage()).extracting(Usage::strategy).containsExactly("best-first", "depth-first");
        assertThat(outcome.result().warnings()).singleElement().asString().contains("memoryMegabytes", "-Xmx");
        assertThat(outcome.usage().get(0).peakBytes()).isBetween(500_000L, 1L << 20);
    }

    /** A corridor, and at its end a tree in which each move costs 1 and the last leaf at some depth is the only exit. */
    private static Instance<Tree.Node> corridorAndTree(int corridor, int depth, boolean keyed) {
        Tree tree = new Tree(3, 60);
        SearchProblem<Tree.Node> problem = new SearchProblem<>() {
            @Override
            public Tree.Node start() {
                return new Tree.Node(-corridor, 0);
            }

            @Override
            public void moves(Tree.Node node, Moves out) {
                IntStream.range(0, node.depth() < 0 ? 1 : 3).forEach(out::add);
            }

            @Override
            public Tree.Node apply(Tree.Node node, int move, Tree.Node spare) {
                return tree.apply(node, move, spare);
            }

            @Override
            public boolean isSolution(Tree.Node node) {
                return node.depth() == depth && node.number() == LongMath.pow(3, depth) - 1;
            }

            @Override
            public void key(Tree.Node node, Key out) {
                if (keyed) {
                    out.add(node.depth());
                    out.add(node.number());
                }
            }
        };
        return Instance.cheapest(problem, new Evaluator<>() {
            @Override
            public long value(Tree.Node node) {
                return node.depth() + corridor;
            }

            @Override
            public Sense sense() {
                return Sense.MINIMIZE;
            }
        });
    }

    @Test
    void widenedIterationThatExplodesIsGivenUp() {
        Result result = Search.of(corridorAndTree(300, 8, false))
                .strategy(Strategy.DEPTH_FIRST)
                .threads(1)
                .run();

        assertThat(result.answer()).hasValue(308);
        assertThat(result.statistics().nodes()).isLessThan(100 * LongMath.pow(3, 8));
    }

    @Test
    void strategyThatCannotAnswerIsRefused() {
        assertThatThrownBy(() -> Search.of(Instance.counting(new Tree(2, 2))).strategy(Strategy.BEST_FIRST))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("asks for a plain count");
    }
}
