package dev.forkbound.examples.tutorial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Line;
import dev.forkbound.api.Options;
import dev.forkbound.core.Check;
import dev.forkbound.core.Search;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KnapsackTest {
    @Test
    void rulesKeepEveryContract() {
        Check.of(new KnapsackPuzzle()).run().assertPassed();
    }

    @Test
    void answersAgreeWithDynamicProgramming() {
        Random random = new Random(1);
        for (int size = 1; size <= 100; size++) {
            Input input = Input.of("random", new Inputs().generate(size, random));
            Instance<?> instance = new KnapsackPuzzle().read(input, Options.defaults());
            assertThat(Search.of(instance).run().answer()).hasValue(bestByCapacity(input.rows()));
        }
    }

    @Test
    void itemsThatWeighNothingAreAlwaysWorthTaking() {
        Random random = new Random(2);
        for (int bag = 0; bag < 100; bag++) {
            StringBuilder text = new StringBuilder(random.nextInt(30) + "\n");
            for (int item = 0; item < 40; item++) {
                text.append(random.nextInt(6) + " " + random.nextInt(6) + "\n");
            }
            Input input = Input.of("random", text.toString());

            assertThat(Search.of(new KnapsackPuzzle().read(input, Options.defaults()))
                            .run()
                            .answer())
                    .hasValue(bestByCapacity(input.rows()));
        }
    }

    private static long bestByCapacity(List<Line> rows) {
        long[] best = new long[Integer.parseInt(rows.get(0).text()) + 1];
        for (Line row : rows.subList(1, rows.size())) {
            int weight = (int) row.words().get(0).toLong();
            for (int room = best.length - 1; room >= weight; room--) {
                best[room] = Math.max(
                        best[room], best[room - weight] + row.words().get(1).toLong());
            }
        }
        return best[best.length - 1];
    }

    @Test
    void onlyAGapStartsAnotherCase() {
        assertThat(List.of("9\n1 2\n\n8\n3 4", "2\n9\n1 2\n\n8\n3 4", "9\n1 2\n8\n3 4", "2\n9\n1 2\n3 4"))
                .extracting(text ->
                        new KnapsackPuzzle().splitCases(Input.of("bags", text)).size())
                .containsExactly(2, 2, 1, 1);
    }
}
