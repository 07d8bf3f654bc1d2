package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Sense;
import dev.forkbound.api.internal.Replay;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.core.internal.strategy.LocalSearch;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Searches in which the seed draws everything: the problem, the strategy, the threads, the memory, the stops, and other settings
 * for each resume. {@code -Dforkbound.soak=N} makes N of them, and {@code -Dforkbound.seed=S} starts at another seed.
 */
class SoakTest {
    private static final int SEARCHES = Integer.getInteger("forkbound.soak", 300);
    private static final int FIRST_SEED = Integer.getInteger("forkbound.seed", 0);
    private static final List<Integer> THREADS = List.of(1, 2, 3, 16);

    /** Zero is the default, which is plenty. */
    private static final List<Long> MEMORY_BYTES = List.of(Eager.TINY_BYTES, 2 * Eager.TINY_BYTES, 1L << 20, 0L);

    /** A search that needs more is a fault too, and would hold up the rest. */
    private static final long MOST_NODES = 50_000_000;

    private static final int MOST_TIMES_THE_WORK = 10;

    private static final int SLACK = 100;

    @TempDir
    Path folder;

    @Test
    void everyMixOfSettingsAgreesWithAPlainSolver() {
        IntStream seeds = IntStream.range(FIRST_SEED, FIRST_SEED + SEARCHES).parallel();

        assertThat(seeds.mapToObj(this::faultOf)
                        .filter(fault -> !fault.isEmpty())
                        .findAny())
                .isEmpty();
    }

    private String faultOf(int seed) {
        try {
            new Trial(seed, folder.resolve("seed " + seed)).run();
            return "";
        } catch (AssertionError | RuntimeException | IOException e) {
            return "seed " + seed + ": " + e;
        }
    }

    private static final class Trial {
        private final int seed;
        private final Path checkpoint;
        private final Random random;
        private final List<Result> stops = new ArrayList<>();
        private List<Long> memoryBytes = MEMORY_BYTES;
        private boolean hadRoom;
        private boolean deterministic;

        /** What a plain solver needs for the problem. A search that ran once, as {@code auto} and with room, may take a small multiple. */
        private long plainNodes = MOST_NODES;

        Trial(int seed, Path checkpoint) {
            this.seed = seed;
            this.checkpoint = checkpoint;
            this.random = new Random(new SplittableRandom(~seed).nextLong());
        }

        void run() throws IOException {
            switch (random.nextInt(8)) {
                case 0, 1, 2 -> cheapest(network());
                case 3, 4 ->
                    bestValue(RandomTrip.of(3 + random.nextInt(17), seed, false).instance());
                case 5 -> bestValue(new RandomGraph(pick(List.of(RandomGraph.Shape.values())), seed).instance());
                case 6 -> list(RandomLayers.of(1 + random.nextInt(9), 4, seed));
                default -> {
                    // Parts of a layer are not merged, so a deep count has to fit in memory to end soon.
                    boolean deep = random.nextInt(4) > 0;
                    memoryBytes = deep ? MEMORY_BYTES.subList(2, 4) : MEMORY_BYTES;
                    countByKey(
                            deep
                                    ? RandomLayers.of(1 + random.nextInt(90), 1 + random.nextInt(5), seed)
                                    : RandomLayers.of(5 + random.nextInt(6), 1 + random.nextInt(500), seed));
                }
            }
            Files.deleteIfExists(checkpoint);
        }

        /** Where a path costs its dearest move, most moves are free, and depth first can take minutes on a large graph. */
        private RandomNetwork network() {
            RandomNetwork small = new RandomNetwork(2 + random.nextInt(pick(List.of(30, 150))), seed);
            return small.largestCounts || random.nextInt(3) > 0
                    ? small
                    : new RandomNetwork(2 + random.nextInt(1200), seed);
        }

        private void cheapest(RandomNetwork network) {
            plainNodes = network.plainNodes();
            Instance<?> instance = network.largestCounts || random.nextBoolean() ? network.instance() : network.space();
            // A list brings in the finders.
            Search search = random.nextBoolean()
                    ? Search.of(instance)
                    : Search.of(instance).onSolution(found -> {});
            Result result = finish(
                    search,
                    List.of(Strategy.AUTO, Strategy.AUTO, Strategy.BEST_FIRST, Strategy.DEPTH_FIRST, Strategy.BEAM));
            assertOptimum(instance, result, network.cheapest());
            // With free cycles and too little memory, a warning says that the path may be another.
            if (deterministic
                    && (!network.freeMoves && !network.largestCounts
                            || result.warnings().stream().noneMatch(warning -> warning.contains("another run")))) {
                assertThat(result.moves()).isEqualTo(network.firstCheapestPath());
            }
        }

        private void bestValue(Instance<?> instance) {
            BruteForce<?> expected = new BruteForce<>(instance);
            plainNodes = expected.nodes;
            List<String> known = random.nextInt(4) == 0 ? someSolution(instance) : null;
            Result result = finish(
                    known == null ? Search.of(instance) : Search.of(instance).startWith(known),
                    List.of(Strategy.AUTO, Strategy.AUTO, Strategy.DEPTH_FIRST, Strategy.BEST_FIRST, Strategy.BEAM));
            assertOptimum(instance, result, expected.best);
            if (deterministic) {
                assertThat(result.moves()).isEqualTo(expected.firstBestPath);
            }
        }

        /** Returns the last solution on a random path, dominated moves and all, or null. */
        private <S> List<String> someSolution(Instance<S> instance) {
            List<String> solution = null;
            for (Replay<S> replay = new Replay<>(instance.problem()); ; replay.play(pick(replay.moves()))) {
                solution = instance.problem().isSolution(replay.state()) ? List.copyOf(replay.path()) : solution;
                if (replay.moves().isEmpty()) {
                    return solution;
                }
            }
        }

        private void assertOptimum(Instance<?> instance, Result result, OptionalLong best) {
            assertThat(result.answer()).isEqualTo(best).isEqualTo(result.bound());
            assertThat(BruteForce.replay(instance, result.moves())).isEqualTo(best);
            int sign = instance.evaluator().sense() == Sense.MAXIMIZE ? 1 : -1;
            for (Result stop : stops) {
                if (stop.answer().isPresent()) {
                    assertThat(BruteForce.replay(instance, stop.moves())).isEqualTo(stop.answer());
                }
                if (best.isPresent() && stop.bound().isPresent()) {
                    assertThat(sign * Long.compare(stop.bound().getAsLong(), best.getAsLong()))
                            .isNotNegative();
                }
            }
        }

        private void list(RandomLayers graph) {
            List<List<Integer>> expected = graph.paths(0, List.of(), new ArrayList<>());
            List<List<Integer>> listed = new ArrayList<>();
            plainNodes = new BruteForce<>(Instance.counting(graph)).nodes;
            Search search = Search.of(random.nextBoolean() ? Instance.counting(graph) : Instance.countingByKey(graph));
            Result result = finish(
                    search.onSolution(solution -> listed.add(solution.moves())),
                    List.of(Strategy.AUTO, Strategy.DEPTH_FIRST));
            assertThat(result.count()).isEqualTo(expected.size());
            assertThat(listed).hasSameSizeAs(expected).containsAll(expected);
        }

        private void countByKey(RandomLayers graph) {
            BigInteger expected = graph.count();
            plainNodes = graph.plainNodes();
            Result result =
                    finish(Search.of(Instance.countingByKey(graph)), List.of(Strategy.AUTO, Strategy.BREADTH_FIRST));
            assertThat(result.count()).isEqualTo(expected);
            assertThat(stops).allMatch(stop -> stop.count().compareTo(expected) <= 0);
        }

        /** Runs a search to its end, in one go or, one time in three, with stops after ever more nodes. */
        private Result finish(Search search, List<Strategy> strategies) {
            boolean stopping = random.nextInt(3) == 0;
            Strategy strategy = pick(strategies);
            deterministic = random.nextBoolean();
            for (long limit = 1 + random.nextInt(30); ; limit += 1 + random.nextLong(3 * limit)) {
                Search next =
                        search.strategy(strategy).deterministic(deterministic).nodeLimit(MOST_NODES);
                Outcome outcome = runSomehow(stopping ? next.nodeLimit(limit).checkpoint(checkpoint, "") : next);
                Result result = outcome.result();
                if (result.status() != Result.Status.STOPPED) {
                    if (stops.isEmpty()
                            && strategy == Strategy.AUTO
                            && !deterministic
                            && hadRoom
                            && result.warnings().isEmpty()) {
                        // The local search has its share of the time, however small the problem.
                        long nodes = outcome.usage().stream()
                                .filter(usage -> !usage.strategy().equals(LocalSearch.NAME))
                                .mapToLong(Usage::nodes)
                                .sum();
                        assertThat(nodes).as("the nodes").isLessThanOrEqualTo(MOST_TIMES_THE_WORK * plainNodes + SLACK);
                    }
                    return result;
                }
                assertThat(stopping && limit < MOST_NODES).as("the search ends").isTrue();
                stops.add(result);
                strategy = random.nextInt(4) == 0 ? pick(strategies) : strategy;
                deterministic ^= random.nextInt(6) == 0;
            }
        }

        private Outcome runSomehow(Search search) {
            long bytes = pick(memoryBytes);
            hadRoom = bytes == 0;
            boolean eager = random.nextInt(4) > 0;
            Settings sized = Searches.settingsOf(search.threads(pick(THREADS)).tableMegabytes(1))
                    .with(next -> next.memoryBytes = bytes);
            sized = eager ? Eager.of(sized) : sized;
            return Eager.resume(random.nextInt(5) == 0 ? Eager.pausing(sized, random.nextLong()) : sized);
        }

        private <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }
}
