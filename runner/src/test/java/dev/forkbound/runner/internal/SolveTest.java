package dev.forkbound.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveTest {
    /** Two moves join the four tiles into an 8. */
    static final String FOUR_TWOS = "2\n2 2\n2 2\n";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void oneInputPrintsItsAnswerAndNothingElse() {
        assertThat(Run.withInput(FOUR_TWOS, "solve", "2048")).isEqualTo(new Run(0, "8\n", ""));
    }

    @Test
    void realCostIsPrintedAsADecimal() throws IOException {
        Path plugin = file("Steps.java", """
                import dev.forkbound.api.*;
                public class Steps implements Puzzle {
                    public Instance<?> read(Input input, Options options) {
                        int steps = input.numbers(1).get(0).toInt("steps", 0, 99);
                        return StateSpace.from(0).goalState(steps).decimals(4)
                                .moves((at, next) -> next.to(at + 1, 0.25)).cheapest();
                    }
                }
                """);

        assertThat(Run.withInput("10", "solve", "steps", "--plugins", plugin)).isEqualTo(new Run(0, "2.5\n", ""));
        assertThat(Run.withInput("40", "solve", "steps", "--plugins", plugin, "--json")
                        .out())
                .contains("\"answer\":10,\"bound\":10,", "\"text\":\"10\"");
        assertThat(Run.withInput("3", "solve", "steps", "--plugins", plugin, "--list")
                        .out())
                .startsWith("value 0.75");
        assertThat(Run.withInput("3", "solve", "steps", "--plugins", plugin, "--target", "0.8")
                        .out())
                .isEqualTo("0.75\n");
    }

    @Test
    void countIsPrintedOnlyWhereItCanBeReadAndUnderstood() throws IOException {
        Path plugin = file("Digits.java", """
                import dev.forkbound.api.*;
                public class Digits implements Puzzle {
                    public Instance<?> read(Input input, Options options) {
                        int places = input.numbers(1).get(0).toInt("places", 0, 9999);
                        StateSpace<Integer> space = StateSpace.from(0).goalState(places).moves((at, next) -> {
                            for (int digit = 0; digit < 10 && at < places; digit++) next.to(at + 1);
                        });
                        return (places == 9 ? space.modulo(7) : space).count();
                    }
                }
                """);

        assertThat(Run.withInput("999", "solve", "digits", "--plugins", plugin, "--json")
                        .out())
                .contains("\"answer\":1" + "0".repeat(999) + ",");
        assertThat(Run.withInput("1000", "solve", "digits", "--plugins", plugin, "--json")
                        .out())
                .contains("\"solved\",\"answer\":null,\"bound\":null,", "\"text\":\"1" + "0".repeat(1000) + "\"");
        assertThat(Run.withInput("9", "solve", "digits", "--plugins", plugin, "--solution-limit", 5))
                .matches(run -> run.out().equals("unknown\n") && run.err().contains("partial count: none"));
    }

    @Test
    void targetAndGapStopAsAnyLimitDoes() {
        String board = "4\n" + "2 2 2 2\n".repeat(4);

        assertThat(Run.withInput(board, "solve", "2048", "-t", 1, "--target", 8))
                .matches(run ->
                        run.exit() == 3 && run.out().equals("8\n") && run.err().contains("gap: 300.00%"));
        assertThat(Run.withInput(board, "solve", "2048", "--gap", "0%")).isEqualTo(new Run(0, "32\n", ""));
        assertThat(Run.withInput(board, "solve", "2048", "--gap", 2))
                .matches(run -> run.exit() == 2 && run.err().contains("2% or 0.02"));
    }

    @Test
    void knownSolutionIsListedWithItsFiguresOrRefused() {
        assertThat(Run.withInput(FOUR_TWOS, "solve", "2048", "--start", "right, down", "--list", "--json")
                        .out()
                        .lines())
                .hasSize(2)
                .allMatch(line -> line.contains("\"answer\":8,\"bound\":8,")
                        && line.contains("\"nodes\":0,")
                        && line.contains("\"seconds\":"));
        assertThat(Run.withInput(FOUR_TWOS, "solve", "2048", "--start", "right,sideways"))
                .matches(run -> run.exit() == 2 && run.err().contains("--start: move 2, 'sideways', is not legal"));
    }

    @Test
    void optionsAndFilesMixInAnyOrder() throws IOException {
        Path board = file("@board", FOUR_TWOS);

        assertThat(Run.of("solve", "2048", "-t", 3, board, "--moves=1")).isEqualTo(new Run(0, "4\n", ""));
    }

    @Test
    void badFileIsReportedAndTheRestAreStillSolved() throws IOException {
        Path good = file("good", FOUR_TWOS);
        Path bad = file("bad", "2\n2 2\n2 10\n");

        Run run = Run.of("solve", "2048", good, bad, folder.resolve("missing"), folder, good);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEqualTo(("8\t" + good + "\n").repeat(2));
        assertThat(run.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains(bad + " line 3", "10"),
                        line -> assertThat(line).contains("missing: no such file"),
                        line -> assertThat(line).contains("is a folder"));
    }

    @Test
    void jsonHasThePromisedFieldsInOneLine() {
        Run run = Run.withInput(FOUR_TWOS, "solve", "2048", "--json", "--no-prune", "-t", 1);

        assertThat(run.out())
                .matches("\\{\"puzzle\":\"2048\",\"input\":\"-\",\"status\":\"solved\",\"answer\":8,\"bound\":8,"
                        + "\"path\":\\[(\"(up|down|left|right)\",?)+],\"nodes\":1365,\"leaves\":1024,\"pruned\":0,"
                        + "\"duplicates\":0,\"threads\":1,\"workerNodes\":\\[1365],\"seconds\":\\d+\\.\\d+,"
                        + "\"strategy\":\"depth-first\",\"text\":\"8\"}\n");
    }

    @Test
    void fileNameStaysTextInJson() throws IOException {
        Path bad = file("a\"b\\c\n", "1\n3\n");

        Run run = Run.of("solve", "2048", "--json", bad);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).hasLineCount(1).contains("a\\\"b\\\\c\\n\",\"status\":\"error\"", "\"message\":\"");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 16})
    void withoutPruningEachMoveMultipliesTheLeavesByFour(int threads) {
        for (int moves = 0; moves <= 8; moves++) {
            Run run =
                    Run.withInput(FOUR_TWOS, "solve", "2048", "--no-prune", "--stats", "--moves", moves, "-t", threads);

            assertThat(run.err()).containsPattern("leaves +" + (1 << 2 * moves) + "\n");
        }
    }

    @Test
    void explainDrawsEachStepWithoutColourAndEndsWithTheAnswer() {
        Run run = Run.withInput(FOUR_TWOS, "solve", "2048", "--explain", "--moves", 2);

        assertThat(run.out())
                .containsSubsequence("Start (value 2)", "Move 1: ", "(value 4)", "Move 2: ", "(value 8)")
                .endsWith("\n8\n")
                .doesNotContain("\u001B");
    }

    @Test
    void explainLeavesJsonAloneOnStandardOutput() {
        Run run = Run.withInput(FOUR_TWOS, "solve", "2048", "--explain", "--json");

        assertThat(run.out()).hasLineCount(1).startsWith("{");
        assertThat(run.err()).contains("Move 1: ");
    }

    @Test
    void stoppedSearchPrintsTheBestSoFarWithItsPathAndBound() {
        Run run = Run.withInput(FOUR_TWOS, "solve", "2048", "--node-limit", 2, "-t", 1);

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out()).isEqualTo("4\n");
        assertThat(run.err()).contains("best so far: 4", "path: ", "proven bound: at most 8");
    }

    @Test
    void searchStoppedBeforeAnySolutionPrintsUnknown() {
        Run run = Run.withInput(FOUR_TWOS, "solve", "2048", "--node-limit", 0);

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out()).isEqualTo("unknown\n");
    }

    @Test
    void badInputOutranksAStop() throws IOException {
        Run run = Run.of("solve", "2048", "--node-limit", 1, file("bad", ""), file("good", FOUR_TWOS));

        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void titleIsSkippedWithOneWarning() {
        Run run = Run.withInput("My board\n" + FOUR_TWOS + "=> 8\n", "solve", "2048");

        assertThat(run.out()).isEqualTo("8\n");
        assertThat(run.err()).hasLineCount(1).contains("warning", "line 1");
    }

    @Test
    void otherEncodingsAreRefusedByName() {
        for (byte[] bytes : List.of(FOUR_TWOS.getBytes(UTF_16), FOUR_TWOS.getBytes(UTF_16LE))) {
            Run run = Run.withInput(new ByteArrayInputStream(bytes), "solve", "2048");

            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains("not UTF-8");
        }
    }

    @Test
    void endlessInputIsRefused() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return '2';
            }

            @Override
            public int read(byte[] buffer, int from, int length) {
                Arrays.fill(buffer, from, from + length, (byte) '2');
                return length;
            }
        };

        Run run = Run.withInput(endless, "solve", "2048");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("MiB, the limit");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "slove 2048 | Did you mean 'solve'?",
                "solve | needs a puzzle, one of: 2048, shark",
                "solve sharc | Did you mean 'shark'?",
                "solve 2048 --thread 2 | Did you mean '--threads'?",
                "solve mine --plugin mine.jar | Did you mean '--plugins'?",
                "solve 2048 --move=2 | Did you mean '--moves'?",
                "solve shark --moves 2 | unknown option '--moves'",
                "solve --mves 2 2048 | unknown option '--mves'",
                "solve 2048 --threads | Missing required parameter",
                "solve 2048 --threads 0 | from 1 to 1024, not '0'",
                "solve 2048 --threads 1025 | from 1 to 1024",
                "solve 2048 --moves 1001 | from 0 to 1000",
                "solve 2048 --strategy fastest | one of auto, depth-first",
                "solve 2048 --solution-limit 2 | only a count has a solution limit",
                "solve 2048 --strategy breadth-first | asks for the best value",
                "solve 2048 --memory-mb 0 | from 1 up",
                "solve 2048 --memory-mb 9999999 | does not fit",
                "solve 2048 --table-mb 9999999 | does not fit",
                "solve 2048 --time-limit soon | such as 500ms",
                "solve 2048 --time-limit 0s | positive time",
                "solve 2048 --checkpoint-every 1s | needs --checkpoint",
                "solve 2048 --checkpoint saved a b | one input, not 2",
                "replay 2048 | --path A,B,C is missing",
                "replay 2048 a b --path up | unexpected 'b'",
                "generate 2048 --size 33 | 32",
                "list extra | unexpected 'extra'"
            })
    void badUsageGetsOneMessageThatNamesTheCause(String words, String cause) {
        Run run = Run.withInput(FOUR_TWOS, (Object[]) words.split(" "));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(cause);
    }

    @Test
    void statisticsAndJsonNameTheStrategy() {
        Run run = Run.withInput(FOUR_TWOS, "solve", "2048", "--strategy", "best-first", "--stats", "--json");

        assertThat(run.out()).contains("\"answer\":8,", "\"strategy\":\"best-first\"");
        assertThat(run.err())
                .containsPattern("strategy +best-first: \\d+ nodes, 1 iteration, \\d+\\.\\d MB at most")
                .containsPattern("best found +after \\d+\\.\\d+ s, by best-first");
    }

    @Test
    void onlyAStoppedPuzzleWithNoKeyIsToldThatOneMayHelp() {
        String pond = "3 5 1 1 2 1 4 1";

        assertThat(Run.withInput(pond, "solve", "shark", "--node-limit", 0).err())
                .contains("SearchProblem.key may help");
        assertThat(Run.withInput(FOUR_TWOS, "solve", "2048", "--node-limit", 0).err())
                .doesNotContain("key");
    }

    @Test
    void listShowsEachBetterSolutionBeforeTheAnswer() {
        Object[] words = {"solve", "2048", "--moves", 2, "-t", 1, "--list", "--json"};

        assertThat(Run.withInput(FOUR_TWOS, Arrays.copyOf(words, 7)).out())
                .startsWith("value 2\n2 2\n2 2\n\nvalue 4\n")
                .contains("value 8\n")
                .endsWith("\n\n8\n");
        assertThat(Run.withInput(FOUR_TWOS, words).out().lines())
                .hasSize(4)
                .first()
                .asString()
                .startsWith("{\"puzzle\":\"2048\",\"input\":\"-\",\"status\":\"solution\",\"answer\":2,\"bound\":")
                .contains("\"nodes\":", "\"seconds\":")
                .endsWith("\"path\":[]}");
    }

    @Test
    void accentInAnotherEncodingIsHarmlessInATitleAndRefusedAmongNumbers() throws IOException {
        Path titled =
                Files.write(folder.resolve("titled"), ("Café\n" + FOUR_TWOS).getBytes(StandardCharsets.ISO_8859_1));
        Path spoilt = Files.write(folder.resolve("spoilt"), "2\n2 2\n2 é2\n".getBytes(StandardCharsets.ISO_8859_1));

        assertThat(Run.of("solve", "2048", titled).out()).isEqualTo("8\n");
        assertThat(Run.of("solve", "2048", spoilt).err()).contains("line 3");
        assertThat(Run.of("solve", "2048", spoilt).exit()).isEqualTo(2);
    }

    @Test
    void puzzlesFlagMayComeBeforeItsName() {
        assertThat(Run.withInput(FOUR_TWOS, "solve", "--moves", 1, "2048"))
                .isEqualTo(Run.withInput(FOUR_TWOS, "solve", "2048", "--moves", 1))
                .isEqualTo(new Run(0, "4\n", ""));
    }
}
