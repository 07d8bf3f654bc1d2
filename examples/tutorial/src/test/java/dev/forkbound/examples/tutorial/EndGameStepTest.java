package dev.forkbound.examples.tutorial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.EndGame;
import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.core.Check;
import dev.forkbound.core.Search;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The last step of docs/tutorial.md, which the finished project leaves out since its bound does as well. */
class EndGameStepTest {
    private static final int TAKE = 0;

    private record Finishing(List<Item> items) implements Evaluator<Bag> {
        @Override
        public long value(Bag bag) {
            return bag.worth();
        }

        @Override
        public boolean finish(Bag bag, EndGame out) {
            List<Item> rest = items.subList(bag.next(), items.size());
            if (rest.stream().mapToLong(Item::weight).sum() > bag.room() || !out.mayVisit(rest.size())) {
                return false;
            }
            int[] moves = new int[rest.size()];
            Arrays.fill(moves, TAKE);
            out.solution(bag.worth() + rest.stream().mapToLong(Item::worth).sum(), moves);
            return true;
        }
    }

    @Test
    void takingAllThatFitsPassesTheCheckerAndKeepsTheAnswer() {
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            List<Item> items = IntStream.rangeClosed(1, 7)
                    .mapToObj(number -> new Item(number, 1 + random.nextInt(9), 1 + random.nextInt(9)))
                    .sorted(Comparator.comparingDouble(item -> (double) item.weight() / item.worth()))
                    .toList();
            Instance<Bag> instance = Instance.optimizing(new Rules(5 + 2 * round, items), new Finishing(items));

            Check.of(instance).budget(300).run().assertPassed();
            assertThat(Search.of(instance).run().answer())
                    .isEqualTo(Search.of(instance).pruning(false).run().answer());
        }
    }
}
