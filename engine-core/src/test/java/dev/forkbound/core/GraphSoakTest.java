package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Instance;
import dev.forkbound.api.StateSpace;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every question of the graph, over packed and unpacked states, with thresholds so low that small searches go in rounds. {@code
 * -Dforkbound.soak=N} makes N searches, and {@code -Dforkbound.seed=S} starts at another seed.
 */
class GraphSoakTest {
    private static final int SEARCHES = Integer.getInteger("forkbound.soak", 600);
    private static final int FIRST_SEED = Integer.getInteger("forkbound.seed", 0);
    private static final List<Integer> THREADS = List.of(1, 2, 7, 64);

    @TempDir
    Path folder;

    private interface Trial {
        void run(int seed, Random random) throws Exception;
    }

    private static void forEachSeed(int seeds, Trial trial) {
        IntStream.range(FIRST_SEED, FIRST_SEED + seeds).parallel().forEach(seed -> {
            try {
                trial.run(seed, new Random(new SplittableRandom(seed).nextLong()));
            } catch (AssertionError | Exception e) {
                throw new AssertionError("seed " + seed + ": " + e, e);
            }
        });
    }

    /** Returns a question with its settings left open, which checks its answer and returns whatever must not depend on the threads. */
    private static Function<UnaryOperator<Search>, Object> question(int kind, Random random) {
        RandomField field = new RandomField(random, kind >= 4);
        StateSpace<Object> space = field.space(kind == 4);
        long[] rest = kind >= 4 ? field.gains() : field.costsFrom(field.size - 1);
        boolean deterministic = random.nextBoolean();
        long shortfall = random.nextInt(3) * 500L;
        StateSpace<Object> led = random.nextBoolean()
                ? space
                : space.estimate(state -> rest[field.nodeOf(state)] - field.nodeOf(state) * 7919L % (shortfall + 1));
        long modulus = random.nextBoolean() ? 0 : Long.MAX_VALUE - random.nextInt(9);
        return settings -> switch (kind) {
            case 0, 1, 5 -> {
                Instance<?> instance = kind == 5 ? space.best() : (kind == 0 ? led : led.reversible()).cheapest();
                Result result = finished(settings.apply(Search.of(instance).deterministic(deterministic))
                        .run());
                assertThat(result.answer()).hasValue(rest[0]);
                if (deterministic && field.firstPath(rest) != null) {
                    assertThat(result.moves()).isEqualTo(field.firstPath(rest));
                }
                yield List.of(result.moves(), result.statistics().nodes());
            }
            case 2 -> {
                Reached<Object> reached = Solve.explore(space, settings);
                long[] costs = field.costsFrom(0);
                IntStream.range(0, field.size)
                        .forEach(node -> assertThat(reached.costs().get(field.stateOf(node)))
                                .isEqualTo(costs[node] == RandomField.NEVER ? null : costs[node]));
                assertThat(reached.costs().keySet().stream().map(field::nodeOf))
                        .doesNotHaveDuplicates()
                        .allMatch(node -> node >= 0);
                yield List.of(
                        reached.routeTo(field.stateOf(field.size - 1))
                                .orElseThrow()
                                .moves(),
                        reached.costs().keySet().stream().map(field::nodeOf).toList());
            }
            case 3 -> {
                long[] costs = field.costsFrom(0);
                Routes<Object> routes = Solve.allCheapest(led, settings).orElseThrow();
                assertThat(routes.states().stream().map(field::nodeOf))
                        .containsExactlyInAnyOrderElementsOf(IntStream.range(0, field.size)
                                .filter(node -> costs[node] != RandomField.NEVER && costs[node] + rest[node] == rest[0])
                                .boxed()
                                .toList());
                yield routes.total();
            }
            default -> {
                Result result =
                        finished(settings.apply(Search.of((modulus == 0 ? space : space.modulo(modulus)).count()))
                                .run());
                assertThat(result.count())
                        .isEqualTo(modulus == 0 ? field.count() : field.count().mod(BigInteger.valueOf(modulus)));
                yield result.statistics().nodes();
            }
        };
    }

    private static Result finished(Result result) {
        if (result.status() == Result.Status.STOPPED) {
            throw new SearchStoppedException(result, "");
        }
        return result;
    }

    @Test
    void answerPathAndNodesAreTheSameOnAnyNumberOfThreads() {
        forEachSeed(SEARCHES / 8, (seed, random) -> {
            Function<UnaryOperator<Search>, Object> question = question(seed % 6, random);
            int sharded = 1 + random.nextInt(60);
            List<Object> results = new ArrayList<>();
            for (int threads : THREADS) {
                results.add(question.apply(search -> Eager.inRounds(search.threads(threads), sharded)));
            }
            assertThat(results).containsOnly(results.get(0));
        });
    }

    @Test
    void boundedBestTotalIsRightUnderEveryStrategy() {
        forEachSeed(SEARCHES / 4, GraphSoakTest::findBoundedBestTotal);
    }

    @Test
    void foldThatIsFirstPackedInItsSecondPassGoesOn() {
        findBoundedBestTotal(12594, new Random(new SplittableRandom(12594).nextLong()));
    }

    private static void findBoundedBestTotal(int seed, Random random) {
        RandomField field = new RandomField(random, true);
        long[] gains = field.gains();
        int[] slack = random.ints(field.size, 0, 1 + random.nextInt(20)).toArray();
        StateSpace<Object> space =
                field.space(false).gainAtMost(state -> gains[field.nodeOf(state)] + slack[field.nodeOf(state)]);
        Search search = Search.of(space.best()).strategy(Strategy.values()[seed % Strategy.values().length]);

        assertThat(Eager.inRounds(search.threads(1 + seed % 2), 1 + random.nextInt(200))
                        .run()
                        .answer())
                .hasValue(gains[0]);
    }

    @Test
    void sameHoldsOfAProblemUnderBestFirstAndTheBeam() {
        forEachSeed(SEARCHES / 16, (seed, random) -> {
            Search search = seed % 3 == 0
                    ? Search.of(new RandomNetwork(2 + random.nextInt(1200), seed).instance())
                    : Search.of(RandomTrip.of(3 + random.nextInt(17), seed, false)
                                    .instance())
                            .strategy(seed % 3 == 1 ? Strategy.BEST_FIRST : Strategy.BEAM);
            assertThat(THREADS.stream()
                            .map(threads ->
                                    Eager.inRounds(search.threads(threads), 8).run())
                            .map(result -> List.of(
                                    result.answer(),
                                    result.moves(),
                                    result.statistics().nodes()))
                            .distinct())
                    .hasSize(1);
        });
    }

    @Test
    void everyQuestionCanBeStoppedAndResumedUnderOtherSettings() {
        forEachSeed(SEARCHES / 4, (seed, random) -> {
            Function<UnaryOperator<Search>, Object> question = question(seed % 6, random);
            Path file = folder.resolve("seed " + seed);
            for (long limit = random.nextInt(30); ; limit += 1 + random.nextLong(limit + 9)) {
                long nodes = limit;
                int threads = THREADS.get(random.nextInt(3));
                int sharded = 1 + random.nextInt(200);
                UnaryOperator<Search> settings =
                        search -> Eager.inRounds(search.threads(threads).checkpoint(file, ""), sharded);
                try {
                    question.apply(search -> settings.apply(search).nodeLimit(nodes));
                    question.apply(settings);
                    break;
                } catch (SearchStoppedException stop) {
                    assertThat(limit).as("the search ends").isLessThan(10_000_000);
                }
            }
            Files.delete(file);
        });
    }
    /** The second pass counts no nodes, so only the clock or an interrupt can stop it. */
    @Test
    void foldCanBeResumedAfterAnyStep() {
        forEachSeed(SEARCHES / 16, (seed, random) -> {
            Function<UnaryOperator<Search>, Object> question = question(4 + seed % 2, random);
            Path file = folder.resolve("fold " + seed);
            for (int steps = 1; ; steps += 1 + random.nextInt(steps)) {
                int readings = steps;
                int sharded = 1 + random.nextInt(200);
                try {
                    question.apply(search -> Eager.forReadings(
                            Eager.inRounds(
                                    search.strategy(Strategy.BREADTH_FIRST).checkpoint(file, ""), sharded),
                            readings));
                    break;
                } catch (SearchStoppedException stop) {
                    assertThat(steps).as("the search ends").isLessThan(10_000_000);
                }
            }
            Files.delete(file);
        });
    }
}
