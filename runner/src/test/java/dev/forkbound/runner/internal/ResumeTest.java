package dev.forkbound.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files under checkpoints/ stand for what users have stored. Never rewrite them: add new ones beside them. */
class ResumeTest {
    /** Four moves join the sixteen tiles into a 32. */
    private static final String BOARD = "4\n" + "2 2 2 2\n".repeat(4);

    private static final String POND = "9 6 10 8 14 5 7 2\n15 5 1 6 8 5 13 7\n2 5 16 4 4 1 6 3\n11 6 12 4 3 3 5 6\n";

    @TempDir
    Path folder;

    private Path fixture(String name) throws IOException {
        try (InputStream in = ResumeTest.class.getResourceAsStream("/checkpoints/" + name)) {
            Files.copy(in, folder.resolve(name));
        }
        return folder.resolve(name);
    }

    @Test
    void formatOneCheckpointOf2048ResumesWithNothingLostOrRepeated() throws IOException {
        Path saved = fixture("format-1-2048.checkpoint");
        Object[] words = {"solve", "2048", "--moves", 7, "--no-prune", "--json", "-t", 1, "--checkpoint", saved};

        Run run = Run.withInput(BOARD, words);

        assertThat(run.out()).contains("\"answer\":32,", "\"nodes\":21845,\"leaves\":16384,");
        assertThat(run.out()).contains("\"workerNodes\":[" + (21_845 - 9_000) + "]");
    }

    @Test
    void formatOneCheckpointOfTheSharkResumesToTheSameAnswer() throws IOException {
        Run run = Run.withInput(POND, "solve", "shark", "--checkpoint", fixture("format-1-shark.checkpoint"));

        assertThat(run).isEqualTo(Run.withInput(POND, "solve", "shark", "--no-prune"));
        assertThat(run.exit()).isZero();
    }

    /** Doubling.java is the plug-in as it was when it saved the file. */
    @Test
    void upgradedPluginResumesOnceItReturnsTheVersionThatTheRefusalShows() throws IOException {
        Path source = fixture("Doubling.java");
        Object[] words = {
            "solve",
            "doubling",
            "--plugins",
            source,
            "--json",
            "-t",
            1,
            "--checkpoint",
            fixture("format-1-cheapest.checkpoint")
        };
        String upgraded = Files.readString(source).replace("Instance.deepening", "Instance.cheapest");
        Files.writeString(source, upgraded);

        Matcher version = Pattern.compile("version\\(\\) return (\".*?\")")
                .matcher(Run.withInput("127", words).err());
        assertThat(version.find()).isTrue();
        Files.writeString(
                source,
                upgraded.replace(
                        "implements Puzzle {",
                        "implements Puzzle { public String version() { return " + version.group(1) + "; }"));
        Matcher nodes = Pattern.compile("\"answer\":12,.*\"nodes\":(\\d+).*\"workerNodes\":\\[(\\d+)")
                .matcher(Run.withInput("127", words).out());

        assertThat(nodes.find()).isTrue();
        assertThat(Long.parseLong(nodes.group(1)) - Long.parseLong(nodes.group(2)))
                .isEqualTo(3000);
    }

    @Test
    void sameInputResumesWhateverItsLineEndsButAnotherSearchIsRefused() throws IOException {
        Path saved = folder.resolve("saved");
        Run stopped = Run.withInput(BOARD, "solve", "2048", "--checkpoint", saved, "--node-limit", 2);
        byte[] contents = Files.readAllBytes(saved);

        assertThat(stopped.err()).contains("the same command resumes");
        assertThat(Run.withInput(SolveTest.FOUR_TWOS, "solve", "2048", "--checkpoint", saved))
                .matches(run -> run.exit() == 2 && run.err().contains("input hash"));
        assertThat(Run.withInput(BOARD, "solve", "2048", "--checkpoint", saved, "--moves", 6))
                .matches(run -> run.exit() == 2 && run.err().contains("--moves"));
        assertThat(Run.withInput(POND, "solve", "shark", "--checkpoint", saved))
                .matches(run -> run.exit() == 2 && run.err().contains("its puzzle is 2048"));
        assertThat(saved).hasBinaryContent(contents);
        assertThat(Run.withInput("\uFEFF" + BOARD.replace("\n", "\r\n"), "solve", "2048", "--checkpoint", saved))
                .isEqualTo(new Run(0, "32\n", ""));
    }
}
