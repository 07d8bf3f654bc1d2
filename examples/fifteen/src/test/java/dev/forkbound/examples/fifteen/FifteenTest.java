package dev.forkbound.examples.fifteen;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Input;
import dev.forkbound.api.InputException;
import dev.forkbound.api.Moves;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Check;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FifteenTest {
    private static final List<Integer> BLANK_FIRST =
            IntStream.range(0, 16).boxed().toList();
    private static final List<Integer> BLANK_LAST =
            IntStream.range(0, 16).map(cell -> (cell + 1) % 16).boxed().toList();

    private final FifteenPuzzle puzzle = new FifteenPuzzle();
    private final Scrambler scrambler = new Scrambler(false);

    private Search search(String text, boolean blankFirst) {
        Options options = Options.defaults().with(FifteenPuzzle.BLANK_FIRST, blankFirst);
        return Search.of(puzzle.read(Input.of("board.txt", text), options));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void findsTheDistancesThatABreadthFirstSearchFinds(boolean blankFirst) {
        List<Integer> goal = blankFirst ? BLANK_FIRST : BLANK_LAST;
        Random random = new Random(1);
        distancesFrom(goal, 11).forEach((board, distance) -> {
            if (random.nextInt(150) == 0 || distance < 2) {
                Search search = search(text(board), blankFirst).threads(1 + random.nextInt(3));
                Result result = search.pruning(random.nextInt(4) > 0).run();
                assertThat(result.answer()).as("%s", board).hasValue(distance);
                assertThat(play(board, result.path())).isEqualTo(goal);
            }
        });
    }

    @Test
    void passesTheRuleChecker() {
        Check.of(puzzle).budget(30_000).run().assertPassed();
    }

    @Test
    void theBoundNeverExceedsTheTrueDistance() {
        distancesFrom(BLANK_LAST, 11).forEach((board, distance) -> {
            Fifteen fifteen = rules(board);
            assertThat(fifteen.bound(fifteen.start())).isLessThanOrEqualTo((long) distance);
        });
    }

    @Test
    void theBoundKeptMoveByMoveEqualsOneWorkedOutAfresh() {
        Random random = new Random(2);
        List<Integer> tiles = BLANK_LAST;
        Fifteen fifteen = rules(tiles);
        Fifteen.Board board = fifteen.start();
        Fifteen.Board spare = null;
        for (int made = 1; made <= 1000; made++) {
            Listed listed = new Listed(new TreeMap<>());
            fifteen.moves(board, listed);
            int move = List.copyOf(listed.bounds().keySet())
                    .get(random.nextInt(listed.bounds().size()));
            tiles = play(tiles, List.of(fifteen.moveName(board, move)));
            Fifteen.Board next = fifteen.apply(board, move, spare);
            spare = board;
            board = next;
            long expected = made + rules(tiles).start().estimate;
            assertThat(fifteen.bound(board)).isEqualTo(expected);
            assertThat(listed.bounds()).containsEntry(move, expected);
        }
    }

    @Test
    void aReversedRowCostsThreeDetoursOnTopOfItsDistance() {
        List<Integer> tiles = new ArrayList<>(BLANK_LAST);
        Collections.reverse(tiles.subList(0, 4));
        assertThat(rules(tiles).start().estimate).isEqualTo((3 + 1 + 1 + 3) + 3 * 2);
    }

    @Test
    void swappingTwoTilesOfASolvableBoardLeavesNoSolutionWithOrWithoutPruning() {
        for (int seed = 0; seed < 20; seed++) {
            List<Integer> tiles = tiles(scrambler.generate(100 + seed, new Random(seed)));
            Collections.swap(tiles, tiles.indexOf(1), tiles.indexOf(2 + seed % 14));
            Result result = search(text(tiles), false)
                    .pruning(seed % 2 == 0)
                    .nodeLimit(1000)
                    .run();
            assertThat(result.status()).isEqualTo(Result.Status.INFEASIBLE);
        }
    }

    @Test
    void theSampleIsSolved() throws IOException {
        String sample = Files.readString(Path.of("sample.txt"));
        assertThat(play(tiles(sample), search(sample, false).run().path())).isEqualTo(BLANK_LAST);
    }

    @Test
    void shrinkingLeadsToBoardsOneMoveNearerTheGoal() {
        assertThat(scrambler.shrink(Input.of("board.txt", text(play(BLANK_LAST, List.of("15"))))))
                .containsExactly("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0\n");
        assertThat(scrambler.shrink(Input.of("board.txt", text(BLANK_LAST)))).isEmpty();
    }

    @Test
    void drawsTheBlankAsADot() {
        Fifteen fifteen = rules(BLANK_FIRST);
        assertThat(fifteen.render(fifteen.start())).isEqualTo(" .  1  2  3\n 4  5  6  7\n 8  9 10 11\n12 13 14 15");
    }

    @ParameterizedTest
    @CsvSource({
        "1 2 3 4/5 6 7 8/9 10 11 12/13 14 14 0, line 4: tile 14 appears twice",
        "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 17, line 4: tile 17 is out of range",
        "1 2 3 4/5 6 7/8 9 10 11 12/13 14 15 0, line 2: found 3 values",
        "1 2 3/4 5 6/7 8 0, expected 16 numbers"
    })
    void refusesABoardThatCouldBeMisread(String rows, String message) {
        assertThatThrownBy(() -> search(rows.replace('/', '\n'), false))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private record Listed(Map<Integer, Long> bounds) implements Moves {
        @Override
        public void add(int move, long bound) {
            bounds.put(move, bound);
        }

        @Override
        public void add(int move) {
            throw new AssertionError("every move has a bound");
        }

        @Override
        public void addDominated(int move) {
            throw new AssertionError("no move is dominated");
        }
    }

    private static Fifteen rules(List<Integer> tiles) {
        return new Fifteen(tiles.stream().mapToInt(tile -> tile).toArray(), false);
    }

    private static List<Integer> tiles(String text) {
        return new ArrayList<>(
                Stream.of(text.strip().split("\\s+")).map(Integer::valueOf).toList());
    }

    private static String text(List<Integer> tiles) {
        return tiles.stream().map(String::valueOf).collect(joining(" "));
    }

    private static boolean canSlide(List<Integer> board, int tile) {
        int from = board.indexOf(tile);
        int to = board.indexOf(0);
        return Math.abs(from / 4 - to / 4) + Math.abs(from % 4 - to % 4) == 1;
    }

    private static List<Integer> play(List<Integer> start, List<String> path) {
        List<Integer> board = new ArrayList<>(start);
        for (String name : path) {
            int tile = Integer.parseInt(name);
            assertThat(canSlide(board, tile)).isTrue();
            Collections.swap(board, board.indexOf(tile), board.indexOf(0));
        }
        return board;
    }

    private static Map<List<Integer>, Integer> distancesFrom(List<Integer> goal, int limit) {
        Map<List<Integer>, Integer> distances = new LinkedHashMap<>(Map.of(goal, 0));
        Deque<List<Integer>> queue = new ArrayDeque<>(List.of(goal));
        while (distances.get(queue.peek()) < limit) {
            List<Integer> board = queue.remove();
            for (int tile = 1; tile < 16; tile++) {
                if (canSlide(board, tile)) {
                    List<Integer> next = play(board, List.of(Integer.toString(tile)));
                    if (distances.putIfAbsent(next, distances.get(board) + 1) == null) {
                        queue.add(next);
                    }
                }
            }
        }
        return distances;
    }

    @Test
    void sixteenMayStandForTheBlank() {
        assertThat(answers("1 2 3 4/5 6 7 8/9 10 11 12/13 16 14 15")).containsExactly(2L);
        assertThat(answers("1 2 3 4 5 6 7 8 9 10 11 12 13 16 14 15 2")).containsExactly(2L);
        assertThatThrownBy(() -> answers("1 2 3 4/5 6 7 8/9 10 11 12/13 16 14 0"))
                .hasMessageContaining("the blank appears twice");
    }

    private static List<Long> answers(String lines) {
        Puzzle puzzle = new FifteenPuzzle();
        return puzzle.splitCases(Input.of("cases", lines.replace('/', '\n'))).stream()
                .map(input -> Search.of(puzzle.read(input, Options.defaults()))
                        .run()
                        .answer()
                        .orElse(-1))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4/1 2 3 4/5 6 7 8/9 10 11 12/13 _ 14 15",
                "4 4/1 2 3 4 5 6 7 8 9 10 11 12 13 x 14 15",
                "99 1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15",
                "15 1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15 2 1234",
                "1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15 2",
                "[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, None, 14, 15]]"
            })
    void boardIsReadAsItIsPublishedAloneOrAmongOthers(String board) {
        assertThat(answers(board)).containsExactly(2L);
        assertThat(answers(board + "/" + board)).containsExactly(2L, 2L);
        assertThat(answers("2/" + board + "/" + board)).containsExactly(2L, 2L);
    }

    @Test
    void fourAloneOnTheFirstLineMayBeATile() {
        assertThat(TileReader.read(Input.of("board", "4\n1 2 3 5 6 7 8 9 10 11 12 13 14 15 0")))
                .startsWith(4, 1, 2);
    }

    @Test
    void lineThatIsABoardWithoutEitherEndIsRefused() {
        assertThatThrownBy(() -> answers("15 1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15"))
                .hasMessageContaining("cannot tell");
        assertThatThrownBy(() -> answers("3/1 2 3/4 5 6/7 8 0")).hasMessageContaining("4 x 4");
    }

    @Test
    void boardThatReachesOnlyTheOtherGoalGetsAWarning() {
        Input input = Input.of("board", text(BLANK_FIRST));
        new FifteenPuzzle().read(input, Options.defaults());

        assertThat(input.warnings()).singleElement().asString().contains("add --blank-first");
    }
}
