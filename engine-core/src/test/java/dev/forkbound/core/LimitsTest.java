package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ticker;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import dev.forkbound.api.StateSpace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a search gives when it has no time for a proof. */
class LimitsTest {
    private record Tour(long left, int at) {}

    private record Cell(int row, int column) {}

    private record Visit(int town) {}

    /** Towns round a circle, numbered at random. The best tour follows the circle, and nothing leads a search to it. */
    private static final class Circle {
        final int[] places;

        Circle(int towns) {
            List<Integer> shuffled =
                    new ArrayList<>(IntStream.range(0, 3 * towns).boxed().toList());
            Collections.shuffle(shuffled, new Random(towns));
            places = Ints.toArray(shuffled.subList(0, towns));
        }

        long between(int from, int to) {
            return Math.round(10_000 * Math.abs(Math.sin(Math.PI * (from - to) / (3 * places.length))));
        }

        long shortest() {
            int[] sorted = Arrays.stream(places).sorted().toArray();
            return IntStream.range(0, sorted.length)
                    .mapToLong(i -> between(sorted[i], sorted[(i + 1) % sorted.length]))
                    .sum();
        }

        StateSpace<Tour> space(int sign) {
            return StateSpace.from(new Tour((1L << places.length) - 2, 0))
                    .goal(tour -> tour.left == 0)
                    .moves((tour, next) -> {
                        for (long rest = tour.left; rest != 0; rest &= rest - 1) {
                            int town = Long.numberOfTrailingZeros(rest);
                            long left = tour.left & ~(1L << town);
                            long cost = between(places[tour.at], places[town])
                                    + (left == 0 ? between(places[town], places[0]) : 0);
                            next.by(new Visit(town), new Tour(left, town), sign * cost);
                        }
                    });
        }
    }

    private static StateSpace<Cell> field(int side) {
        return StateSpace.from(new Cell(0, 0))
                .goalState(new Cell(side, side))
                .estimate(at -> Math.abs(side - at.row) + Math.abs(side - at.column))
                .moves((at, next) -> {
                    next.to(new Cell(at.row + 1, at.column));
                    next.to(new Cell(at.row, at.column + 1));
                });
    }

    @Test
    void tourIsFoundUnderANodeLimitWhicheverWayItIsAskedAndTheRunCanBeRepeated() {
        Circle circle = new Circle(40);
        UnaryOperator<Search> limit = search -> search.nodeLimit(400_000);
        Attempt<Tour> cheapest = Solve.tryCheapest(circle.space(1), limit);

        assertThat(cheapest.isProven()).isFalse();
        assertThat(cheapest.route().orElseThrow().total()).isEqualTo(circle.shortest());
        assertThat(cheapest.route().orElseThrow().moves()).hasSize(39).allMatch(name -> name.startsWith("Visit[town="));
        assertThat(cheapest.bound().orElseThrow()).isBetween(1L, circle.shortest());
        assertThat(Solve.tryCheapest(circle.space(1), limit).route()).isEqualTo(cheapest.route());
        assertThat(Solve.tryBest(circle.space(-1), limit).route().orElseThrow().total())
                .isEqualTo(-circle.shortest());
    }

    @Test
    void limitThatIsOnlyASafetyNetAddsAtMostOneDive() {
        Search search = Search.of(new Circle(10).space(1).cheapest());
        long nodes = search.run().statistics().nodes();

        assertThat(search.nodeLimit(4 * nodes).run().statistics().nodes()).isLessThanOrEqualTo(nodes + 10);
    }

    @Test
    void gapBuysAnEarlyRouteInASpaceWithCycles() {
        StateSpace<List<Integer>> pancakes = StateSpace.from(
                        IntStream.range(0, 40).map(i -> i * 17 % 40).boxed().toList())
                .goalState(IntStream.range(0, 40).boxed().toList())
                .estimate(stack -> IntStream.range(0, 39)
                                .filter(i -> Math.abs(stack.get(i) - stack.get(i + 1)) > 1)
                                .count()
                        * 3
                        / 4)
                .moves((stack, next) -> IntStream.rangeClosed(2, 40).forEach(top -> {
                    List<Integer> flipped = new ArrayList<>(stack);
                    Collections.reverse(flipped.subList(0, top));
                    next.to(flipped);
                }));
        Attempt<List<Integer>> attempt = Solve.tryCheapest(pancakes, search -> search.gapLimit(0.5));

        assertThat(attempt.route().orElseThrow().total())
                .isLessThanOrEqualTo(2 * attempt.bound().orElseThrow());
    }

    @Test
    void stoppedSearchGivesTheWayToItsNearestStateAndSaysWhatToTry() {
        Attempt<Cell> attempt = Solve.tryCheapest(field(900), search -> search.nodeLimit(500));
        Route<Cell> way = attempt.nearest().orElseThrow();

        assertThat(attempt.route()).isEmpty();
        assertThat(attempt.bound()).hasValue(1800);
        assertThat(way.total()).isEqualTo(way.end().row + way.end().column).isGreaterThan(100);
        assertThatThrownBy(() -> Solve.cheapest(
                        field(900),
                        search -> search.strategy(Strategy.BEST_FIRST).nodeLimit(500)))
                .hasMessageContainingAll("no solution yet", "default settings");
    }

    @Test
    void goalThatCannotBeReachedIsProvenSoAndHasANearestState() {
        StateSpace<Integer> line = StateSpace.fromAny(List.of(3, 0))
                .goalState(50)
                .estimate(at -> 50 - at)
                .moves((at, next) -> next.to(Math.min(at + 1, 20)));
        Attempt<Integer> attempt = Solve.tryCheapest(line, search -> search);

        assertThat(attempt.isProven()).isTrue();
        assertThat(attempt.route()).isEmpty();
        assertThat(attempt.nearest().orElseThrow().states())
                .startsWith(3)
                .endsWith(20)
                .hasSize(18);
        assertThat(Solve.tryCheapest(line, search -> search.nodeLimit(0))
                        .nearest()
                        .orElseThrow()
                        .states())
                .containsExactly(3);
    }

    @Test
    void stallLimitRunsFromTheLastImprovement() {
        AtomicLong minutes = new AtomicLong();
        List<Duration> improvements = new ArrayList<>();
        Result result = Search.of(new Circle(40).space(1).cheapest())
                .stallLimit(Duration.ofMinutes(3000))
                .onSolution(found -> improvements.add(found.elapsed()))
                .with(next -> next.ticker = new Ticker() {
                    @Override
                    public long read() {
                        return Duration.ofMinutes(minutes.incrementAndGet()).toNanos();
                    }
                })
                .run();

        assertThat(result.status()).isEqualTo(Result.Status.STOPPED);
        assertThat(result.statistics()
                        .elapsed()
                        .minus(Iterables.getLast(improvements))
                        .toMinutes())
                .isBetween(2990L, 3020L);
        assertThatThrownBy(() -> Search.of(field(3).count()).stallLimit(Duration.ZERO))
                .hasMessageContaining("count");
    }

    @Test
    void finderThatStraysWhereThePuzzleThrowsLeavesTheProofAlone() {
        StateSpace<Long> space = StateSpace.from(1L).goalState(54_321L).moves((n, next) -> {
            next.to(Math.multiplyExact(n, 2));
            next.to(n + 1);
            next.to(n - 1);
        });
        Search search = Search.of(space.cheapest());
        Result result = search.nodeLimit(2 * search.run().statistics().nodes()).run();

        assertThat(result.answer()).hasValue(Solve.cheapest(space).orElseThrow().total());
        assertThat(result.warnings()).anyMatch(warning -> warning.contains("given up") && warning.contains("overflow"));
    }
}
