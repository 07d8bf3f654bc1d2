package dev.forkbound.shark.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Input;
import dev.forkbound.api.InputException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StockReaderTest {
    private static Stock read(String text) {
        return StockReader.read(Input.of("pond.txt", text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 7 1 5\n4 1 2 8\n",
                "\uFEFF3\u00A07\t1 5\r\n\r\n4 1 2 8",
                "3,7,1,5\n4;1;2;8",
                "3 7 1 5 4 1 2 8",
                "Sample 1\n3 7 1 5\n4 1 2 8\n=> 5"
            })
    void aPondReadsTheSameHoweverItWasTyped(String text) {
        assertThat(read(text).text()).isEqualTo("3 7 1 5\n4 1 2 8\n");
    }

    @Test
    void everySizeIsReadFromItsRowsOrFromOneLine() {
        for (int size = 2; size <= 10; size++) {
            String text = new StockGenerator().generate(size, new Random(size));
            assertThat(read(text).text()).isEqualTo(text);
            assertThat(read(text.replace('\n', ' ')).text()).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2/3 7 1 5/4 1 2 8 | line 1: found 1 value, expected a row of 2 to 10 pairs",
                "1 1               | line 1: found 2 values, expected a row of 2 to 10 pairs",
                "3 7 1 5 4/1 2 8   | line 1: found 5 values, expected a row of 2 to 10 pairs",
                "3 7 1 5           | line 1: the input ends here, without row 2 of the 2 x 2 pond",
                "3 7 1 5/4 1 2     | line 2: found 3 values, expected 4",
                "3 7 1 5/4 1 2 8/5 | line 3: found more numbers after the last row",
                "3 7 1 5/5 1 2 8   | line 2: fish 5 is out of range (expected 1 to 4)",
                "3 7 1 5/4 1 3 8   | line 2: fish 3 appears twice",
                "3 0 1 5/4 1 2 8   | line 1: direction 0 is out of range (expected 1 to 8)"
            })
    void whatCouldBeMisreadIsRefusedWithItsLineAndCause(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('/', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("pond.txt " + message);
    }

    @Test
    void aPondOverTenCellsWideIsRefused() {
        assertThatThrownBy(() -> read(("1 1 ".repeat(11) + "\n").repeat(11)))
                .hasMessageContaining("found 22 values, expected a row of 2 to 10 pairs");
    }
}
