package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each example of one file loads alone, as source. */
class OneFileExamplesIT {
    @ParameterizedTest
    @CsvSource({
        "Sokoban, sokoban, 28",
        "FlowShop, flow-shop, 39",
        "TimeWindows, time-windows, 19",
        "Golomb, golomb, 34",
        "Dominoes, dominoes, 112202208776036178000000",
        "Sudoku, sudoku, 1",
        "Marbles, marbles, 8"
    })
    void solvesItsSample(String file, String puzzle, String answer) throws IOException {
        String source = "examples/one-file/src/main/java/dev/forkbound/examples/onefile/" + file + ".java";

        assertThat(Launch.run("solve", puzzle, "--plugins", source, "examples/one-file/samples/" + puzzle + ".txt"))
                .isEqualTo(new Launch.Ending(0, answer + "\n", ""));
    }
}
