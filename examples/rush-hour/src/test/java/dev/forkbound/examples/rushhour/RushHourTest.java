package dev.forkbound.examples.rushhour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Input;
import dev.forkbound.api.InputException;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Check;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RushHourTest {
    private static final String BLOCKED_ONCE = "....../...B../AA.B../....../....../.....x";

    private final RushHourPuzzle puzzle = new RushHourPuzzle();
    private final RandomJams jams = new RandomJams();

    private static Input input(String lines) {
        return Input.of("jam.txt", lines.replace('/', '\n'));
    }

    private Search search(String lines) {
        return Search.of(puzzle.read(input(lines), Options.defaults()));
    }

    @Test
    void passesTheRuleChecker() {
        Check.of(puzzle).budget(30_000).run().assertPassed();
    }

    @Test
    void agreesWithABreadthFirstSearchOnSolvableAndUnsolvableBoards() {
        Set<Result.Status> seen = new HashSet<>();
        for (int seed = 0; seed < 60; seed++) {
            // Boards that are nearly empty or nearly full have few enough positions for the plain search.
            String text = jams.generate(seed % 2 == 0 ? 1 + seed % 7 : 12 + seed % 3, new Random(seed));
            Result result = search(text).threads(1 + seed % 3).run();
            assertThat(result.answer()).as(text).isEqualTo(fewestSlides(text));
            seen.add(result.status());
        }
        assertThat(seen).containsExactlyInAnyOrder(Result.Status.SOLVED, Result.Status.INFEASIBLE);
    }

    @Test
    void theNamesOfTheSamplesMovesLeadToTheExit() throws IOException {
        String sample = Files.readString(Path.of("sample.txt"));
        Result result = search(sample).run();
        assertThat(result.answer()).isPresent().isEqualTo(fewestSlides(sample));
        String board = sample.replace("\n", "");
        for (String name : result.path()) {
            board = slides(board).get(name);
        }
        assertThat(isFree(board)).isTrue();
    }

    @Test
    void aSlideOfAnyLengthIsOneMoveWithOrWithoutPruning() {
        assertThat(search(BLOCKED_ONCE).run().path()).hasSize(2).endsWith("A+4");
        assertThat(search(BLOCKED_ONCE).pruning(false).run().answer()).hasValue(2);
    }

    @Test
    void aCarAheadInTheRedCarsLaneLeavesNoSolution() {
        assertThat(search("....../....../AA.BB./....../CC..../......").run().status())
                .isEqualTo(Result.Status.INFEASIBLE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                BLOCKED_ONCE,
                "oooooooooBooAAoBooooooooooooooooooox",
                "02 oooooooooBooAAoBooooooooooooooooooox 23",
                "oooooo oooBoo AAoBoo oooooo oooooo ooooox",
                "Puzzle/. . . . . ./. . . B . ./A A . B . ./. . . . . ./. . . . . ./. . . . . x/=> 2"
            })
    void readsABoardHoweverItIsLaidOut(String lines) {
        RushHour rules = Grid.read(input(lines)).rules();
        assertThat(rules.render(rules.start())).isEqualTo(BLOCKED_ONCE.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource({
        "hello, found no board",
        "....../...../AA..../....../....../......, line 2: found 5 cells",
        "....../....../AA..../....../......, line 5: the board ends after 5",
        "....../....../AA..../....../....../....../......, line 7: found more after the board",
        "....../..0.../AA..../....../....../......, line 2: cell 3 is DIGIT ZERO",
        "....../....../BB..../....../....../......, no red car",
        "....../A...../A...../....../....../......, line 2: the red car",
        "....../....../AA..../..X.../....../......, line 4: vehicle X is not one straight run",
        "....../....../AA..../BB.BB./....../......, line 4: vehicle B is not one straight run",
        ".....B/B...../AA..../....../....../......, line 1: vehicle B is not one straight run"
    })
    void refusesABoardThatCouldBeMisread(String lines, String message) {
        assertThatThrownBy(() -> search(lines))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void shrinksByAVehicleOrTheWalls() {
        String board = BLOCKED_ONCE.replace('/', '\n') + "\n";
        assertThat(jams.shrink(input(board))).containsExactly(board.replace('B', '.'), board.replace('x', '.'));
    }

    private static boolean isFree(String board) {
        return board.lastIndexOf('A') % 6 == 5;
    }

    private static OptionalLong fewestSlides(String text) {
        String start = text.replace("\n", "");
        Map<String, Integer> distances = new HashMap<>(Map.of(start, 0));
        for (Deque<String> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
            String board = queue.remove();
            if (isFree(board)) {
                return OptionalLong.of(distances.get(board));
            }
            for (String next : slides(board).values()) {
                if (distances.putIfAbsent(next, distances.get(board) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return OptionalLong.empty();
    }

    /** The rules on plain text: every board one slide away, by the slide's name. */
    private static Map<String, String> slides(String board) {
        Map<String, String> slides = new HashMap<>();
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            int first = board.indexOf(letter);
            if (first >= 0) {
                int stride = board.charAt(first + 1) == letter ? 1 : 6;
                slide(board, board.lastIndexOf(letter), first, stride, slides);
                slide(board, first, board.lastIndexOf(letter), -stride, slides);
            }
        }
        return slides;
    }

    private static void slide(String board, int front, int back, int step, Map<String, String> slides) {
        char[] cells = board.toCharArray();
        for (int steps = 1; ; steps++) {
            int to = front + steps * step;
            if (to < 0 || to >= 36 || (to / 6 != front / 6 && to % 6 != front % 6) || cells[to] != '.') {
                return;
            }
            cells[to] = board.charAt(front);
            cells[back + (steps - 1) * step] = '.';
            slides.put(cells[to] + (step > 0 ? "+" : "-") + steps, new String(cells));
        }
    }

    private static List<Long> answers(String lines) {
        Puzzle puzzle = new RushHourPuzzle();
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
                "AA..../..B.../XXB.../....../....../......",
                "..A.../..A.../XXA.../....../....../......",
                "....../..B.../XXB.../....../....../......",
                "XX..../..B.../AAB.../....../....../......",
                "['......', '..B...', 'AAB...', '......', '......', '......']"
            })
    void redCarIsWhicheverOfAAndXLiesBeforeTheExit(String board) {
        assertThat(answers(board)).containsExactly(2L);
        assertThat(answers("2/Card 1/" + board + "/Card 2/" + board.replace("/", "")))
                .containsExactly(2L, 2L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AA..../XX..../....../....../....../......",
                "....../....../AA.XX./....../....../......",
                "AA..../....../RR..../....../....../......",
                "AA..../....../xx..../....../....../......"
            })
    void unclearRedCarIsRefused(String board) {
        assertThatThrownBy(() -> answers(board)).hasMessageContaining("cannot tell which is the red car");
    }
}
