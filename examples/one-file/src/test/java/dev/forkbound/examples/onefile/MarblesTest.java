package dev.forkbound.examples.onefile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Input;
import dev.forkbound.api.Options;
import dev.forkbound.core.Check;
import dev.forkbound.core.Search;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The marbles against a solver in a judge's style, which moves both a cell at a time and tries every series of tilts. */
class MarblesTest {
    private static final int NEVER = 99;

    private static int fewest(String cells, int width, int red, int blue, int tiltsLeft, int last) {
        int best = NEVER;
        for (int step : tiltsLeft == 0 ? new int[0] : new int[] {-1, 1, -width, width}) {
            int[] at = {red, blue};
            for (int turn = 0; turn < 40; turn++) {
                int from = at[turn % 2];
                if (from >= 0 && cells.charAt(from + step) != '#' && from + step != at[1 - turn % 2]) {
                    at[turn % 2] = cells.charAt(from + step) == 'O' ? -1 : from + step;
                }
            }
            if (at[1] >= 0 && step != last && (at[0] != red || at[1] != blue)) {
                best = Math.min(best, 1 + (at[0] < 0 ? 0 : fewest(cells, width, at[0], at[1], tiltsLeft - 1, step)));
            }
        }
        return best;
    }

    @Test
    void answersAreThoseOfTryingEverySeriesOfTilts() {
        Marbles marbles = new Marbles();
        Random random = new Random(1);
        Set<Long> answers = new HashSet<>();
        for (int i = 0; i < 160; i++) {
            String text = marbles.generator(Options.defaults()).orElseThrow().generate(3 + i % 8, random);
            String cells = text.substring(text.indexOf('#'));
            long answer = Search.of(marbles.read(Input.of("board", text), Options.defaults()))
                    .run()
                    .answer()
                    .orElse(NEVER);

            assertThat(answer)
                    .as(text)
                    .isEqualTo(fewest(cells, cells.indexOf('\n') + 1, cells.indexOf('R'), cells.indexOf('B'), 10, 0));
            answers.add(answer);
        }
        assertThat(answers).contains(1L, 5L, (long) NEVER);
    }

    @Test
    void rulesKeepEveryContract() {
        Check.of(new Marbles()).budget(50_000).run().assertPassed();
    }
}
