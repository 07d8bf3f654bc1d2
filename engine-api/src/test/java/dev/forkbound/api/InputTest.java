package dev.forkbound.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
    private static Input input(String text) {
        return Input.of("in.txt", text);
    }

    private static List<List<Long>> numbers(Input input) {
        return input.rows().stream()
                .map(row -> row.words().stream().map(Word::toLong).toList())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2\n3 -4\n",
                "1 2\r\n3 -4",
                "1 2\r3 -4\r",
                "\uFEFF1 2\n3 -4",
                "\n\n  1 \t 2  \n \n3 -4\n\n",
                "1\u00A02\n3\u3000-4\u200B",
                "1,2\n3; -4",
                "\"1\",\"2\"\n,,\n3,-4,,",
                "+1 2.0\n03 -4"
            })
    void rowsReadTheSameHoweverTheyWereSaved(String text) {
        Input input = input(text);
        assertThat(numbers(input)).containsExactly(List.of(1L, 2L), List.of(3L, -4L));
        assertThat(input.warnings()).isEmpty();
    }

    @Test
    void linesKeepTheirNumbersWhenBlankOnesAreDropped() {
        assertThat(input("\na\n \n\r\nb").lines()).extracting(Line::number).containsExactly(2, 5);
        assertThat(input(" \n").lines()).isEmpty();
    }

    @Test
    void textAboveAndBelowTheRowsIsSkippedWithOneWarning() {
        Input input = input("Sample 1\n-----\n2026-12-25\n1 2\n=> 16");
        input.rows();
        assertThat(numbers(input)).containsExactly(List.of(1L, 2L));
        assertThat(input.warnings())
                .containsExactly("in.txt line 1: skipped 'Sample 1' and 3 more: not a row of numbers");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "/            | in.txt: the input is empty",
                "/hello       | in.txt line 2: found 'hello' and no numbers",
                "1 2/oops/3 4 | in.txt line 2: found 'oops', expected a whole number",
                "1 2 3/4 O 6  | in.txt line 2: found 'O', expected a whole number",
                "1.5 2        | in.txt line 1: found '1.5', expected a whole number",
                "1,,3         | in.txt line 1: found an empty cell in '1,,3'"
            })
    void whatCouldBeMisreadIsRefused(String text, String message) {
        assertThatThrownBy(() -> input(text.replace('/', '\n')).rows())
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void slipInAShortFirstOrLastRowIsNotTakenForATitle() {
        assertThatThrownBy(input("3 4\n5 1O")::rows).hasMessageContainingAll("line 2", "'1O'");
        assertThatThrownBy(input("5 1O\n3 4")::rows).hasMessageContainingAll("line 1", "'1O'");
        assertThatThrownBy(input("3\n1O")::rows).hasMessageContainingAll("line 2", "'1O'");
        assertThat(numbers(input("2048 board\n1\n2 4\n=> 4"))).hasSize(2);
    }

    @Test
    void gridKeepsItsSpacesAndBlankRows() {
        Input input = input("\uFEFF  @ \r\n\r\n# $");

        assertThat(input.text()).isEqualTo("  @ \n\n# $\n");
        assertThat(input.lines()).extracting(Line::raw).containsExactly("  @ ", "# $");
    }

    @Test
    void numbersMayBeLaidOutInAnyWayButMustBeAsManyAsAsked() {
        Input input = input("1 2\n3");
        assertThat(input.numbers(3)).extracting(Word::toLong).containsExactly(1L, 2L, 3L);
        assertThatThrownBy(() -> input.numbers(2)).hasMessage("in.txt line 2: expected 2 numbers, but 3 follows");
        assertThatThrownBy(() -> input.numbers(4))
                .hasMessage("in.txt line 2: expected 4 numbers, but the input ends after 3");
    }

    @Test
    void aPuzzlesOwnErrorsAndWarningsNameTheirPlace() {
        Input input = input("\nx");
        input.warn(input.lines().get(0), "odd");
        assertThat(input.warnings()).containsExactly("in.txt line 2: odd");
        assertThat(input.error("bad")).hasMessage("in.txt: bad");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[1, 2], [3, -4]]",
                "[[1, 2],\n [3, -4]]\n",
                "[\n  [1, 2],\n  [3, -4],\n]",
                "int[][] grid = {{1, 2}, {3, -4}};",
                "(1, 2)\n(3, -4)",
                "'1 2',\n'3 -4',",
                "1 2 # 5 6 7\n# between\n3 -4// the end"
            })
    void rowsPastedFromAProgramReadLikeCleanOnes(String text) {
        Input input = input(text);

        assertThat(numbers(input)).containsExactly(List.of(1L, 2L), List.of(3L, -4L));
        assertThat(input.numbers(4)).extracting(Word::toLong).containsExactly(1L, 2L, 3L, -4L);
        assertThat(input.warnings()).isEmpty();
    }

    @Test
    void linesKeepTheirBracketsAndHashes() {
        Input input = input("[1, 2] # 3");
        input.rows();

        assertThat(input.lines().get(0).words()).extracting(Word::text).containsExactly("[1", "2]", "#", "3");
    }

    @Test
    void slipsInAPastedListAreRefusedOnTheirLine() {
        assertThatThrownBy(input("\n[[1, 2], [3, O]]")::rows).hasMessageContainingAll("line 2", "'O'");
        assertThatThrownBy(input("2 4\n2 1'024")::rows).hasMessageContainingAll("line 2", "1'024");
        assertThat(numbers(input("1 2\nOutput: [3, 4]"))).hasSize(1);
    }

    @Test
    void numbersBetweenHeadingsAreRead() {
        Input input =
                input("NAME : two\nDIMENSION : 2\nNODE_COORD_SECTION\n1 0.5 2.0e+01\n2 3 4\nDEMAND_SECTION\n1 7\nEOF");

        assertThat(input.rowsAmongText()).extracting(Line::number).containsExactly(4, 5, 7);
        assertThat(input.rowsUnder("node_coord")).extracting(Line::number).containsExactly(4, 5);
        assertThatThrownBy(() -> input.rowsUnder("TOUR")).hasMessageContaining("no line that starts with 'TOUR'");
        assertThat(input.warnings()).isEmpty();
    }

    @Test
    void longInputKeepsItsLineNumbersAndItsLinesAreEqualToThemselves() {
        Input input = input("1\r\n\r\n2\r3\n".repeat(40_000));

        assertThat(input.rows()).hasSize(120_000);
        for (int i = 0; i < 120_000; i += 997) {
            assertThat(input.rows().get(i).number())
                    .isEqualTo(i / 3 * 4 + List.of(1, 3, 4).get(i % 3));
        }
        assertThat(input.lines().indexOf(input.rows().get(5))).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5\n1 2\n[2, 3]",
                "5\n1 2\nchosen = [2, 3]\n",
                "(1)\n5\n1 2",
                "size = (2, 2)\n5\n1 2",
                "(4 x 4)\n5\n1 2",
                "(2 rows)\n5\n1 2",
                "5\n1 2\n[1, 2, 3, 4, 5, 6, 7]",
                "5\n1 2\nafter = [[1, 2],\n[3, 4]]"
            })
    void answerOrTitleInBracketsIsSkippedWithAWarning(String text) {
        Input input = input(text);

        assertThat(numbers(input)).containsExactly(List.of(5L), List.of(1L, 2L));
        assertThat(input.warnings()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"3\n5\n7\nanswer = [15]", "3\n5\n7\n(15)"})
    void answerBelowAColumnIsNeitherARowNorACase(String text) {
        assertThat(numbers(input(text))).hasSize(3);
        assertThat(input(text).casesOfRows(rows -> 1)).hasSize(3);
    }

    @Test
    void namedListIsDataOnItsOwnBelowAHeaderOrAmongText() {
        assertThat(numbers(input("a = [1, 2]\nb = [3, 4]"))).hasSize(2);
        assertThat(numbers(input("2\ngrid = [[1, 2], [3, 4]]"))).hasSize(3);
        assertThat(input("2\na = [1, 2]\nb = [3, 4]").rowsAmongText()).hasSize(3);
        assertThatThrownBy(input("1 2\na = [3, 4]\n5 6")::rows).hasMessageContainingAll("line 2", "among plain rows");
    }

    @Test
    void listMayFollowItsSizeOrComeBeforeANumber() {
        assertThat(List.of("2\n[7, 8]", "[7, 8]\n15", "1 2\n[[7, 8]]"))
                .allMatch(text -> numbers(input(text)).size() == 2);
    }

    @Test
    void rowIsStillItsLineWhenACommentHasBeenRemoved() {
        Input input = input("# title\n1 2 # 3");

        assertThat(input.lines().indexOf(input.rows().get(0))).isEqualTo(1);
        assertThat(input.rows().get(0).raw()).isEqualTo("1 2 # 3");
    }
}
