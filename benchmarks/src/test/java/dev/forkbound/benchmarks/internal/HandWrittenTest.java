package dev.forkbound.benchmarks.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Word;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import dev.forkbound.core.Strategy;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A ratio is only fair if both sides search the same tree. */
class HandWrittenTest {
    private static Result engine(String puzzle, String text) {
        return Search.of(Puzzles.read(puzzle, text, Map.of("blank-first", true)))
                .threads(1)
                .run();
    }

    @Test
    void queensHasThePublishedCounts() {
        assertThat(IntStream.rangeClosed(1, 8)
                        .mapToObj(size -> HandWritten.of("queens", size + "\n").solve()))
                .containsExactly(1L, 0L, 0L, 2L, 10L, 4L, 40L, 92L);
    }

    @Test
    void cliqueVisitsTheSameNodesAsThePlugin() {
        for (int seed = 0; seed < 8; seed++) {
            assertSameSearch("clique", Puzzles.generate("clique", 10 + 9 * seed, new Random(seed)));
        }
    }

    @Test
    void fifteenVisitsTheSameNodesAsThePlugin() {
        for (int seed = 0; seed < 8; seed++) {
            assertSameSearch("fifteen", turnedRound(Puzzles.generate("fifteen", 30 + seed, new Random(seed))));
        }
    }

    /** Half a turn, with the tiles renumbered, moves the goal's blank from last to first. */
    private static String turnedRound(String board) {
        List<Word> tiles = Input.of("board", board).numbers(16);
        return IntStream.range(0, 16)
                .mapToObj(cell -> Long.toString((16 - tiles.get(15 - cell).toLong()) % 16))
                .collect(joining(" "));
    }

    private static void assertSameSearch(String puzzle, String text) {
        HandWritten solver = HandWritten.of(puzzle, text);
        Result result = engine(puzzle, text);
        assertThat(result.answer()).hasValue(solver.solve());
        // The two may count the start differently, once in each iteration.
        assertThat(result.statistics().nodes()).isCloseTo(solver.nodes(), within(12L));
    }

    @Test
    void pegCountsAgreeWithCountingEveryGame() {
        for (int jumps = 0; jumps <= 7; jumps++) {
            PegSolitaire game = new PegSolitaire(jumps);
            long games = Search.of(Instance.counting(game)).run().answer().orElseThrow();

            assertThat(new HandPegs(game).solve()).isEqualTo(games);
            assertThat(Search.of(Instance.countingByKey(game)).run().answer()).hasValue(games);
        }
    }

    @Test
    void handWrittenAStarAgreesWithDeepening() {
        for (int side = 1; side <= 12; side++) {
            TollGrid grid = new TollGrid(side);
            Instance<TollGrid.Place> instance = Instance.cheapest(grid, grid);

            assertThat(Search.of(instance).strategy(Strategy.DEPTH_FIRST).run().answer())
                    .hasValue(new HandAStar<>(instance).solve());
        }
    }
}
