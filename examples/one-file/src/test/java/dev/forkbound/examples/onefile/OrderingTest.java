package dev.forkbound.examples.onefile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Collections2;
import com.google.common.collect.Iterables;
import dev.forkbound.api.Input;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Check;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import dev.forkbound.core.Strategy;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The two puzzles that ask for the best order, against trying every order. */
class OrderingTest {
    private static Result solve(Puzzle puzzle, String text, Strategy strategy) {
        return Search.of(puzzle.read(Input.of("input", text), Options.defaults()))
                .strategy(strategy)
                .run();
    }

    private static int[][] rows(String text) {
        return text.lines()
                .map(row -> Arrays.stream(row.split(" "))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .toArray(int[][]::new);
    }

    private static Stream<List<Integer>> orders(int from, int end) {
        return Collections2.permutations(IntStream.range(from, end).boxed().toList()).stream();
    }

    private static long makespan(int[][] rows, List<Integer> order) {
        int[] free = new int[rows.length];
        for (int job : order) {
            for (int machine = 1; machine < rows.length; machine++) {
                free[machine] = Math.max(free[machine], free[machine - 1]) + rows[machine][job];
            }
        }
        return free[rows.length - 1];
    }

    /** Returns -1 if a deadline is missed. */
    private static long travelled(int[][] rows, List<Integer> order) {
        int nodes = rows[0][0];
        int at = 0;
        long time = 0;
        long travelled = 0;
        for (int next : Iterables.concat(order, List.of(0))) {
            travelled += rows[1 + at][next];
            time = Math.max(time + rows[1 + at][next], rows[1 + nodes + next][0]);
            if (time > rows[1 + nodes + next][1]) {
                return -1;
            }
            at = next;
        }
        return travelled;
    }

    @ParameterizedTest
    @EnumSource(names = {"DEPTH_FIRST", "BEST_FIRST", "BEAM"})
    void answersAreTheBestOfAllOrders(Strategy strategy) {
        Random random = new Random(1);
        for (int i = 0; i < 90; i++) {
            int size = 2 + i % 6;
            String shop =
                    new FlowShop().generator(Options.defaults()).orElseThrow().generate(size, random);
            String towns = new TimeWindows()
                    .generator(Options.defaults())
                    .orElseThrow()
                    .generate(size + 1, random);
            int[][] times = rows(shop);
            int[][] legs = rows(towns);

            assertThat(solve(new FlowShop(), shop, strategy).answer())
                    .as(shop)
                    .isEqualTo(orders(0, size)
                            .mapToLong(order -> makespan(times, order))
                            .min());
            assertThat(solve(new TimeWindows(), towns, strategy).answer())
                    .as(towns)
                    .isEqualTo(orders(1, size + 1)
                            .mapToLong(order -> travelled(legs, order))
                            .filter(length -> length >= 0)
                            .map(length -> length * 100_000)
                            .min());
        }
    }

    @Test
    void rulesKeepEveryContract() {
        Check.of(new FlowShop()).budget(100_000).run().assertPassed();
        Check.of(new TimeWindows()).budget(100_000).run().assertPassed();
    }

    @Test
    void decimalsGiveHundredThousandthsAndMoreAreRefused() {
        String towns = "# two\n2\n0 1.5\n2.25 0\n0 9\n0 9\n# Sum of service times: 0\n";

        assertThat(solve(new TimeWindows(), towns, Strategy.AUTO).answer()).hasValue(375_000);
        assertThat(new TimeWindows().answerText(375_000)).isEqualTo("3.75");
        assertThatThrownBy(() -> solve(new TimeWindows(), towns.replace("1.5", "1.000001"), Strategy.AUTO))
                .hasMessageContaining("line 3");
    }
}
