package dev.forkbound.game2048.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Option;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Check;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import dev.forkbound.core.Strategy;
import java.util.Random;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Game2048Test {
    /** Searches, and checks by the plain rules that the path is short enough and makes the answer. */
    private static long solve(String text, int moves, int threads) {
        Result result = Search.of(Boards.instance(text, moves)).threads(threads).run();
        long[][] board = PlainRules.parse(text);
        for (String move : result.path()) {
            board = PlainRules.slide(board, move);
        }
        assertThat(result.status()).isEqualTo(Result.Status.SOLVED);
        assertThat(result.path()).hasSizeLessThanOrEqualTo(moves);
        assertThat(result.answer()).as(text).hasValue(PlainRules.largest(board));
        return result.answer().getAsLong();
    }

    @Test
    void theServiceLoaderFindsThePuzzleWithItsFixedIdentity() {
        Puzzle puzzle = ServiceLoader.load(Puzzle.class).findFirst().orElseThrow();
        assertThat(puzzle.name()).isEqualTo("2048");
        assertThat(puzzle.version()).isEqualTo("1");
        assertThat(puzzle.options()).extracting(Option::name).containsExactly("moves");
        assertThat(Game2048.MOVES.defaultValue()).isEqualTo(5);
    }

    @Test
    void searchesAgreeWithBruteForceAtAnyThreadCount() {
        Random random = new Random(4);
        for (int round = 0; round < 140; round++) {
            String text = Boards.any(1 + round % 7, random);
            int moves = round / 7 % 7;
            long expected = PlainRules.best(PlainRules.parse(text), moves);
            for (int threads : new int[] {1, 2, 16}) {
                assertThat(solve(text, moves, threads)).as(text).isEqualTo(expected);
            }
        }
    }

    @Test
    void deepSearchesAgreeWithAndWithoutPruning() {
        Random random = new Random(5);
        for (int round = 0; round < 8; round++) {
            String text = Boards.full(4 + round, 3 + round % 4, random);
            long expected = Search.of(Boards.instance(text, 8))
                    .strategy(Strategy.DEPTH_FIRST)
                    .threads(1)
                    .pruning(false)
                    .run()
                    .answer()
                    .getAsLong();
            for (int threads : new int[] {1, 2, 16}) {
                assertThat(solve(text, 8, threads)).as(text).isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 0", "2 2 4 4 2", "3 2 2 2 4 4 4 8 8 8"})
    void withoutPruningEveryMoveMultipliesTheLeavesByFour(String text) {
        for (int moves = 0; moves <= 6; moves++) {
            for (int threads : new int[] {1, 2, 16}) {
                Result result = Search.of(Boards.instance(text, moves))
                        .threads(threads)
                        .pruning(false)
                        .run();
                assertThat(result.statistics().leaves()).isEqualTo(1L << 2 * moves);
            }
        }
    }

    @Test
    void anEmptyBoardScoresZero() {
        assertThat(solve("2 0 0 0 0", 5, 1)).isZero();
    }

    @Test
    void theWidestBoardOfTheLargestTilesMergesIntoOne() {
        assertThat(solve("32" + (" " + (1L << 40)).repeat(32 * 32), 10, 1)).isEqualTo(1L << 50);
    }

    @Test
    void aThousandMovesEndWhenTheTilesOnlyGoRoundInCircles() {
        Random random = new Random(6);
        for (int round = 0; round < 20; round++) {
            String text = Boards.any(3 + round % 2, random);
            assertThat(solve(text, 1000, 2)).as(text).isEqualTo(PlainRules.bestEver(PlainRules.parse(text)));
        }
    }

    @Test
    void theRuleCheckerFindsNoFault() {
        assertThat(Check.of(new Game2048()).budget(30_000).run().fault()).isEmpty();
    }

    /** These counts are not rules. They change with the bound, the key or the move order, and show that it happened. */
    @ParameterizedTest
    @CsvSource({"8, 4, 10, 1270", "12, 6, 12, 46938", "20, 10, 11, 43344"})
    void oneThreadVisitsAKnownNumberOfNodes(int size, int kinds, int moves, long nodes) {
        String text = Boards.full(size, kinds, new Random(7));
        Result result = Search.of(Boards.instance(text, moves))
                .strategy(Strategy.DEPTH_FIRST)
                .threads(1)
                .tableMegabytes(16)
                .run();
        assertThat(result.statistics().nodes()).isEqualTo(nodes);
    }
}
