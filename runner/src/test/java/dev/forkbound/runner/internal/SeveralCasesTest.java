package dev.forkbound.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Inputs with several cases, through every command that reads one. */
class SeveralCasesTest {
    private static final String POND = "3 1 1 1\n2 1 4 1\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2/2 2/4 0/1/32",
                "2/2/2 2/4 0/1/32",
                "2 2/4 0//32 0/0 0",
                "2/2 2 2 4 0/2 32 0 0 0",
                "[[2, 2], [4, 0]]/[[32, 0], [0, 0]]",
                "2/2 2 4 0/1/32",
                "Board 1/2/2 2/4 0/Board 2/1/32",
                "Input 1/2/2 2/4 0/Output 1/8//Input 2/2/32 0/0 0/Output 2/32"
            })
    void eachBoardGetsALine(String lines) {
        Run run = Run.withInput(lines.replace('/', '\n'), "solve", "2048");

        assertThat(run.out()).isEqualTo("8\n32\n");
        assertThat(run.exit()).isZero();
    }

    @Test
    void whatReadsAsOneCaseIsOneCase() {
        assertThat(Run.withInput("2 2 2 2 2\n".repeat(5), "solve", "2048").out())
                .isEqualTo("32\n");
        assertThat(Run.withInput("1\n2\n2 2\n4 0", "solve", "2048")).isEqualTo(new Run(0, "8\n", ""));
    }

    @Test
    void pondsMayBeInRowsOrOnALineEach() {
        String large = Run.of("generate", "shark", "--size", 4).out();
        String answer = Run.withInput(large, "solve", "shark").out();

        assertThat(Run.withInput("3\n" + POND + large + POND, "solve", "shark").out())
                .isEqualTo("3\n" + answer + "3\n");
        assertThat(Run.withInput((POND.replace('\n', ' ') + "\n").repeat(3), "solve", "shark")
                        .out())
                .isEqualTo("3\n".repeat(3));
    }

    @Test
    void pondsMayHaveTheirLabelledAnswersBetweenThem() {
        Run run = Run.withInput(("Sample input\n" + POND + "Sample output\n3\n\n").repeat(2), "solve", "shark");

        assertThat(run.out()).isEqualTo("3\n3\n");
        assertThat(run.exit()).isZero();
    }

    @Test
    void badCaseIsReportedAndTheRestAreSolved() {
        String three = "1\n2\n1\n6\n1\n8";
        Run run = Run.withInput(three, "solve", "2048");

        assertThat(run.out()).isEqualTo("2\n8\n");
        assertThat(run.err()).contains("line 4: tile 6");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(Run.withInput(three, "solve", "2048", "--json").out())
                .contains("\"case\":2,\"status\":\"error\"", "\"case\":3,\"status\":\"solved\"");
        assertThat(Run.withInput("1 2", "solve", "2048", "--json").out()).doesNotContain("case");
    }

    @Test
    void withSeveralFilesEachLineNamesItsFile() throws IOException {
        Path file = Files.writeString(folder.resolve("two"), POND + POND);

        assertThat(Run.of("solve", "shark", file, file).out()).isEqualTo(("3\t" + file + "\n").repeat(4));
    }

    @Test
    void whatTakesOneCaseAsksWhich() {
        String two = "1\n2\n2\n4 4\n0 0";
        Path saved = folder.resolve("saved");

        assertThat(List.of(
                        Run.withInput(two, "replay", "2048", "--path", "left"),
                        Run.withInput(two, "profile", "2048"),
                        Run.withInput(two, "solve", "2048", "--checkpoint", saved)))
                .allMatch(run -> run.exit() == 2
                        && run.err().contains("has 2 cases")
                        && run.err().contains("--case N"));
        assertThat(Run.withInput(two, "replay", "2048", "--path", "left", "--case", 2)
                        .out())
                .contains("value 8");
        assertThat(Run.withInput(two, "solve", "2048", "--checkpoint", saved, "--case", 2)
                        .out())
                .isEqualTo("8\n");
        assertThat(Run.withInput(two, "solve", "2048", "--checkpoint", saved, "--case", 1)
                        .err())
                .contains("input hash");
        assertThat(Run.withInput(two, "solve", "2048", "--case", 3).err()).contains("has no case 3");
    }

    @Test
    void checkTakesEveryCase() {
        assertThat(Run.withInput(POND + POND, "check", "shark", "-").out()).contains("No fault found in 2 inputs");
        assertThat(Run.withInput(POND + "3 1 1 1\n2 1 3 1\n", "check", "shark", "-", "--json")
                        .out()
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"case\":2,\"status\":\"error\""),
                        line -> assertThat(line).contains("\"status\":\"passed\",\"fault\":null"));
    }
}
