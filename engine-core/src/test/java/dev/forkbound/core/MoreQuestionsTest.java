package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.math.BigIntegerMath;
import dev.forkbound.api.StateSpace;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MoreQuestionsTest {
    private record Cell(int x, int y) {}

    private static final StateSpace<Integer> LINE =
            StateSpace.from(0).goalState(3).moves((at, next) -> next.to(Math.min(at + 1, 3), 2));

    private static StateSpace<Cell> field(double scale, boolean real) {
        return StateSpace.from(new Cell(0, 0)).goalState(new Cell(30, 30)).moves((at, next) -> {
            for (int step = 0; step < 9; step++) {
                Cell to = new Cell(at.x + step / 3 - 1, at.y + step % 3 - 1);
                double length = scale * Math.hypot(to.x - at.x, to.y - at.y);
                if (real) {
                    next.to(to, length);
                } else {
                    next.to(to, Math.round(length));
                }
            }
        });
    }

    @Test
    void straightLineStaysLowEnoughAndNoCallHandsBackUnits() {
        StateSpace<Cell> space = field(1, true).decimals(3).realEstimate(at -> Math.hypot(30 - at.x, 30 - at.y));
        Route<Cell> route = Solve.cheapest(space).orElseThrow();
        Attempt<Cell> attempt = Solve.tryCheapest(space, search -> search);

        assertThat(route.realTotal()).isEqualTo(42.45);
        assertThat(route.realAmounts()).hasSize(30).containsOnly(1.415);
        assertThat(attempt.realBound()).hasValue(42.45);
        assertThat(Solve.cheapest(space.maxCost(42))).isEmpty();
        assertThat(Solve.allCheapest(space.maxCost(43)).orElseThrow().realTotal())
                .isEqualTo(42.45);
        assertThat(Solve.tryCheapest(space, search -> search.target(43)).route())
                .isPresent();
        assertThatThrownBy(route::total).hasMessageContaining("realTotal()");
        assertThatThrownBy(route::amounts).hasMessageContaining("realAmounts()");
        assertThatThrownBy(attempt::bound).hasMessageContaining("realBound()");
        assertThatThrownBy(Solve.explore(space.maxCost(2))::costs).hasMessageContaining("realCosts()");
    }

    @Test
    void estimateThatRoundingMadeTooHighIsToldByHowMuch() {
        assertThatThrownBy(() -> Solve.cheapest(field(1000, false)
                        .estimate(at -> Math.round(1000 * Math.hypot(30 - at.x, 30 - at.y)))))
                .hasMessageContainingAll("off by 6", "rounding", "decimals");
        assertThatThrownBy(() -> Solve.cheapest(LINE.estimate(at -> at == 0 ? 9 : 0)))
                .hasMessageContaining("off by 3")
                .hasMessageNotContaining("rounding");
    }

    @Test
    void realNumberThatCannotBeUsedIsRefused() {
        assertThatThrownBy(() -> Solve.cheapest(field(1, true))).hasMessageContaining("decimals(6)");
        assertThatThrownBy(() -> Solve.cheapest(field(Double.NaN, true).decimals(2)))
                .hasMessageContaining("NaN");
        assertThatThrownBy(() -> Solve.cheapest(field(-0.001, true).decimals(2)))
                .hasMessageContaining("negative cost");
        assertThatThrownBy(() -> Solve.cheapest(field(1e17, true).decimals(2))).hasMessageContaining("too large");
        assertThatThrownBy(() -> Solve.cheapest(LINE.realEstimate(at -> 0))).hasMessageContaining("needs decimals");
    }

    @Test
    void settingIsRefusedUnderAQuestionThatWouldIgnoreIt() {
        StateSpace<Integer> twoEnded = LINE.movesBack((at, previous) -> {});

        assertThatThrownBy(() -> Solve.count(LINE.decimals(2))).hasMessageContaining("decimals");
        assertThatThrownBy(() -> Solve.cheapest(LINE.amountsAreWays())).hasMessageContaining("only for count");
        assertThatThrownBy(() -> Solve.count(twoEnded)).hasMessageContaining("movesBack");
        assertThatThrownBy(() -> Solve.explore(twoEnded)).hasMessageContaining("movesBack");
        assertThatThrownBy(() -> Solve.allCheapest(twoEnded)).hasMessageContaining("movesBack");
        assertThatThrownBy(() -> Solve.cheapest(twoEnded.maxMoves(9))).hasMessageContaining("movesBack");
    }

    @Test
    void movesBackThatDisagreeWithTheMovesAreCaught() {
        assertThatThrownBy(() -> Solve.cheapest(LINE.movesBack((at, previous) -> {})))
                .hasMessageContaining("Both must list the same moves");
        assertThatThrownBy(() -> Solve.cheapest(LINE.movesBack((at, previous) -> previous.to(at - 1, 1))))
                .hasMessageContaining("Both must list the same moves");
    }

    @Test
    void routesGoPastAFreeCycleAndOnForEverInASpaceWithNoEnd() {
        StateSpace<Integer> free = StateSpace.from(0).goalState(2).moves((at, next) -> {
            next.to(at == 1 ? 0 : 1, at == 2 ? 7 : 0);
            next.to(at == 1 ? 2 : at, 7);
        });

        assertThat(Solve.routes(free).map(Route::states)).containsExactly(List.of(0, 1, 2));
        assertThatThrownBy(Solve.allCheapest(free).orElseThrow()::count).hasMessageContaining("Solve.routes");
        // One straight route, and then those that replace a diagonal step by two straight ones, anywhere among 31
        // steps.
        assertThat(Solve.routes(field(10, false)).limit(40).map(Route::total))
                .startsWith(420L, 426L)
                .endsWith(426L);
    }

    @Test
    void tablesOfALargeGridHoldEveryBinomialAndEveryTotal() {
        StateSpace<Cell> grid = StateSpace.from(new Cell(0, 0)).parallel().moves((at, next) -> {
            if (at.x < 299) {
                next.to(new Cell(at.x + 1, at.y), 2);
            }
            if (at.y < 299) {
                next.to(new Cell(at.x, at.y + 1), 3);
            }
        });
        Map<Cell, BigInteger> counts = Solve.counts(grid);

        assertThat(counts).hasSize(90_000);
        for (int x = 0; x < 300; x += 13) {
            assertThat(counts.get(new Cell(x, 299 - x / 2))).isEqualTo(BigIntegerMath.binomial(x + 299 - x / 2, x));
        }
        assertThat(Solve.totals(grid).costs().entrySet())
                .hasSize(90_000)
                .allMatch(each -> each.getValue() == 2L * each.getKey().x + 3L * each.getKey().y);
    }

    @Test
    void tablesAreRightWhereStatesAreReachedAtManyDepths() {
        int last = 60_000;
        StateSpace<Integer> stairs = StateSpace.from(0).parallel().moves((at, next) -> {
            for (int step = 1; step <= 2 && at + step <= last; step++) {
                next.to(at + step);
            }
        });
        Map<Integer, BigInteger> counts = Solve.counts(stairs.modulo(1000));

        for (int at = 0, before = 0, ways = 1; at <= last; at++) {
            assertThat(counts.get(at)).isEqualTo(ways);
            int sum = (before + ways) % 1000;
            before = ways;
            ways = sum;
        }
        assertThat(Solve.totals(stairs).costs().entrySet())
                .hasSize(last + 1)
                .allMatch(each -> each.getValue() == (long) each.getKey());
        assertThatThrownBy(() -> Solve.counts(LINE)).hasMessageContaining("cycle");
        assertThatThrownBy(() -> Solve.totals(LINE)).hasMessageContaining("cycle");
    }

    @Test
    void moveWithoutALabelOfThatTypeIsNamed() {
        assertThatThrownBy(() -> Solve.cheapest(LINE).orElseThrow().labels(Cell.class))
                .hasMessageContaining("next.by");
        assertThatThrownBy(() -> Solve.cheapest(
                        StateSpace.from(new Object()).goal(at -> true).moves((at, next) -> {})))
                .hasMessageContaining("byIdentity()");
    }

    @Test
    void costThatOverflowsInUnitsIsAnErrorAndNeverPassesForNoRoute() {
        StateSpace<Integer> far =
                StateSpace.from(0).goalState(10).decimals(12).moves((at, next) -> next.to(Math.min(at + 1, 10), 1e6));

        for (StateSpace<Integer> space : List.of(
                far,
                far.realEstimate(at -> 1e6 * (10 - at)),
                far.estimate(at -> 1_000_000L * (10 - at)),
                far.maxCost(20_000_000))) {
            assertThatThrownBy(() -> Solve.cheapest(space)).hasMessageContaining("fewer decimals");
            assertThatThrownBy(() -> Solve.routes(space).findFirst()).hasMessageContaining("fewer decimals");
        }
        assertThat(Solve.cheapest(far.maxCost(5_000_000))).isEmpty();
    }

    @Test
    void countWithMillionsOfWaysResumes(@TempDir Path folder) {
        StateSpace<Integer> space = StateSpace.from(0)
                .goalState(50)
                .amountsAreWays()
                .moves((at, next) -> next.to(at + 1, at < 50 ? 2_000_000 : 0));
        Search search = Search.of(space.count()).checkpoint(folder.resolve("saved"), "ways");

        assertThat(search.nodeLimit(20).run().status()).isEqualTo(Result.Status.STOPPED);
        assertThat(search.run().count()).isEqualTo(BigInteger.valueOf(2_000_000).pow(50));
    }

    @Test
    void routeThatDisprovesTheEstimateIsAnError() {
        StateSpace<Integer> space = StateSpace.from(0)
                .goalState(2)
                .estimate(at -> at == 1 ? 9 : 0)
                .moves((at, next) -> {
                    if (at < 2) {
                        next.to(at + 1, 1);
                        next.to(2, 5);
                    }
                });

        assertThatThrownBy(() -> Solve.routes(space).toList()).hasMessageContaining("too high");
    }
}
