package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Sense;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Usage;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every way to the best value, against brute force on random problems with 0 to 4 resources. */
class BestValueTest {
    private static final int[] THREADS = {1, 2, 16};
    private static final List<Strategy> STRATEGIES =
            List.of(Strategy.AUTO, Strategy.DEPTH_FIRST, Strategy.BEST_FIRST, Strategy.BEAM);

    private static Instance<?> problem(int seed) {
        return seed % 4 == 3
                ? new RandomGraph(RandomGraph.Shape.values()[seed / 4 % RandomGraph.Shape.values().length], seed)
                        .instance()
                : RandomTrip.of(3 + seed % 17, seed, false).instance();
    }

    @Test
    void everyStrategyFindsTheBestValueAndItsFirstPath() {
        for (int seed = 0; seed < 120; seed++) {
            Instance<?> instance = problem(seed);
            BruteForce<?> expected = new BruteForce<>(instance);
            Random random = new Random(seed * 7919L);
            for (Strategy strategy : STRATEGIES) {
                boolean deterministic = random.nextBoolean();
                Search search = Search.of(instance)
                        .strategy(strategy)
                        .threads(THREADS[random.nextInt(3)])
                        .tableMegabytes(1);
                Result result = Eager.run(search.deterministic(deterministic), random.nextInt(3) == 0);

                assertThat(result.status()).isNotEqualTo(Result.Status.STOPPED);
                assertThat(result.answer()).as("seed %d, %s", seed, strategy).isEqualTo(expected.best);
                assertThat(BruteForce.replay(instance, result.moves())).isEqualTo(expected.best);
                assertThat(!deterministic || result.moves().equals(expected.firstBestPath))
                        .as("seed %d, %s", seed, strategy)
                        .isTrue();
            }
        }
    }

    @Test
    void everyStopHasATrueBoundAndResumesUnderAnyStrategy(@TempDir Path folder) {
        for (int seed = 0; seed < 60; seed++) {
            Instance<?> instance = problem(seed);
            BruteForce<?> expected = new BruteForce<>(instance);
            Random random = new Random(seed * 7919L);
            Strategy strategy = STRATEGIES.get(random.nextInt(4));
            Result result;
            for (long limit = 1; ; limit += 1 + random.nextLong(limit)) {
                strategy = random.nextInt(5) == 0 ? STRATEGIES.get(random.nextInt(4)) : strategy;
                Search search = Search.of(instance)
                        .strategy(strategy)
                        .threads(THREADS[random.nextInt(3)])
                        .deterministic(true);
                result = Eager.run(
                        search.nodeLimit(limit).checkpoint(folder.resolve("seed " + seed), ""), random.nextInt(6) == 0);
                if (result.status() != Result.Status.STOPPED) {
                    break;
                }
                if (expected.best.isPresent() && result.bound().isPresent()) {
                    int order = Long.compare(result.bound().getAsLong(), expected.best.getAsLong());
                    assertThat(instance.evaluator().sense() == Sense.MAXIMIZE ? order : -order)
                            .as("seed %d", seed)
                            .isNotNegative();
                }
            }
            assertThat(result.answer()).as("seed %d", seed).isEqualTo(expected.best);
            assertThat(result.moves()).as("seed %d", seed).isEqualTo(expected.firstBestPath);
        }
    }

    @Test
    void bestFirstTakesOverASearchThatWasSavedUnderAnotherStrategy(@TempDir Path folder) {
        Search search = Search.of(RandomTrip.of(14, 2, false).instance()).checkpoint(folder.resolve("saved"), "");
        search.nodeLimit(5).run();

        assertThat(search.strategy(Strategy.BEST_FIRST).run().strategy()).isEqualTo(Strategy.BEST_FIRST);
    }

    @Test
    void beamResumedAfterEveryFewNodesEnds(@TempDir Path folder) {
        Instance<?> instance = RandomTrip.of(14, 2, false).instance();
        Search search =
                Search.of(instance).strategy(Strategy.BEAM).nodeLimit(9).checkpoint(folder.resolve("saved"), "");
        Result result;
        do {
            result = search.run();
        } while (result.status() == Result.Status.STOPPED);

        assertThat(result.answer()).isEqualTo(new BruteForce<>(instance).best);
        assertThat(result.strategy()).isEqualTo(Strategy.BEAM);
    }

    @Test
    void resourcesKeepTheWorkPolynomialAndDepthFirstTakesOverFromABeamThatDoesNotFit() {
        Search search = Search.of(RandomTrip.of(120, 1, false).instance()).threads(1);
        Result beam = search.strategy(Strategy.BEAM).run();
        Outcome cramped =
                Eager.run(Searches.settingsOf(search.strategy(Strategy.BEAM).nodeLimit(20_000))
                        .with(next -> next.memoryBytes = Eager.TINY_BYTES));

        // There are over 2^40 paths.
        assertThat(beam.statistics().nodes()).isLessThan(1_000_000);
        assertThat(Eager.usage(search.strategy(Strategy.BEAM)))
                .singleElement()
                .matches(usage -> usage.improvedNanos() != Usage.NEVER);
        assertThat(cramped.result().strategy()).isEqualTo(Strategy.DEPTH_FIRST);
        assertThat(cramped.usage()).extracting(Usage::strategy).containsExactly("beam", "depth-first");
    }

    @Test
    void guidanceLeadsANarrowBeamPastWhatStopsDepthFirst() {
        Evaluator<Tree.Node> lastLeaf = new Evaluator<>() {
            @Override
            public long value(Tree.Node node) {
                return node.number() == (1L << 50) - 1 ? 1 : 0;
            }

            @Override
            public long bound(Tree.Node node) {
                return 1;
            }

            @Override
            public long guidance(Tree.Node node) {
                return node.number();
            }
        };
        Result result = Eager.run(
                Search.of(Instance.optimizing(new Tree(2, 50), lastLeaf)).nodeLimit(10_000), false);

        assertThat(result.answer()).hasValue(1);
        assertThat(result.strategy()).isEqualTo(Strategy.BEAM);
    }

    @Test
    void checkerPassesTrueResourcesAndShowsTwoStatesForAWrongOne() {
        for (int seed = 1; seed < 5; seed++) {
            Check.of(RandomTrip.of(14, seed, false).instance())
                    .budget(20_000)
                    .run()
                    .assertPassed();
        }
        CheckReport report = Check.of(RandomTrip.of(16, 1, true).instance()).run();

        assertThat(report.fault()).contains("key");
        assertThat(report.toString()).contains("Path to a state with the same key", "and with resources [");
    }
}
