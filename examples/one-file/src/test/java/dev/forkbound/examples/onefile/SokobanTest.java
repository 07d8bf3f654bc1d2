package dev.forkbound.examples.onefile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.InputException;
import dev.forkbound.api.Options;
import dev.forkbound.core.Check;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SokobanTest {
    private static final String CORRIDOR = "######\n#@ $.#\n######\n";

    private static Result solve(String level) {
        return Search.of(new Sokoban().read(Input.of("level", level), Options.defaults()))
                .run();
    }

    /** Breadth-first search over the text of the level itself. */
    private static OptionalLong fewestMoves(String level) {
        int width = level.indexOf('\n') + 1;
        Set<String> seen = new HashSet<>(Set.of(level));
        List<String> layer = List.of(level);
        for (long moves = 0; !layer.isEmpty(); moves++) {
            List<String> next = new ArrayList<>();
            for (String text : layer) {
                if (!text.contains("$")) {
                    return OptionalLong.of(moves);
                }
                for (int step : new int[] {-1, 1, -width, width}) {
                    String after = after(text.toCharArray(), Math.max(text.indexOf('@'), text.indexOf('+')), step);
                    if (seen.add(after)) {
                        next.add(after);
                    }
                }
            }
            layer = next;
        }
        return OptionalLong.empty();
    }

    private static String after(char[] cells, int player, int step) {
        int to = player + step;
        if ("$*".indexOf(cells[to]) >= 0 && " .".indexOf(cells[to + step]) >= 0) {
            cells[to + step] = cells[to + step] == '.' ? '*' : '$';
            cells[to] = cells[to] == '*' ? '.' : ' ';
        }
        if (" .".indexOf(cells[to]) >= 0) {
            cells[to] = cells[to] == '.' ? '+' : '@';
            cells[player] = cells[player] == '+' ? '.' : ' ';
        }
        return new String(cells);
    }

    @Test
    void answersAgreeWithBreadthFirstSearch() {
        Generator rooms = new Sokoban().generator(Options.defaults()).orElseThrow();
        Random random = new Random(1);
        int solvable = 0;
        for (int i = 0; i < 300; i++) {
            String level = rooms.generate(3 + i % 3, random);
            OptionalLong expected = fewestMoves(level);
            solvable += expected.isPresent() ? 1 : 0;

            assertThat(solve(level).answer()).as(level).isEqualTo(expected);
        }
        assertThat(solvable).isBetween(20, 280);
    }

    @Test
    void rulesKeepEveryContract() {
        Check.of(new Sokoban()).budget(100_000).run().assertPassed();
    }

    @Test
    void titlesLineEndsAndOtherFloorsReadLikeACleanLevel() {
        for (String level : List.of(
                CORRIDOR,
                "\uFEFF; 1\r\n\r\n" + CORRIDOR.replace("\n", "  \r\n") + "Title: Short\r\n",
                CORRIDOR.replace(' ', '-'),
                CORRIDOR.replace(' ', '\u00a0'),
                CORRIDOR.indent(3))) {
            assertThat(solve(level).path()).containsExactly("r", "R");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "no level here|found no level",
                "#####/#@$ #/#####|1 boxes and 0 goals",
                "#####/#@$./#####|do not enclose",
                "#####/#@$.#/#####/#####/#@$.#/#####|2 players",
                "#####/#@$x#/#####|line 2",
                "######/#@\t$.#/######|found a tab"
            })
    void faultyLevelIsRefusedWithItsCause(String rows, String cause) {
        assertThatThrownBy(() -> solve(rows.replace('/', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }
}
