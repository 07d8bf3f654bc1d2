package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A key must save work as well as keep the answer. */
class TableWorkTest {
    private static final int DEGREE = 3;

    private record At(int place, long gained) {}

    /** Places in a row, each with jumps to a few of those just after it. It has no bound, so only the table cuts. */
    private record Jumps(int[][] lengths, int[][] gains) implements SearchProblem<At> {
        static Jumps of(int places, int mostGain, Random random) {
            int[][] lengths = new int[places][];
            int[][] gains = new int[places][];
            for (int place = 0; place < places; place++) {
                lengths[place] = random.ints(DEGREE, 1, 2 + Math.min(3, places - place - 1))
                        .toArray();
                gains[place] = random.ints(DEGREE, 1, mostGain + 1).toArray();
            }
            return new Jumps(lengths, gains);
        }

        /** Returns, for each place, every pair of moves made and gain with which it can be reached. */
        List<Set<List<Long>>> labels() {
            List<Set<List<Long>>> labels = Stream.<Set<List<Long>>>generate(HashSet::new)
                    .limit(lengths.length + 1)
                    .toList();
            labels.get(0).add(List.of(0L, 0L));
            for (int place = 0; place < lengths.length; place++) {
                for (List<Long> label : labels.get(place)) {
                    for (int move = 0; move < DEGREE; move++) {
                        labels.get(place + lengths[place][move])
                                .add(List.of(label.get(0) + 1, label.get(1) + gains[place][move]));
                    }
                }
            }
            return labels;
        }

        @Override
        public At start() {
            return new At(0, 0);
        }

        @Override
        public void moves(At at, Moves out) {
            for (int move = 0; move < DEGREE && at.place < lengths.length; move++) {
                out.add(move);
            }
        }

        @Override
        public At apply(At at, int move, At spare) {
            return new At(at.place + lengths[at.place][move], at.gained + gains[at.place][move]);
        }

        @Override
        public boolean isSolution(At at) {
            return at.place == lengths.length;
        }

        @Override
        public void key(At at, Key out) {
            out.add(at.place);
        }
    }

    /** The better path to a place is the longer one, so no visit covers another of a different depth. */
    @Test
    void noStateIsExpandedTwiceAtOneDepthWithOneValue() {
        for (int seed = 0; seed < 40; seed++) {
            Jumps jumps = Jumps.of(20 + 2 * seed, 1 + seed % 2, new Random(seed));
            List<Set<List<Long>>> labels = jumps.labels();
            long best = labels.get(labels.size() - 1).stream()
                    .mapToLong(label -> label.get(1))
                    .max()
                    .orElseThrow();

            Result result = Search.of(Instance.optimizing(jumps, At::gained))
                    .strategy(Strategy.DEPTH_FIRST)
                    .threads(1)
                    .run();

            assertThat(result.answer()).as("seed %d", seed).hasValue(best);
            assertThat(result.statistics().nodes())
                    .isLessThanOrEqualTo(
                            DEGREE * labels.stream().mapToLong(Set::size).sum());
        }
    }

    /** The subsets of 16 items, taken in any order: more states than the table starts with room for. */
    private record Subsets(long[] worth) implements SearchProblem<At> {
        @Override
        public At start() {
            return new At(0, 0);
        }

        @Override
        public void moves(At at, Moves out) {
            IntStream.range(0, worth.length)
                    .filter(item -> (at.place >> item & 1) == 0)
                    .forEach(out::add);
        }

        @Override
        public At apply(At at, int item, At spare) {
            return new At(at.place | 1 << item, at.gained + worth[item]);
        }

        @Override
        public void key(At at, Key out) {
            out.add(at.place);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 16})
    void tableThatGrowsKeepsTheAnswerAndEndsTheSearch(int threads) {
        long[] worth = new Random(threads).longs(16, -50, 50).toArray();
        Search search = Search.of(Instance.optimizing(new Subsets(worth), At::gained))
                .strategy(Strategy.DEPTH_FIRST)
                .tableMegabytes(16);

        Result result = search.threads(threads).run();

        assertThat(result.answer())
                .hasValue(Arrays.stream(worth).filter(each -> each > 0).sum());
        // Each of the 2^16 states has 8 moves on average.
        assertThat(search.threads(1).run().statistics().nodes()).isLessThan(2 * 8 << 16);
    }
}
