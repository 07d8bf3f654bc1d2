package dev.forkbound.game2048.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridReaderTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2\n4 0\n1 16\n",
                "\uFEFF2\r\n\r\n4\u00A00\r\n1\t16",
                "2,\n4,0\n1;16\n",
                "2 4 0 1 16",
                "2\n4 0 1 16",
                "4 0\n1 16",
                "Sample 1\n2\n4 0\n1 16\n=> 16"
            })
    void aBoardReadsTheSameHoweverItWasTyped(String text) {
        assertThat(Boards.grid(text).text()).isEqualTo("2\n4 0\n1 16\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0                 | line 1: board size 0 is out of range (expected 1 to 32)",
                "33/2 2            | line 1: board size 33 is out of range (expected 1 to 32)",
                "2                 | line 1: the input ends here, without row 1 of the 2 x 2 board",
                "2/2 2             | line 2: the input ends here, without row 2 of the 2 x 2 board",
                "2 2 2/4 4 4       | line 2: the input ends here, without row 3 of the 3 x 3 board",
                "2/2/4 4 4         | line 2: found 1 value, expected 2",
                "2/2 2/4 4 4       | line 3: found 3 values, expected 2",
                "2 2 4 4           | line 1: found 4 values, expected 5 (the board size 2, then 2 x 2 tiles)",
                "2/2 2/4 4/8       | line 4: found more numbers after the last row",
                "2/2 2/4 6         | line 3: tile 6 is not a power of two (use 0 for an empty cell)",
                "1/-9223372036854775808 | line 2: tile -9223372036854775808 is not a power of two",
                "1/2199023255552   | line 2: tile 2199023255552 is too large (expected at most 2^40)"
            })
    void whatCouldBeMisreadIsRefusedWithItsLineAndCause(String text, String message) {
        assertThatThrownBy(() -> Boards.grid(text.replace('/', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("board.txt " + message);
    }

    @Test
    void aBoardWithoutItsSizeHasTheSameLimit() {
        assertThat(Boards.grid(("2 ".repeat(32) + "\n").repeat(32)).size()).isEqualTo(32);
        assertThatThrownBy(() -> Boards.grid(("2 ".repeat(33) + "\n").repeat(33)))
                .hasMessage("board.txt line 1: found a row of 33 tiles, expected at most 32");
    }
}
