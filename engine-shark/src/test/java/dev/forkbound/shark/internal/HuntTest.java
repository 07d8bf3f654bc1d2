package dev.forkbound.shark.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Input;
import dev.forkbound.api.Moves;
import dev.forkbound.shark.internal.PlainPond.Variant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HuntTest {
    private static final String SMALL = "3 7 1 5\n4 1 2 3";

    private static Hunt hunt(String text) {
        return new Hunt(StockReader.read(Input.of("pond.txt", text)), new BatchSearches(0));
    }

    /** Returns the bound of each move, by its code. */
    static Map<Integer, Long> movesOf(Hunt hunt, Pond pond) {
        Map<Integer, Long> bounds = new HashMap<>();
        hunt.moves(pond, new Moves() {
            @Override
            public void add(int move) {
                add(move, Long.MAX_VALUE);
            }

            @Override
            public void add(int move, long bound) {
                assertThat(bounds.put(move, bound)).isNull();
            }

            @Override
            public void addDominated(int move) {
                throw new AssertionError("every fish in reach may be needed");
            }
        });
        return bounds;
    }

    private static String picture(Hunt hunt, Pond pond) {
        return hunt.render(pond).replaceAll("\033\\[[\\d;]+m", "");
    }

    @Test
    void theFirstFishIsEatenAndTheOthersSwimBeforeAnyMove() {
        // 1 swaps down with 2; 2 turns from the shark and swaps down-left with 4; 4 turns and swaps back.
        Hunt hunt = hunt(SMALL);
        assertThat(picture(hunt, hunt.start())).isEqualTo("S→  2↙\n4↙  1↓");
        assertThat(hunt.value(hunt.start())).isEqualTo(3);
    }

    @Test
    void aMovesCodeAndNameAreTheNumberOfTheFishEaten() {
        Hunt hunt = hunt(SMALL);
        Pond start = hunt.start();
        assertThat(movesOf(hunt, start)).containsOnlyKeys(2);
        assertThat(hunt.moveName(start, 2)).isEqualTo("2");
        assertThat(hunt.value(hunt.apply(start, 2, null))).isEqualTo(5);
    }

    @Test
    void cellsAreDrawnInAlignedColumns() {
        Hunt hunt = hunt(new StockGenerator().generate(4, new Random(1)));
        assertThat(picture(hunt, hunt.start()).lines())
                .hasSize(4)
                .allMatch(row -> row.matches("([ \\d][\\dS]\\S  ){3}[ \\d][\\dS]\\S"));
    }

    @Test
    void huntsFollowThePlainRulesOnEverySizeWhateverTheSpareHeld() {
        Random random = new Random(2);
        for (int round = 0; round < 135; round++) {
            String text = new StockGenerator().generate(2 + round % 9, random);
            Hunt hunt = hunt(text);
            PlainPond expected = PlainPond.start(text, Variant.RIGHT);
            Pond pond = hunt.start();
            Pond spare = null;
            while (true) {
                List<Integer> prey = expected.prey();
                assertThat(picture(hunt, pond).strip().split("\\s+")).containsExactlyElementsOf(expected.cells());
                assertThat(hunt.value(pond)).isEqualTo(expected.eaten());
                assertThat(movesOf(hunt, pond)).containsOnlyKeys(prey);
                if (prey.isEmpty()) {
                    break;
                }
                int fish = prey.get(random.nextInt(prey.size()));
                Pond next = hunt.apply(pond, fish, spare);
                spare = pond;
                pond = next;
                expected = expected.afterEating(fish);
            }
        }
    }

    @Test
    void noBoundIsBeaten() {
        Random random = new Random(3);
        for (int round = 0; round < 800; round++) {
            String text = new StockGenerator().generate(2 + round % 4, random);
            Hunt hunt = hunt(text);
            verify(hunt, hunt.start(), PlainPond.start(text, Variant.RIGHT), text);
        }
    }

    /** Walks the whole tree beside the plain rules, and returns the best score in it. */
    private static int verify(Hunt hunt, Pond pond, PlainPond plain, String text) {
        int best = plain.eaten();
        Map<Integer, Long> bounds = movesOf(hunt, pond);
        for (int fish : plain.prey()) {
            int below = verify(hunt, hunt.apply(pond, fish, null), plain.afterEating(fish), text);
            assertThat(bounds.get(fish)).as(text).isGreaterThanOrEqualTo(below);
            best = Math.max(best, below);
        }
        assertThat(hunt.bound(pond)).as(text).isGreaterThanOrEqualTo(best);
        return best;
    }
}
