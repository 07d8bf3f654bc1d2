package dev.forkbound.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class LineTest {
    private final Line line = Input.of("in.txt", "\n".repeat(6) + "\uFEFF p\u00A0edge,\t5; \"x\" ")
            .lines()
            .get(0);

    @Test
    void everyKindOfSpaceBecomesAPlainOne() {
        assertThat(line.text()).isEqualTo("p edge, 5; \"x\"");
    }

    @Test
    void spacesCommasSemicolonsAndQuotesSeparateWords() {
        assertThat(line.words()).extracting(Word::text).containsExactly("p", "edge", "5", "x");
        assertThat(line.words(4, "four words")).hasSize(4);
    }

    @Test
    void aWrongCountSaysWhatWasFoundAndWhatWasMeant() {
        assertThatThrownBy(() -> line.words(2, "a weight and a worth"))
                .isInstanceOf(InputException.class)
                .hasMessage("in.txt line 7: found 4 values, expected 2 (a weight and a worth)");
    }
}
