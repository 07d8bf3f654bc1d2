package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.distribution.Launch.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a plug-in does, the process ends, and says what happened. */
class UnrulyPluginIT {
    @TempDir
    Path folder;

    private Ending solve(String habit, String flags) throws IOException {
        return Launch.shell(
                folder,
                "echo $4 | \"$1\" -Xmx128m -jar \"$2\" solve unruly --json -t 2 --plugins \"$3\" " + flags,
                Launch.JAVA,
                Launch.JAR,
                Launch.CHECKOUT.resolve("distribution/src/test/resources/Unruly.java"),
                habit);
    }

    @ParameterizedTest
    @CsvSource({
        "exits, System.exit",
        "exits-early, System.exit",
        "hoards, out of memory",
        "hoards-by-key, out of memory"
    })
    void failureIsExitCodeOneAndALineOfJson(String habit, String cause) throws IOException {
        Ending ending = solve(habit, "");

        assertThat(ending.exit()).isEqualTo(1);
        assertThat(ending.out()).hasLineCount(1).contains("\"status\":\"error\"", cause);
        assertThat(ending.err()).hasLineCount(1).contains(cause);
    }

    @Test
    void callThatNeverReturnsDoesNotDefeatTheTimeLimit() throws IOException {
        // However short its time, a search visits the start, which is where this one hangs.
        Ending ending = solve("hangs", "--time-limit 1ms");

        assertThat(ending.exit()).isEqualTo(1);
        assertThat(ending.out()).contains("\"status\":\"stopped\"");
        assertThat(ending.err()).contains("has not returned", "Unruly.java line");
    }

    @Test
    void readThatNeverReturnsDoesNotDefeatTheTimeLimit() throws IOException {
        Ending ending = solve("hangs-in-read", "--time-limit 1ms");

        assertThat(ending.exit()).isEqualTo(1);
        assertThat(ending.out()).contains("\"status\":\"error\"", "has not returned", "Unruly.java line");
    }

    @Test
    void signalEndsAFirstBoundThatNeverReturnsAndSaysWhereItIs() throws IOException {
        Path input = Files.writeString(folder.resolve("input"), "hangs-in-bound");
        try (Launch launch = Launch.jar(
                folder,
                "solve",
                "unruly",
                input,
                "--plugins",
                Launch.CHECKOUT.resolve("distribution/src/test/resources/Unruly.java"))) {
            launch.awaitErr("bounding");
            launch.signal("TERM");

            assertThat(launch.await().exit()).isEqualTo(143);
            assertThat(launch.err()).contains("has not returned", "Unruly.java line");
        }
    }

    @Test
    void millionMovesAreSavedAndSettledInASmallHeap() throws IOException {
        assertThat(solve("is-wide", "--node-limit 1000 --checkpoint saved").exit())
                .isEqualTo(3);

        assertThat(solve("is-wide", "--deterministic --checkpoint saved").out())
                .contains("\"answer\":999982,", "[\"999965\"]");
    }
}
