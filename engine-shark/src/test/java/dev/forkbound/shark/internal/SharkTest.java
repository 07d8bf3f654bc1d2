package dev.forkbound.shark.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Input;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Check;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import dev.forkbound.core.Strategy;
import dev.forkbound.shark.internal.PlainPond.Variant;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SharkTest {
    private static Search search(String text) {
        return Search.of(new Shark().read(Input.of("pond.txt", text), Options.defaults()));
    }

    @Test
    void theServiceLoaderFindsThePuzzleWithItsFixedIdentity() {
        Puzzle puzzle = ServiceLoader.load(Puzzle.class).findFirst().orElseThrow();
        assertThat(puzzle.name()).isEqualTo("shark");
        assertThat(puzzle.version()).isEqualTo("1");
    }

    @Test
    void searchesAgreeWithBruteForceAtAnyThreadCountAndTheirPathsAreLegal() {
        Random random = new Random(1);
        for (int round = 0; round < 125; round++) {
            String text = new StockGenerator().generate(round < 120 ? 2 + round % 4 : 6, random);
            PlainPond start = PlainPond.start(text, Variant.RIGHT);
            int expected = start.best();
            for (int threads : new int[] {1, 2, 16}) {
                Result result = search(text).threads(threads).run();
                PlainPond pond = start;
                for (String move : result.path()) {
                    assertThat(pond.prey()).contains(Integer.valueOf(move));
                    pond = pond.afterEating(Integer.parseInt(move));
                }
                assertThat(result.answer()).as(text).hasValue(expected);
                assertThat(pond.eaten()).as(text).isEqualTo(expected);
            }
        }
    }

    /** Without pruning the batches are not used. These ponds are among the smaller of their size, and only the second has a perfect hunt. */
    @ParameterizedTest
    @ValueSource(ints = {30, 87})
    void batchesGiveTheFirstBestHuntOfThePlainSearchAcrossStops(int seed, @TempDir Path folder) {
        Search search =
                search(new StockGenerator().generate(7, new Random(seed))).deterministic(true);
        Result expected = search.pruning(false).threads(1).run();
        Search stopping = search.threads(2).nodeLimit(40_000).checkpoint(folder.resolve("saved"), "");
        Result resumed;
        do {
            resumed = stopping.run();
        } while (resumed.status() == Result.Status.STOPPED);

        for (Result result :
                List.of(resumed, search.threads(1).run(), search.threads(3).run())) {
            assertThat(result.answer()).isEqualTo(expected.answer());
            assertThat(result.path()).isEqualTo(expected.path());
        }
    }

    @Test
    void theRuleCheckerFindsNoFault() {
        assertThat(Check.of(new Shark()).budget(15_000).run().fault()).isEmpty();
    }

    /** These counts are not rules. They change with the bounds or the move order, and show that it happened. */
    @ParameterizedTest
    @CsvSource({"4, 86", "5, 201", "6, 35724"})
    void oneThreadVisitsAKnownNumberOfNodes(int size, long nodes) {
        Random random = new Random(2);
        long visited = 0;
        for (int round = 0; round < 5; round++) {
            visited += search(new StockGenerator().generate(size, random))
                    .strategy(Strategy.DEPTH_FIRST)
                    .threads(1)
                    .run()
                    .statistics()
                    .nodes();
        }
        assertThat(visited).isEqualTo(nodes);
    }
}
