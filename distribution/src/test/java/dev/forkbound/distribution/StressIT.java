package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.distribution.Launch.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StressIT {
    /** Prints the largest tile, which is right when no move is allowed. */
    private static final String LARGEST_TILE =
            "read n; best=0; while read row; do for t in $row; do [ $t -gt $best ] && best=$t; done; done; ";

    private static Ending stress(String script, Object... flags) throws IOException {
        return Launch.run(Stream.of(
                        List.of("stress", "2048", "--timeout", "1h"), List.of(flags), List.of("--", "sh", "-c", script))
                .flatMap(List::stream)
                .toArray());
    }

    @Test
    void rightProgramPassesWhateverItsSpacingAndItsChatterOnStandardError() throws IOException {
        String script = LARGEST_TILE + "printf '\\n %s \\r\\n\\n' $best; printf '%200000s' debug >&2";
        Ending run = stress(script, "--moves", 0, "--runs", 25);
        assertThat(run).isEqualTo(new Ending(0, "", "The program agreed on all 25 inputs, with seed 1.\n"));
    }

    @Test
    void wrongAnswerIsShrunkAndShownBesideTheRightOne(@TempDir Path folder) throws IOException {
        Ending run = stress(LARGEST_TILE + "echo $best", "--moves", 1);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out().strip().split("\\s+")).containsExactlyInAnyOrder("2", "2", "2", "0", "0");
        assertThat(run.err()).contains("wrong answer", "Its answer:   2\n", "Right answer: 4\n");
        String path = run.err().replaceFirst("(?s).*Best path: +(\\S+).*", "$1").strip();
        assertThat(Launch.run("replay", "2048", Files.writeString(folder.resolve("input"), run.out()), "--path", path)
                        .out())
                .contains("4");
    }

    @Test
    void seedDecidesTheInputs() throws IOException {
        String rightOnSmallBoards = LARGEST_TILE + "[ $n -lt 4 ] && echo $best; exit 0";
        assertThat(stress(rightOnSmallBoards, "--moves", 0, "--seed", 5))
                .isEqualTo(stress(rightOnSmallBoards, "--moves", 0, "--seed", 5))
                .satisfies(run -> assertThat(run.out()).startsWith("4\n"));
    }

    @Test
    void crashIsAFailureEvenWithTheRightAnswer() throws IOException {
        Ending run = stress(LARGEST_TILE + "echo $best; printf 'oops\\033[2J' >&2; exit 7", "--moves", 0);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).isEqualTo("1\n2\n");
        assertThat(run.err()).contains("exit code 7").doesNotContain("\033");
    }

    @Test
    void endlessOutputIsAFailure() throws IOException {
        Ending run = stress("while :; do printf '%100000s\\n' 2; done");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("printed more than 1 MiB").hasSizeLessThan(4_000);
    }

    @Test
    void hangIsAFailureAndEndsTheProgramWithItsChildren(@TempDir Path folder) throws Exception {
        Path ids = folder.resolve("ids");
        // Only the first run hangs, so that shrinking is quick.
        String script = "[ -e \"$0\" ] && exit; tail -f /dev/null & echo $$ $! > \"$0\"; wait";
        Ending run = Launch.run("stress", "2048", "--timeout", "1s", "--", "sh", "-c", script, ids);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("ran past its time");
        for (String id : Files.readString(ids).strip().split(" ")) {
            var process = ProcessHandle.of(Long.parseLong(id));
            // Where nothing reaps orphans, an ended process stays listed, with no command.
            if (process.flatMap(handle -> handle.info().command()).isPresent()) {
                assertThat(process.get().onExit()).succeedsWithin(1, TimeUnit.MINUTES);
            }
        }
    }

    @Test
    void argumentsReachTheProgramUntouched(@TempDir Path folder) throws IOException {
        Path seen = folder.resolve("seen");
        Launch.run(
                "stress",
                "2048",
                "--",
                "sh",
                "-c",
                "printf '%s|' \"$@\" > \"$0\"",
                seen,
                "--help",
                "$HOME *",
                "--",
                "-v");
        assertThat(Files.readString(seen)).isEqualTo("--help|$HOME *|--|-v|");
    }

    @Test
    void programThatCannotStartIsBadUsage() throws IOException {
        Ending run = Launch.run("stress", "shark", "--", "python3 lost.py");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("python3 lost.py", "There is no shell");
        assertThat(Launch.run("stress", "shark").err()).contains("COMMAND is missing");
    }

    @Test
    void earlyFailureNamesItsLikelyCause() throws IOException {
        assertThat(stress("echo 0", "--moves", 0).err())
                .contains("Likely cause: the program prints the same for any input");
        assertThat(stress(LARGEST_TILE + "echo Answer: $best", "--moves", 0).err())
                .contains("other text around it");
        assertThat(stress(LARGEST_TILE + "echo $best").err()).contains("It agrees with --moves=0");
    }

    @Test
    void guessThatALaterInputRefutesIsNotPrinted(@TempDir Path folder) throws IOException {
        // It plays no move, until its fortieth run.
        String script = "echo >> \"$0\"; " + LARGEST_TILE + "[ $(wc -l < \"$0\") -ge 40 ] && best=1; echo $best";

        Ending run = Launch.run("stress", "2048", "--timeout", "1h", "--", "sh", "-c", script, folder.resolve("runs"));

        assertThat(run.err()).contains("wrong answer").doesNotContain("Likely cause");
    }

    @Test
    void interruptSaysHowManyInputsAgreed(@TempDir Path folder) throws IOException {
        Path runs = folder.resolve("runs");
        String script =
                "echo >> \"$0\"; [ $(wc -l < \"$0\") = 4 ] && exec tail -f /dev/null; " + LARGEST_TILE + "echo $best";
        try (Launch launch =
                Launch.jar(folder, "stress", "2048", "--moves", 0, "--timeout", "1h", "--", "sh", "-c", script, runs)) {
            launch.runsUntil(() -> runs.toFile().length() == 4);
            launch.signal("TERM");

            assertThat(launch.await().err()).contains("The program agreed on 3 inputs");
        }
    }
}
