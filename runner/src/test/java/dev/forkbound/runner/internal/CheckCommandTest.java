package dev.forkbound.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
    private static final String STAIRS = """
            import dev.forkbound.api.*;
            import java.util.List;

            public class Stairs implements Puzzle {
                static final Option<Boolean> SLIP = Option.flag("slip", "List a move twice");

                public String name() { return "stairs"; }
                public String summary() { return "Ways up"; }
                public List<Option<?>> options() { return List.of(SLIP); }
                public Instance<?> read(Input input, Options options) {
                    int top = input.numbers(1).get(0).toInt("N", 1, 9);
                    return Instance.counting(new SearchProblem<Integer>() {
                        public Integer start() { return 0; }
                        public void moves(Integer stair, Moves out) {
                            if (stair < top) out.add(1);
                            if (stair == 2 && options.get(SLIP)) out.add(1);
                        }
                        public Integer apply(Integer stair, int step, Integer spare) { return stair + step; }
                        public String render(Integer stair) { return "\\033[31mstair " + stair + "\\033[0m"; }
                    });
                }
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"2048", "shark"})
    void builtInPuzzlePasses(String puzzle) {
        Run run = Run.of("check", puzzle, "--budget", 100_000, "--seed", 9);
        assertThat(run.out()).startsWith("No fault found").contains("seed 9");
        assertThat(run.err()).isEmpty();
        assertThat(run.exit()).isZero();
    }

    @Test
    void faultIsPrintedWithoutColourAndOutranksABadFile() throws IOException {
        Path source = Files.writeString(folder.resolve("Stairs.java"), STAIRS);
        Run run = Run.withInput("4", "check", "stairs", "--plugins", source, "--slip", folder.resolve("lost"), "-");
        assertThat(run.out()).contains("[repeated-move]", "(standard input)", "Path: 1,1", "    stair 2\n");
        assertThat(run.err()).contains("lost");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void puzzleWithoutAGeneratorNeedsFiles() throws IOException {
        Run run = Run.of("check", "stairs", "--plugins", Files.writeString(folder.resolve("Stairs.java"), STAIRS));
        assertThat(run.err()).contains("has no generator; name the files");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void badFileIsRefusedAndTheRestAreStillChecked() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.txt"), "2\n2 10\n4 4\n");
        Path good = Files.writeString(folder.resolve("good.txt"), "2\n2 2\n4 4\n");
        Run run = Run.of("check", "2048", bad, good);
        assertThat(run.err()).contains("bad.txt line 2");
        assertThat(run.out()).startsWith("No fault found in 1 input ");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(Run.of("check", "2048", bad).out()).isEmpty();
    }
}
