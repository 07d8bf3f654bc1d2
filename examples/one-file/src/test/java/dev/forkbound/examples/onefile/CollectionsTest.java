package dev.forkbound.examples.onefile;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Input;
import dev.forkbound.api.InputException;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Search;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each example reads a file of several cases. */
class CollectionsTest {
    private static List<Long> answers(Puzzle puzzle, String lines) {
        return puzzle.splitCases(Input.of("cases", lines.replace('/', '\n').replace('\\', '/'))).stream()
                .map(input -> Search.of(puzzle.read(input, Options.defaults()))
                        .run()
                        .answer()
                        .orElse(-1))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "; 1//#####/#@$.#/#####/; 2//######/#@ $.#/######",
                "#####/#@$.#/#####/Title: one/Level 2/######/#@ $.#/######/Title: two",
                "2/#####/#@$.#/#####//######/#@ $.#/######",
                "#####/#@$.#/#####/; 2/6#|#@-$.#|6#",
                "#1/5#|#@$.#|5#/3(##)|#@-$.#|6#",
                "<Level Id=\"#1\">/\t<L>#####<\\L>/\t<L>#@$.#<\\L>/\t<L>#####<\\L>/<Level>/<L>######<\\L>/<L>#@ $.#<\\L>/<L>######<\\L>",
                "#####//#@$.#//#####////######//#@ $.#//######"
            })
    void levelsAreSplitAtTitlesAndGaps(String lines) {
        assertThat(answers(new Sokoban(), lines)).containsExactly(1L, 2L);
    }

    @Test
    void sudokusMayBeLinesOrTitledGrids() {
        String full = IntStream.range(0, 81)
                .mapToObj(cell -> "" + (1 + (cell / 9 * 3 + cell / 27 + cell) % 9))
                .collect(joining());
        String open = "." + full.substring(1);
        String broken = "2" + full.substring(1);

        assertThat(answers(new Sudoku(), "2/" + open + "/" + broken)).containsExactly(1L, 0L);
        assertThat(answers(
                        new Sudoku(),
                        "Grid 01/" + broken.replaceAll(".{9}", "$0/") + "7/" + open.replaceAll(".{9}", "$0/")))
                .containsExactly(0L, 1L);
        assertThat(answers(
                        new Sudoku(),
                        "Set of 2026-12-25/" + open + " ED=2.0/id7 " + broken + " 1.2/" + open + "," + full))
                .containsExactly(1L, 0L, 1L);
        assertThatThrownBy(() -> answers(new Sudoku(), open + "/" + open.substring(1) + " short/" + open))
                .hasMessageContaining("line 2");
    }

    @Test
    void caseInAnUnknownFormIsRefusedAndNotSkipped() {
        assertThatThrownBy(() -> answers(new Sokoban(), "#####/#@$.#/#####//5#|#@$.#|5# easy"))
                .hasMessageContaining("line 5");
        assertThatThrownBy(() -> answers(new Marbles(), "3 5/#####/#ORB#/#####/[\"#####\", \"#ORB#\", \"#####\"]"))
                .isInstanceOf(InputException.class);
    }

    @Test
    void flowShopIsTheSameInEachOfItsForms() {
        String byMachine = "4 2/5 1 9 3/2 6 7 8/";
        String byJob = "4 2/5 2/1 6/9 7/3 8/";
        String pairs = "instance a/4 2/0 5 1 2/0 1 1 6/0 9 1 7/0 3 1 8/";

        assertThat(answers(new FlowShop(), byMachine + byJob + pairs + byMachine))
                .containsExactly(24L, 24L, 24L, 24L);
        assertThatThrownBy(() -> answers(new FlowShop(), "2 2/0 5 1 2/1 1 0 6"))
                .hasMessageContaining("line 3")
                .hasMessageContaining("job shop");
    }

    @Test
    void squareFlowShopHasARowForEachMachineAndAWarning() {
        Input square = Input.of("shop", "2 2\n1 1\n9 9");

        assertThat(Search.of(new FlowShop().read(square, Options.defaults()))
                        .run()
                        .answer())
                .hasValue(19);
        assertThat(square.warnings()).singleElement().asString().contains("square");
    }

    @Test
    void numbersMayHaveHeadingsBetweenThem() {
        assertThat(answers(new FlowShop(), "jobs, machines :/ 2 1 99 7 7/times :/ 3 4/next :/1 2/5/6"))
                .containsExactly(7L, 11L);
        assertThatThrownBy(() -> answers(new FlowShop(), "2 2/1 2")).hasMessageContaining("expected 2 rows of times");
        assertThat(answers(new TimeWindows(), "2/" + "# a tour/2/0 1/2 0/0 9/0 9/".repeat(2)))
                .containsExactly(300_000L, 300_000L);
        assertThat(answers(new Dominoes(), "2 3/4 4")).containsExactly(3L, 36L);
        assertThat(answers(new Golomb(), "4/5")).containsExactly(6L, 11L);
        assertThat(answers(new Marbles(), "2/3 5/#####/#ORB#/#####/3 6/######/#B#RO#/######"))
                .containsExactly(-1L, 1L);
    }
}
