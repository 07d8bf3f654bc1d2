package dev.forkbound.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Here a case is a row of one number, N, and then N rows of two. */
class CasesTest {
    private static List<Input> split(Input input) {
        return input.casesOfRows(rows -> rows.size() > 1 && rows.get(1).words().size() == 2
                ? 1 + rows.get(0).words(1, "N").get(0).toInt("N", 1, 9)
                : 0);
    }

    private static Input input(String lines) {
        return Input.of("in.txt", lines.replace("/", "\r\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1/5 6/2/7 8/9 0",
                "2/1/5 6/2/7 8/9 0",
                "Case 1:/1/5 6//Case 2:/2/7 8/9 0/=> 3",
                "Input 1/1/5 6/Output 1/11//Input 2/2/7 8/9 0/Output 2/-1",
                "2/1/5 6/예제 출력 1/1/예제 입력 2/2/7 8/9 0",
                "2 # cases/1/[5, 6]/2/[[7, 8], [9, 0]]"
            })
    void casesAreFoundWithOrWithoutTheirNumber(String lines) {
        List<Input> cases = split(input(lines));

        assertThat(cases).hasSize(2);
        for (boolean fromText : List.of(false, true)) {
            List<Input> read = cases.stream()
                    .map(one -> fromText ? Input.of("", one.text()) : one)
                    .toList();
            assertThat(read.get(0).numbers(3)).extracting(Word::toLong).containsExactly(1L, 5L, 6L);
            assertThat(read.get(1).numbers(5)).extracting(Word::toLong).containsExactly(2L, 7L, 8L, 9L, 0L);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1/5 6", "title/1/5 6", "", "words", "1/5 6/2/7 8"})
    void oneCaseOrOneAndABitIsTheInputItself(String lines) {
        Input input = input(lines);

        assertThat(split(input)).containsExactly(input);
    }

    @Test
    void slipInOneCaseIsThatCasesAloneAndKeepsItsLine() {
        List<Input> cases = split(input("1/5 6/2/7 O/3 4/1/8 9"));

        assertThatThrownBy(cases.get(1)::rows).hasMessageStartingWith("in.txt line 4: found 'O'");
        assertThat(cases.get(1).error("bad")).hasMessage("in.txt case 2: bad");
        assertThat(cases.get(2).rows()).hasSize(2);
    }

    @Test
    void labelledAnswerBelowOneCaseIsSkippedWithAWarning() {
        Input input = input("1/5 6/Sample output/11");

        assertThat(split(input)).singleElement().extracting(Input::text).isEqualTo("1\n5 6\n");
        assertThat(input.warnings()).containsExactly("in.txt line 4: skipped '11': taken for a pasted answer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1/5 6/1/7 8/11/Input/1/5 6", "1/5 6/1/7 8/Input/11/5 6"})
    void numberThatTouchesARowIsNotTakenForAnAnswer(String lines) {
        assertThatThrownBy(() -> split(input(lines))).hasMessageContaining("case 3 starts here");
    }

    @Test
    void casesThatDoNotUseTheWholeInputAreRefused() {
        assertThatThrownBy(() -> split(input("1/5 6/1/7 8/2/9 9"))).hasMessageContaining("line 5: case 3 starts here");
        assertThatThrownBy(() -> split(input("3/1/5 6/1/7 8")))
                .hasMessageContaining("line 1: this line promises 3 cases, but 2");
    }

    @Test
    void numberThatCouldBeACaseIsTakenAsTheCountWithAWarning() {
        Input counted = input("2/4/8");
        Input plain = input("3/4/8");

        assertThat(counted.casesOfRows(rows -> 1)).hasSize(2);
        assertThat(counted.warnings()).singleElement().asString().contains("took 2 as the number of cases");
        assertThat(plain.casesOfRows(rows -> 1)).hasSize(3);
        assertThat(plain.warnings()).isEmpty();
    }

    @Test
    void textCasesKeepTheirTitlesAndLoseTheirCount() {
        assertThat(input("2/first/#a/second/#b/end").cases(line -> line.text().startsWith("#"), lines -> 1))
                .extracting(Input::text)
                .containsExactly("first\n#a\n", "second\n#b\nend\n");
    }

    @Test
    void tooManyCasesAreRefused() {
        assertThatThrownBy(() -> Input.of("in.txt", "0\n".repeat(1_000_001)).casesOfRows(rows -> 1))
                .hasMessageContaining("1,000,000");
    }
}
