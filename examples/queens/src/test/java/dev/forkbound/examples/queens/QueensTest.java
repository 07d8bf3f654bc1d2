package dev.forkbound.examples.queens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Check;
import dev.forkbound.core.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class QueensTest {
    private final QueensPuzzle puzzle = new QueensPuzzle();

    private Instance<?> read(String text) {
        return puzzle.read(Input.of("n.txt", text), Options.defaults());
    }

    @Test
    void passesTheRuleChecker() {
        Check.of(puzzle).budget(30_000).run().assertPassed();
    }

    @Test
    void countsWhatAPlainSearchCountsOnAnyNumberOfThreads() {
        for (int size = 1; size <= 9; size++) {
            Instance<?> instance = read(puzzle.generate(size, new Random(size)));
            long expected = bruteForce(new int[size], 0);
            assertThat(Search.of(instance).threads(1).run().answer()).hasValue(expected);
            assertThat(Search.of(instance).threads(3).run().answer()).hasValue(expected);
        }
    }

    @Test
    void theSampleHasThePublishedCountForTenQueens() throws IOException {
        assertThat(Search.of(read(Files.readString(Path.of("sample.txt"))))
                        .run()
                        .answer())
                .hasValue(724);
    }

    @Test
    void drawsWhatIsAttackedInTheNextRow() {
        Queens queens = Queens.ofSize(4);
        assertThat(queens.moveName(queens.start(), 0b0010)).isEqualTo("2");
        assertThat(queens.render(queens.apply(queens.start(), 0b0010, null))).isEqualTo("1 placed: x Q x .");
    }

    @Test
    void refusesASizeOutsideTheLimits() {
        assertThatThrownBy(() -> read("0")).hasMessageContaining("line 1: N 0 is out of range");
        assertThatThrownBy(() -> read("28")).hasMessageContaining("1 to 27");
    }

    @Test
    void shrinksToEverySmallerBoard() {
        assertThat(puzzle.shrink(Input.of("n.txt", "3"))).containsExactly("1\n", "2\n");
    }

    private static long bruteForce(int[] columnOf, int row) {
        if (row == columnOf.length) {
            return 1;
        }
        long count = 0;
        for (int column = 0; column < columnOf.length; column++) {
            boolean safe = true;
            for (int above = 0; above < row; above++) {
                safe &= columnOf[above] != column && Math.abs(columnOf[above] - column) != row - above;
            }
            columnOf[row] = column;
            count += safe ? bruteForce(columnOf, row + 1) : 0;
        }
        return count;
    }

    private static List<Long> answers(String lines) {
        Puzzle puzzle = new QueensPuzzle();
        return puzzle.splitCases(Input.of("cases", lines.replace('/', '\n'))).stream()
                .map(input -> Search.of(puzzle.read(input, Options.defaults()))
                        .run()
                        .answer()
                        .orElse(-1))
                .toList();
    }

    @Test
    void severalSizesAreSeveralCases() {
        assertThat(answers("4/5/6")).containsExactly(2L, 10L, 4L);
        assertThat(answers("2/5/6")).containsExactly(10L, 4L);
    }
}
