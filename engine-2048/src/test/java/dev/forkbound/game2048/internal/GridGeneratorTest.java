package dev.forkbound.game2048.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;

class GridGeneratorTest {
    private final Generator generator = new GridGenerator();

    /** Wrong solvers of the kinds that people publish. */
    enum Mistake {
        MERGING_TWICE(board -> PlainRules.best(board, 5, Mistake::mergeAgain)),
        MERGING_FROM_THE_FAR_END(
                board -> PlainRules.best(board, 5, tiles -> Lists.reverse(PlainRules.merge(Lists.reverse(tiles))))),
        ONE_MOVE_TOO_FEW(board -> PlainRules.best(board, 4)),
        ZERO_WHEN_FROZEN(board -> isFrozen(board) ? 0 : PlainRules.best(board, 5)),
        NEVER_REPEATING_A_DIRECTION(board -> withoutRepeats(board, 5, ""));

        private final ToLongFunction<long[][]> solver;

        Mistake(ToLongFunction<long[][]> solver) {
            this.solver = solver;
        }

        private static List<Long> mergeAgain(List<Long> tiles) {
            List<Long> merged = new ArrayList<>();
            for (long tile : tiles) {
                if (!merged.isEmpty() && merged.get(merged.size() - 1) == tile) {
                    merged.set(merged.size() - 1, 2 * tile);
                } else {
                    merged.add(tile);
                }
            }
            return merged;
        }

        private static boolean isFrozen(long[][] board) {
            return PlainRules.MOVES.stream().allMatch(move -> Arrays.deepEquals(PlainRules.slide(board, move), board));
        }

        private static long withoutRepeats(long[][] board, int moves, String last) {
            long best = PlainRules.largest(board);
            for (String move : PlainRules.MOVES) {
                if (moves > 0 && !move.equals(last)) {
                    best = Math.max(best, withoutRepeats(PlainRules.slide(board, move), moves - 1, move));
                }
            }
            return best;
        }
    }

    @Test
    void eachPublishedMistakeShowsOnAtLeastOneSmallBoardInTwenty() {
        Multiset<Mistake> shown = EnumMultiset.create(Mistake.class);
        Random random = new Random(3);
        for (int round = 0; round < 100; round++) {
            long[][] board = PlainRules.parse(generator.generate(4 + round % 3, random));
            long right = PlainRules.best(board, 5);
            for (Mistake mistake : Mistake.values()) {
                if (shown.count(mistake) < 5 && mistake.solver.applyAsLong(board) != right) {
                    shown.add(mistake);
                }
            }
        }
        assertThat(Mistake.values()).allMatch(mistake -> shown.count(mistake) == 5, shown.toString());
    }

    @Test
    void routesCountsTheSequencesThatMakeTheBestTile() {
        Random random = new Random(4);
        for (int round = 0; round < 24; round++) {
            String text = generator.generate(1 + round % 4, random);
            List<long[][]> ends = List.<long[][]>of(PlainRules.parse(text));
            for (int move = 0; move < 5; move++) {
                ends = ends.stream()
                        .flatMap(board -> PlainRules.MOVES.stream().map(way -> PlainRules.slide(board, way)))
                        .toList();
            }
            long best = ends.stream().mapToLong(PlainRules::largest).max().orElseThrow();
            long expected = ends.stream()
                    .filter(board -> PlainRules.largest(board) == best)
                    .count();
            assertThat(new Routes(1 + round % 4).count(Boards.grid(text)))
                    .as(text)
                    .isEqualTo(expected);
        }
    }

    @Test
    void boardsStayInsideTheJudgesLimits() {
        Random random = new Random(1);
        for (int round = 0; round < 120; round++) {
            int size = generator.minSize() + round % generator.maxSize();
            String text = generator.generate(size, random);
            assertThat(text).startsWith(size + "\n");
            assertAcceptedByTheJudge(text);
        }
    }

    @Test
    void sizesGoAsFarAsTheReaderDoes() {
        assertThat(Boards.grid(generator.generate(32, new Random(1))).size()).isEqualTo(32);
        assertThatIllegalArgumentException().isThrownBy(() -> generator.generate(33, new Random(1)));
        assertThatIllegalArgumentException().isThrownBy(() -> generator.generate(0, new Random(1)));
    }

    @Test
    void anyChainOfShrinkingStaysInsideTheJudgesLimitsAndEndsAtASingleTwo() {
        Random random = new Random(2);
        for (int size = 1; size <= 10; size++) {
            String text = generator.generate(size, random);
            for (List<String> simpler = shrink(text); !simpler.isEmpty(); simpler = shrink(text)) {
                assertThat(simpler).doesNotContain(text).doesNotHaveDuplicates();
                text = simpler.get(random.nextInt(simpler.size()));
                assertAcceptedByTheJudge(text);
            }
            assertThat(text).isEqualTo("1\n2\n");
        }
    }

    @Test
    void aBoardBeyondTheJudgesLimitsShrinksOnlyToBoardsInsideThem() {
        assertThat(shrink("3 4096 1 2 2 4 8 2 4 8"))
                .isNotEmpty()
                .allSatisfy(GridGeneratorTest::assertAcceptedByTheJudge);
    }

    private List<String> shrink(String text) {
        return generator.shrink(Input.of("board.txt", text));
    }

    private static void assertAcceptedByTheJudge(String text) {
        long[][] board = PlainRules.parse(text);
        assertThat(board.length).isBetween(1, 20);
        assertThat(Arrays.stream(board)
                        .flatMapToLong(Arrays::stream)
                        .filter(tile -> tile != 0)
                        .distinct())
                .isNotEmpty()
                .isSubsetOf(2L, 4L, 8L, 16L, 32L, 64L, 128L, 256L, 512L, 1024L);
    }
}
