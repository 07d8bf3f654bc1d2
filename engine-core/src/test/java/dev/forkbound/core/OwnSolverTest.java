package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Sense;
import dev.forkbound.core.internal.tree.MoveList;
import java.nio.file.Path;
import java.util.Collections;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An evaluator that finishes states off with a solver of its own. */
class OwnSolverTest {
    /** Refutes by a plain search of its own, wrongly if it takes a better solution by one for a tie. */
    private record Refuting<S>(Instance<S> plain, int slack) implements Evaluator<S> {
        @Override
        public long value(S state) {
            return plain.evaluator().value(state);
        }

        @Override
        public Sense sense() {
            return plain.evaluator().sense();
        }

        @Override
        public boolean refutes(S state, long cutoff, IntPredicate mayVisit) {
            double gain = (sense() == Sense.MAXIMIZE ? 1 : -1) * ((double) value(state) - cutoff);
            MoveList moves = MoveList.of(0, false);
            return mayVisit.test(moves.list(plain.problem(), state))
                    && !(plain.problem().isSolution(state) && gain > slack)
                    && IntStream.range(0, moves.end() / MoveList.STRIDE)
                            .mapToObj(i -> plain.problem().apply(state, moves.code(i * MoveList.STRIDE), null))
                            .allMatch(child -> refutes(child, cutoff, mayVisit));
        }
    }

    private static <S> Instance<S> refuting(Instance<S> plain, int slack) {
        return Instance.optimizing(plain.problem(), new Refuting<>(plain, slack));
    }

    @Test
    void answersAndFirstPathsAreThoseOfBruteForceAcrossStops(@TempDir Path folder) {
        for (int seed = 0; seed < 60; seed++) {
            Instance<?> instance = RandomTrip.of(3 + seed % 8, seed, false).instance();
            Search search = Search.of(refuting(instance, 0))
                    .deterministic(true)
                    .threads(1 + seed % 3)
                    .checkpoint(folder.resolve("" + seed), "");
            Result result;
            long limit = 5;
            do {
                limit += limit / 2;
                result = Eager.run(search.nodeLimit(limit), seed);
                assertThat(result.statistics().workerNodes().stream().reduce(0L, Long::sum))
                        .isLessThanOrEqualTo(limit);
            } while (result.status() == Result.Status.STOPPED);

            assertThat(result.moves()).as("seed %d", seed).isEqualTo(new BruteForce<>(instance).firstBestPath);
        }
    }

    @Test
    void itsStatesCountAsNodes() {
        Search search = Search.of(refuting(new Tree(3, 6).optimizing(), 0))
                .startWith(Collections.nCopies(6, "m2"))
                .threads(1);

        assertThat(search.run().statistics()).matches(work -> work.nodes() == 1093 && work.leaves() == 0);
    }

    @Test
    void checkFindsASolverThatRefutesTooMuch() {
        Check.of(refuting(new Tree(3, 4).optimizing(), 0)).run().assertPassed();

        assertThat(Check.of(refuting(new Tree(3, 4).optimizing(), 100)).run().toString())
                .contains("state-bound", "refutes()");
    }
}
