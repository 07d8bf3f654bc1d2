package dev.forkbound.shark.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.EndGame;
import dev.forkbound.api.Input;
import dev.forkbound.shark.internal.PlainPond.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BatchSearchTest {
    /** One serves all sizes in turn, so whatever it keeps from a call is tested too. */
    private final BatchSearch search = new BatchSearch(BatchSearches.MOST_FISH);

    private final Random random = new Random(1);

    /** One position by both sets of rules. */
    private record Position(Geometry chart, Hunt hunt, Pond pond, PlainPond plain) {
        Position afterEating(int fish) {
            return new Position(chart, hunt, hunt.apply(pond, fish, null), plain.afterEating(fish));
        }
    }

    /** Keeps what is reported, and raises its cutoff only if told to. */
    private static final class Log implements EndGame {
        final Map<List<Integer>, Integer> hunts = new HashMap<>();
        long cutoff;
        boolean raisesCutoff;
        long allowed = Long.MAX_VALUE;
        long visited;

        Log(long cutoff) {
            this.cutoff = cutoff;
        }

        @Override
        public long cutoff() {
            return cutoff;
        }

        @Override
        public boolean mayVisit(int states) {
            assertThat(visited).as("states before the last request").isLessThanOrEqualTo(allowed);
            visited += states;

            return visited <= allowed;
        }

        @Override
        public void solution(long value, int... moves) {
            assertThat(hunts.put(Arrays.stream(moves).boxed().toList(), (int) value))
                    .isNull();
            cutoff = raisesCutoff ? value : cutoff;
        }
    }

    private Position position(int size, int fish) {
        return position(size, fish, fish);
    }

    /** Returns a random position in which the shark has prey. On a small pond not every number of fish has one. */
    private Position position(int size, int fewestFish, int mostFish) {
        for (int attempt = 0; attempt < 1000; attempt++) {
            int fish = fewestFish + random.nextInt(mostFish - fewestFish + 1);
            String text = new StockGenerator().generate(size, random);
            Hunt hunt = new Hunt(StockReader.read(Input.of("pond.txt", text)), new BatchSearches(0));
            Position start = new Position(new Geometry(size), hunt, hunt.start(), PlainPond.start(text, Variant.RIGHT));
            Position found = descend(start, fish, new int[] {300});
            if (found != null) {
                return found;
            }
        }
        throw new AssertionError("no such position");
    }

    private Position descend(Position from, int fish, int[] steps) {
        List<Integer> prey = from.plain.prey();
        if (from.pond.fishLeft() <= fish) {
            return prey.isEmpty() ? null : from;
        }
        Collections.shuffle(prey, random);
        Position found = null;
        for (int i = 0; i < prey.size() && found == null && steps[0]-- > 0; i++) {
            found = descend(from.afterEating(prey.get(i)), fish, steps);
        }
        return found;
    }

    private static Map<List<Integer>, Integer> huntsBeating(long cutoff, PlainPond pond) {
        Map<List<Integer>, Integer> hunts = new HashMap<>();
        collect(pond, new ArrayList<>(), hunts);
        hunts.values().removeIf(score -> score <= cutoff);
        return hunts;
    }

    private static void collect(PlainPond pond, List<Integer> path, Map<List<Integer>, Integer> hunts) {
        for (int fish : pond.prey()) {
            PlainPond next = pond.afterEating(fish);
            path.add(fish);
            hunts.put(List.copyOf(path), next.eaten());
            collect(next, path, hunts);
            path.remove(path.size() - 1);
        }
    }

    private boolean finish(Position position, Log log) {
        return search.finish(position.chart, position.pond, log);
    }

    @Test
    void reportsExactlyTheHuntsThatBeatAFixedCutoffOnEverySize() {
        for (int round = 0; round < 180; round++) {
            int size = 2 + round % 9;
            Position position = position(size, size < 7 ? 1 : 19, Math.min(26, size * size - 1));
            int best = position.plain.best();
            for (int cutoff : new int[] {0, best - 1 - random.nextInt(3 * size * size), best - 1, best}) {
                Log log = new Log(cutoff);

                assertThat(finish(position, log)).isTrue();
                assertThat(log.hunts).as("round %d", round).isEqualTo(huntsBeating(cutoff, position.plain));
            }
        }
    }

    @Test
    void findsTheBestHuntOfATreeWhoseLevelsTakeSeveralBatches() {
        for (int size = 7; size <= 10; size += 3) {
            Position position;
            Log log;
            do {
                position = position(size, 37);
                log = new Log(position.pond.eaten());
                log.raisesCutoff = true;
                log.allowed = 60_000;
            } while (!finish(position, log) || log.visited < 15 * PondBatch.MOST_PONDS);

            assertThat(log.cutoff).isEqualTo(position.plain.best());
            PlainPond start = position.plain;
            log.hunts.forEach((path, score) -> assertThat(replay(start, path)).isEqualTo(score));
        }
    }

    private static int replay(PlainPond start, List<Integer> path) {
        PlainPond pond = start;
        for (int fish : path) {
            assertThat(pond.prey()).contains(fish);
            pond = pond.afterEating(fish);
        }
        return pond.eaten();
    }

    @Test
    void visitsThePondsThatTheBoundsOfSingleMovesLeave() {
        for (int round = 0; round < 40; round++) {
            int size = 7 + round % 4;
            Position position = position(size, 26 + round / 4);
            int all = size * size * (size * size + 1) / 2;
            Log log = new Log(all - 1);
            long expected = 0;
            for (int fish : position.plain.prey()) {
                expected += hopefulPonds(position.hunt, position.afterEating(fish).pond, all);
            }

            assertThat(finish(position, log)).isTrue();
            assertThat(log.visited).as("round %d", round).isEqualTo(expected);
        }
    }

    /** Counts a pond, and those below it that may lead to a perfect hunt . */
    private static long hopefulPonds(Hunt hunt, Pond pond, int all) {
        long count = 1;
        for (Map.Entry<Integer, Long> move : HuntTest.movesOf(hunt, pond).entrySet()) {
            if (move.getValue() == all) {
                count += hopefulPonds(hunt, hunt.apply(pond, move.getKey(), null), all);
            }
        }
        return count;
    }

    @Test
    void givesUpAtTheFirstRefusal() {
        Position position = position(8, BatchSearches.MOST_FISH);
        Log whole = new Log(0);
        whole.raisesCutoff = true;
        assertThat(finish(position, whole)).isTrue();
        Log stopped = new Log(0);
        stopped.allowed = whole.visited / 2;
        stopped.raisesCutoff = true;

        assertThat(finish(position, stopped)).isFalse();
    }

    @Test
    void takesOverOnlyLargePondsAndOnlyIfTheHeapHasRoom() {
        Position large = position(7, BatchSearches.FEWEST_FISH);
        Position small = position(6, 35);
        Log log = new Log(Long.MAX_VALUE);

        assertThat(new BatchSearches(1 << 30).finish(large.chart, large.pond, log))
                .isTrue();
        assertThat(new BatchSearches(1 << 20).finish(large.chart, large.pond, log))
                .isFalse();
        assertThat(new BatchSearches(1 << 30).finish(small.chart, small.pond, log))
                .isFalse();
    }
}
