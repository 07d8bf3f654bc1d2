package dev.forkbound.examples.onefile;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Input;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Check;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountingTest {
    /** Each row is the one before, shifted. */
    private static final String SOLVED = IntStream.range(0, 81)
            .mapToObj(cell -> "" + ((cell / 9 * 3 + cell / 27 + cell % 9) % 9 + 1))
            .collect(joining());

    private static Search search(Puzzle puzzle, String text) {
        return Search.of(puzzle.read(Input.of("input", text), Options.defaults()));
    }

    /** From OEIS A004003 and, for two rows, the Fibonacci numbers. */
    @ParameterizedTest
    @CsvSource({"2 2, 2", "3 3, 0", "1 6, 1", "8 8, 12988816", "10 10, 258584046368", "2 100, 573147844013817084101"})
    void tilingsHaveTheirPublishedCounts(String board, BigInteger count) {
        assertThat(search(new Dominoes(), board).run().count()).isEqualTo(count);
    }

    @Test
    void largeCountSurvivesLittleMemoryAndAResume(@TempDir Path folder) {
        Search search = search(new Dominoes(), "14 14").memoryMegabytes(8).checkpoint(folder.resolve("saved"), "");

        assertThat(search.nodeLimit(100_000).run().status()).isEqualTo(Result.Status.STOPPED);
        assertThat(search.run().count()).isEqualTo("112202208776036178000000");
    }

    @Test
    void listedTilingsAreWholeAndDifferent() {
        List<String> drawings = new ArrayList<>();
        search(new Dominoes(), "4 4")
                .onSolution(tiling -> drawings.add(tiling.drawing()))
                .run();

        assertThat(drawings).hasSize(36).doesNotHaveDuplicates().noneMatch(drawing -> drawing.contains("."));
    }

    @Test
    void rulesKeepEveryContract() {
        Check.of(new Dominoes()).input("board", "5 6").budget(50_000).run().assertPassed();
        Check.of(new Sudoku())
                .input("grid", ".".repeat(30) + SOLVED.substring(30))
                .budget(50_000)
                .run()
                .assertPassed();
    }

    /** Fills the first empty cell with each digit that no cell in its row, column or box has. */
    private static long solutions(char[] cells) {
        int cell = new String(cells).indexOf('.');
        long count = cell < 0 ? 1 : 0;
        for (char digit = '1'; digit <= '9' && cell >= 0; digit++) {
            char tried = digit;
            if (IntStream.range(0, 81)
                    .noneMatch(other -> cells[other] == tried
                            && (other / 9 == cell / 9
                                    || other % 9 == cell % 9
                                    || (other / 27 == cell / 27 && other % 9 / 3 == cell % 9 / 3)))) {
                char[] next = cells.clone();
                next[cell] = digit;
                count += solutions(next);
            }
        }
        return count;
    }

    @Test
    void sudokuCountsAgreeWithPlainBacktracking() {
        Random random = new Random(1);
        for (int blanks = 0; blanks < 90; blanks += 3) {
            char[] cells = SOLVED.toCharArray();
            random.ints(blanks, 0, 81).forEach(cell -> cells[cell] = '.');

            assertThat(search(new Sudoku(), new String(cells)).run().answer()).hasValue(solutions(cells));
        }
    }

    @Test
    void clashingCluesHaveNoSolutionAndOtherLayoutsReadTheSame() {
        String open = "." + SOLVED.substring(1);
        String grid = "Grid 01\r\n" + open.replace('.', '0').replaceAll("(...)(...)(...)", "$1|$2|$3\r\n")
                + "---+---+---\r\n";

        assertThat(search(new Sudoku(), "11" + ".".repeat(79)).run().answer()).hasValue(0);
        assertThat(search(new Sudoku(), grid).run().answer()).hasValue(1);
        assertThatThrownBy(() -> search(new Sudoku(), open + "\n" + open)).hasMessageContaining("162 cells");
    }
}
