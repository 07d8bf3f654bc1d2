package dev.forkbound.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordTest {
    private static Word word(String text) {
        return Input.of("in.txt", "\n\n" + text).lines().get(0).words().get(0);
    }

    @ParameterizedTest
    @CsvSource({"8, 8", "+8, 8", "-8, -8", "008, 8", "8.0, 8", "8.00, 8", "9223372036854775807, 9223372036854775807"})
    void aWholeNumberIsReadAsDataToolsWriteIt(String text, long value) {
        assertThat(word(text).toLong()).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"8.5", "1.000", ".0", "1e3", "0x10", "-", "two"})
    void anythingElseIsRefusedAndQuoted(String text) {
        assertThatThrownBy(() -> word(text).toLong())
                .isInstanceOf(InputException.class)
                .hasMessage("in.txt line 3: found '" + text + "', expected a whole number");
    }

    @Test
    void aNumberBeyondLongIsCalledTooLarge() {
        assertThatThrownBy(() -> word("9223372036854775808").toLong()).hasMessageEndingWith("is too large");
    }

    @Test
    void aRangeIncludesBothEndsAndDoesNotWrap() {
        assertThat(word("1").toInt("direction", 1, 8)).isEqualTo(1);
        assertThat(word("8").toInt("direction", 1, 8)).isEqualTo(8);
        assertThatThrownBy(() -> word("4294967297").toInt("direction", 1, 8))
                .hasMessage("in.txt line 3: direction 4294967297 is out of range (expected 1 to 8)");
    }

    @Test
    void aQuoteIsShortAndCannotActOnATerminal() {
        assertThatThrownBy(() -> word("\033[2J" + "x".repeat(1000)).toLong())
                .hasMessageContaining("'?[2J" + "x".repeat(44) + "...'");
    }

    @ParameterizedTest
    @CsvSource({"3.5, 350", "-.25, -25", "7, 700", "7., 700", "1.2300, 123", "1.5e+03, 150000", "0e9999, 0"})
    void aDecimalIsScaledExactly(String text, long hundredths) {
        assertThat(word(text).toScaled(2)).isEqualTo(hundredths);
    }

    @ParameterizedTest
    @CsvSource({
        "0.125, too many decimals",
        "1e17, too large",
        "1e9999, too large",
        "1.2.3, expected a number",
        "NaN, expected a number"
    })
    void aDecimalThatWouldBeRoundedIsRefused(String text, String cause) {
        assertThatThrownBy(() -> word(text).toScaled(2)).hasMessageContainingAll("line 3", cause);
    }
}
