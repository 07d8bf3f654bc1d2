package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.api.StateSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The gap, the target, a known solution to start with, and what a listed solution says of its search. */
class GoodEnoughTest {
    private static final List<Strategy> STRATEGIES =
            List.of(Strategy.AUTO, Strategy.DEPTH_FIRST, Strategy.BEST_FIRST, Strategy.BEAM);

    @Test
    void searchStopsOnlyOnceItsAnswerIsGoodEnough() {
        int stops = 0;
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed * 7919L);
            Instance<?> instance = RandomTrip.of(4 + seed % 12, seed, false).instance();
            long best = new BruteForce<>(instance).best.orElse(0);
            int sign = instance.evaluator().sense() == Sense.MAXIMIZE ? 1 : -1;
            long target = best - sign * (random.nextInt(20) - 2);
            double gap = random.nextDouble(0.9);
            Search search =
                    Search.of(instance).strategy(STRATEGIES.get(seed % 4)).threads(1 + random.nextInt(2));

            Result onTarget = Eager.run(search.target(target), false);
            Result near = Eager.run(search.gapLimit(gap), false);

            if (onTarget.status() == Result.Status.STOPPED) {
                assertThat(sign * (onTarget.answer().orElseThrow() - target)).isNotNegative();
                stops++;
            } else {
                assertThat(onTarget.answer().orElse(0)).isEqualTo(best);
            }
            long answer = near.answer().orElse(0);
            assertThat(sign * (near.bound().orElse(0) - best)).isNotNegative();
            assertThat((double) Math.abs(near.bound().orElse(0) - answer)).isLessThanOrEqualTo(gap * Math.abs(answer));
        }
        assertThat(stops).isGreaterThan(50);
    }

    @Test
    void targetStopsAtTheVeryNodeThatMeetsIt() {
        Result result =
                Search.of(new Tree(3, 6).optimizing()).threads(1).target(5).run();

        assertThat(result.status()).isEqualTo(Result.Status.STOPPED);
        assertThat(result.answer()).hasValue(5);
    }

    @Test
    void knownSolutionIsListedFirstAndOnlyBetterOnesFollow() {
        List<FoundSolution> listed = new ArrayList<>();
        List<String> known = List.of("m2", "m2", "m2", "m2", "m2", "m0");

        Search.of(new Tree(3, 6).optimizing())
                .threads(1)
                .startWith(known)
                .onSolution(listed::add)
                .run();

        assertThat(listed).extracting(found -> found.value().getAsLong()).containsExactly(726L, 727L, 728L);
        assertThat(listed)
                .extracting(FoundSolution::nodes)
                .isSorted()
                .doesNotHaveDuplicates()
                .startsWith(0L);
    }

    @Test
    void cheapestPathStopsAtItsTargetAndStartsWithAKnownOne() {
        StateSpace<Integer> space = StateSpace.from(0).goalState(1000).moves((at, next) -> {
            next.add("jump", 1000, 5000);
            next.add("step", at + 1);
        });
        Search search = Search.of(space.cheapest());

        assertThat(search.target(5000).run())
                .matches(stop ->
                        stop.answer().getAsLong() == 5000 && stop.statistics().nodes() < 5);
        assertThat(search.gapLimit(0.9)
                        .startWith(List.of("step", "jump"))
                        .nodeLimit(0)
                        .run()
                        .answer())
                .hasValue(5001);
        assertThat(search.startWith(List.of("jump")).run().answer()).hasValue(1000);
        assertThatThrownBy(() -> search.startWith(List.of("fly")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("jump, step");
        assertThatThrownBy(() -> search.startWith(List.of("step"))).hasMessageContaining("do not end at a solution");
        assertThatThrownBy(() -> Search.of(space.count()).target(1)).hasMessageContaining("count");
    }

    /** In this knapsack no bag with more room is worth as much, so a key has thousands of labels and none covers another. */
    @Test
    void keyWithManyLabelsStillMergesEqualStates() {
        record Bag(int next, int used) {}
        record Sack(int[] weights, int room) implements SearchProblem<Bag>, Evaluator<Bag> {
            public Bag start() {
                return new Bag(0, 0);
            }

            public void moves(Bag bag, Moves out) {
                for (int taken = 0;
                        taken < 2 && bag.next < weights.length && bag.used + taken * weights[bag.next] <= room;
                        taken++) {
                    out.add(taken);
                }
            }

            public Bag apply(Bag bag, int taken, Bag spare) {
                return new Bag(bag.next + 1, bag.used + taken * weights[bag.next]);
            }

            public void key(Bag bag, Key out) {
                out.add(bag.next);
                out.lessIsBetter(bag.used);
            }

            public long value(Bag bag) {
                return bag.used;
            }
        }
        Sack sack = new Sack(
                new Random(5).ints(40, 1, 300).map(weight -> 2 * weight).toArray(), 5001);

        Result result = Search.of(Instance.optimizing(sack, sack))
                .strategy(Strategy.BEST_FIRST)
                .threads(1)
                .run();

        assertThat(result.answer()).hasValue(5000);
        assertThat(result.statistics().nodes()).isLessThan(2 * 40 * 2501);
    }
}
