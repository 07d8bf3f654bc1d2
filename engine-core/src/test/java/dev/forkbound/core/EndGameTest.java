package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.EndGame;
import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Sense;
import dev.forkbound.core.internal.tree.MoveList;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An evaluator that finishes states with a solver of its own. */
class EndGameTest {
    private static final Tree TREE = new Tree(3, 6);

    private record Finishing<S>(Evaluator<S> plain, BiPredicate<S, EndGame> solver) implements Evaluator<S> {
        @Override
        public long value(S state) {
            return plain.value(state);
        }

        @Override
        public long bound(S state) {
            return plain.bound(state);
        }

        @Override
        public Sense sense() {
            return plain.sense();
        }

        @Override
        public boolean finish(S state, EndGame out) {
            return solver.test(state, out);
        }
    }

    private static <S> Instance<S> finishing(Instance<S> plain, BiPredicate<S, EndGame> solver) {
        Evaluator<S> evaluator = new Finishing<>(plain.evaluator(), solver);
        return plain.kind() == Instance.Kind.CHEAPEST
                ? Instance.cheapest(plain.problem(), evaluator)
                : Instance.optimizing(plain.problem(), evaluator);
    }

    private static <S> Instance<S> finishing(Instance<S> plain) {
        return finishing(plain, (state, out) -> solveBackwards(plain, state, new int[0], out));
    }

    /** Tries all moves, dominated ones too, in the order furthest from the engine's: the last first, and a state after its children. */
    private static <S> boolean solveBackwards(Instance<S> plain, S state, int[] path, EndGame out) {
        MoveList moves = MoveList.of(0, false);
        if (!out.mayVisit(moves.list(plain.problem(), state))) {
            return false;
        }
        for (int at = moves.end() - MoveList.STRIDE; at >= 0; at -= MoveList.STRIDE) {
            int[] longer = Arrays.copyOf(path, path.length + 1);
            longer[path.length] = moves.code(at);
            if (!solveBackwards(plain, plain.problem().apply(state, moves.code(at), null), longer, out)) {
                return false;
            }
        }
        if (plain.problem().isSolution(state)) {
            out.solution(plain.evaluator().value(state), path);
        }
        return true;
    }

    /** Each move of {@link #TREE} costs 0 to 3, by the node that it leads to. */
    private record Tolls(int seed) implements Evaluator<Tree.Node> {
        @Override
        public long value(Tree.Node node) {
            long cost = 0;
            long number = node.number();
            for (int depth = node.depth(); depth > 0; depth--, number /= TREE.width()) {
                cost += new SplittableRandom(seed + 1000 * (depth + 10 * number)).nextInt(4);
            }
            return cost;
        }

        @Override
        public Sense sense() {
            return Sense.MINIMIZE;
        }
    }

    private static Instance<?> randomInstance(int seed) {
        RandomGraph.Shape[] shapes = RandomGraph.Shape.values();
        return switch (seed % 3) {
            case 0 -> RandomTrip.of(3 + seed % 8, seed, false).instance();
            case 1 -> new RandomGraph(shapes[seed % shapes.length], seed).instance();
            default -> Instance.cheapest(TREE, new Tolls(seed));
        };
    }

    @Test
    void answersAndFirstPathsAreThoseOfBruteForceAcrossStops(@TempDir Path folder) {
        for (int seed = 0; seed < 60; seed++) {
            Instance<?> instance = randomInstance(seed);
            Search search = Search.of(finishing(instance))
                    .strategy(seed % 2 == 0 ? Strategy.AUTO : Strategy.DEPTH_FIRST)
                    .deterministic(true)
                    .threads(1 + seed % 5)
                    .checkpoint(folder.resolve("" + seed), "");
            Result result;
            long limit = 5;
            do {
                limit += limit / 2;
                result = Eager.run(search.nodeLimit(limit), seed);
                assertThat(result.statistics().workerNodes().stream().reduce(0L, Long::sum))
                        .isLessThanOrEqualTo(limit);
            } while (result.status() == Result.Status.STOPPED);

            assertIsFirstBest(result, instance, seed);
        }
    }

    @Test
    void answersAndFirstPathsAreThoseOfBruteForceWhenNoCallIsStopped() {
        for (int seed = 0; seed < 210; seed++) {
            Instance<?> instance = randomInstance(seed);
            Search search = Search.of(finishing(instance))
                    .strategy(seed % 2 == 0 ? Strategy.AUTO : Strategy.DEPTH_FIRST)
                    .deterministic(true)
                    .threads(1 + seed % 5);

            assertIsFirstBest(Eager.run(search, false), instance, seed);
        }
    }

    private static void assertIsFirstBest(Result result, Instance<?> instance, int seed) {
        BruteForce<?> expected = new BruteForce<>(instance);
        assertThat(result.answer()).as("seed %d", seed).isEqualTo(expected.best);
        assertThat(result.moves()).as("seed %d", seed).isEqualTo(expected.firstBestPath);
    }

    /** The start has a solution to beat, so it is the first state that the solver is asked about. */
    private static Search searchOfTree(Instance<Tree.Node> instance) {
        return Search.of(instance).startWith(Collections.nCopies(6, "m0")).threads(1);
    }

    @Test
    void itsStatesCountAsNodesAndAreNotSearchedAgainForItsSolutions() {
        Result result = searchOfTree(finishing(TREE.optimizing())).run();

        assertThat(result.answer()).hasValue(728);
        assertThat(result.statistics()).matches(work -> work.nodes() == 1093 && work.leaves() == 0);
    }

    @Test
    void aSolutionStandsThoughTheCallIsStopped() {
        Result result = searchOfTree(finishing(TREE.optimizing())).nodeLimit(30).run();

        assertThat(result.status()).isEqualTo(Result.Status.STOPPED);
        assertThat(result.answer()).hasValue(728);
    }

    @Test
    void aCallThatIgnoresARefusalClosesNothing() {
        Instance<Tree.Node> deaf = finishing(TREE.optimizing(), (node, out) -> !out.mayVisit(1_000_000));

        assertThat(searchOfTree(deaf).nodeLimit(100_000).run().answer()).hasValue(728);
    }

    @Test
    void aThreadSharesItsOtherMovesDuringACall() {
        Set<Thread> calling = ConcurrentHashMap.newKeySet();
        Instance<Tree.Node> plain = TREE.optimizing();
        Instance<Tree.Node> waiting = finishing(plain, (node, out) -> {
            if (node.depth() != 3) {
                return false;
            }
            calling.add(Thread.currentThread());
            while (calling.size() < 2 && out.mayVisit(1)) {
                Thread.yield();
            }
            return solveBackwards(plain, node, new int[0], out);
        });

        assertThat(searchOfTree(waiting)
                        .strategy(Strategy.DEPTH_FIRST)
                        .threads(2)
                        .timeLimit(Duration.ofDays(1))
                        .run()
                        .answer())
                .hasValue(728);
        assertThat(calling).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({
        "728, 2, 7, move 7 is not legal when its turn comes",
        "728, 1, 2, they do not end at a solution",
        "729, 6, 2, their value is 728"
    })
    void theSearchAndTheCheckerRefuseAFalseSolution(long value, int length, int move, String fault) {
        Instance<Tree.Node> lying = finishing(TREE.optimizing(), (node, out) -> {
            int[] moves = new int[length];
            Arrays.fill(moves, move);
            if (node.depth() == 0) {
                out.solution(value, moves);
            }
            return false;
        });

        assertThatThrownBy(searchOfTree(lying)::run)
                .isInstanceOf(PuzzleException.class)
                .hasMessageContainingAll("finish() reports the value " + value, fault);
        assertThat(Check.of(lying).run().toString()).contains("end-game", fault);
    }

    @Test
    void theCheckerPassesASoundSolver() {
        for (int seed = 0; seed < 6; seed++) {
            Check.of(finishing(randomInstance(seed))).budget(300).run().assertPassed();
        }
    }

    @Test
    void theCheckerFindsASolverThatStopsAtItsFirstSolution() {
        Instance<Tree.Node> content = finishing(TREE.optimizing(), (node, out) -> {
            for (int move = 0; node.depth() == 5 && move < TREE.width(); move++) {
                if (node.number() * TREE.width() + move > out.cutoff()) {
                    out.solution(node.number() * TREE.width() + move, move);
                    break;
                }
            }
            return node.depth() == 5;
        });

        assertThat(Check.of(content).run().toString()).contains("state-bound", "finish()");
    }

    @Test
    void theCheckerFindsASolverThatMissesASolution() {
        Instance<Tree.Node> hasty = finishing(TREE.optimizing(), (node, out) -> node.depth() == 5);

        assertThat(Check.of(hasty).run().toString()).contains("state-bound", "finish()");
    }
}
