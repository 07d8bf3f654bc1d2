package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A puzzle that sees the cutoff: the cheapest way to give each of some jobs a worker of its own. */
class CutoffTest {
    private enum Slip {
        NONE,
        UNSORTED_MOVES,
        SKIPS_A_MOVE,
        TIGHT_BOUND
    }

    private record Partial(int job, int taken, long cost) {}

    private record Assignment(int[][] costs, Slip slip, AtomicLong refusals)
            implements SearchProblem<Partial>, Evaluator<Partial> {
        static Assignment of(int size, long seed, Slip slip) {
            Random random = new Random(seed * 7919);
            return new Assignment(
                    Stream.generate(() -> random.ints(size, 1, 30).toArray())
                            .limit(size)
                            .toArray(int[][]::new),
                    slip,
                    new AtomicLong());
        }

        @Override
        public Partial start() {
            return new Partial(0, 0, 0);
        }

        private IntStream free(Partial at) {
            return IntStream.range(0, costs.length).filter(worker -> (at.taken >> worker & 1) == 0);
        }

        @Override
        public void moves(Partial at, Moves out) {
            boolean skipped = false;
            for (int worker : free(at).boxed()
                    .sorted(Comparator.comparing(each -> slip == Slip.UNSORTED_MOVES ? 0 : costs[at.job][each]))
                    .toList()) {
                if (skipped || out.wants(at.cost + costs[at.job][worker])) {
                    out.add(worker);
                } else if (slip == Slip.SKIPS_A_MOVE) {
                    skipped = true;
                } else {
                    refusals.incrementAndGet();
                    return;
                }
            }
        }

        @Override
        public Partial apply(Partial at, int worker, Partial spare) {
            return new Partial(at.job + 1, at.taken | 1 << worker, at.cost + costs[at.job][worker]);
        }

        @Override
        public boolean isSolution(Partial at) {
            return at.job == costs.length;
        }

        @Override
        public void key(Partial at, Key out) {
            out.add(at.taken);
        }

        @Override
        public long value(Partial at) {
            return at.cost;
        }

        @Override
        public long bound(Partial at) {
            return at.cost;
        }

        /** It counts half of each job's least cost, so that some moves are left for {@code wants} to refuse. */
        @Override
        public long boundAgainst(Partial at, long cutoff) {
            long bound = at.cost;
            for (int job = at.job; job < costs.length && bound < cutoff; job++) {
                int[] row = costs[job];
                bound += free(at).map(worker -> row[worker]).min().orElseThrow() / 2;
            }
            return slip == Slip.TIGHT_BOUND && bound >= cutoff ? Long.MAX_VALUE : bound;
        }

        @Override
        public Sense sense() {
            return Sense.MINIMIZE;
        }
    }

    @Test
    void everyStrategyGivesTheFirstBestPathAcrossStops(@TempDir Path folder) {
        long refusals = 0;
        for (int seed = 0; seed < 70; seed++) {
            Assignment rules = Assignment.of(2 + seed % 5, seed, Slip.NONE);
            boolean cheapest = seed % 7 < 3;
            Search search = Search.of(cheapest ? Instance.cheapest(rules, rules) : Instance.optimizing(rules, rules))
                    .strategy(List.of(Strategy.AUTO, Strategy.DEPTH_FIRST, Strategy.BEST_FIRST, Strategy.BEAM)
                            .get(cheapest ? seed % 7 : seed % 7 - 3))
                    .threads(1 + seed % 3)
                    .deterministic(true)
                    .checkpoint(folder.resolve("seed " + seed), "");
            Result result;
            long limit = 8;
            do {
                result = Eager.run(search.nodeLimit(limit *= 2), false);
            } while (result.status() == Result.Status.STOPPED);

            assertThat(result.moves())
                    .as("seed %d", seed)
                    .isEqualTo(new BruteForce<>(Instance.optimizing(rules, rules)).firstBestPath);
            refusals += rules.refusals.get();
        }
        assertThat(refusals).isPositive();
    }

    @Test
    void countWantsEveryMove() {
        assertThat(Search.of(Instance.counting(Assignment.of(5, 1, Slip.NONE)))
                        .run()
                        .answer())
                .hasValue(120);
    }

    @ParameterizedTest
    @CsvSource({
        "NONE, , No fault",
        "UNSORTED_MOVES, move-bound, if wants(",
        "SKIPS_A_MOVE, unstable, may only stop early",
        "TIGHT_BOUND, state-bound, boundAgainst(state"
    })
    void checkerFindsEachMisuse(Slip slip, String fault, String words) {
        Assignment rules = Assignment.of(5, 1, slip);
        CheckReport report =
                Check.of(Instance.optimizing(rules, rules)).budget(5_000).run();

        assertThat(report.fault()).isEqualTo(Optional.ofNullable(fault));
        assertThat(report.toString()).contains(words);
    }
}
