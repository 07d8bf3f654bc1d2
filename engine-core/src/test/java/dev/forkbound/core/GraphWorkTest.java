package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import dev.forkbound.api.StateSpace;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The nodes and the memory that the graph takes, which no setting may make much worse. */
class GraphWorkTest {
    private static final int[] STEPS = {0, 1, 0, -1, 0};

    @TempDir
    Path folder;

    private record Cell(int row, int column) {}

    private List<UnaryOperator<Search>> settings() {
        return List.of(
                search -> search,
                search -> search.threads(3),
                search -> search.deterministic(true),
                search -> search.timeLimit(Duration.ofHours(1)),
                search -> search.checkpoint(
                        folder.resolve("saved " + folder.toFile().list().length), ""));
    }

    private static StateSpace<Cell> grid(int side, int dearest) {
        int[] tolls = new Random(1).ints(side * side, 1, dearest + 1).toArray();
        return StateSpace.from(new Cell(0, 0))
                .goal(at -> at.row + at.column == side)
                .moves((at, next) -> {
                    for (int way = 0; way < 4; way++) {
                        int row = Math.floorMod(at.row + STEPS[way], side);
                        int column = Math.floorMod(at.column + STEPS[way + 1], side);
                        next.to(new Cell(row, column), tolls[row * side + column] + way * (dearest / 4));
                    }
                });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 9, 1_000_000})
    void roundsExpandLittleMoreThanASerialSearchAndAWordTakes45Bytes(int dearest) {
        int states = 700 * 700;
        Search search = Search.of(grid(700, dearest).goal(at -> false).cheapest());

        assertThat(Eager.usage(search)).singleElement().satisfies(usage -> {
            assertThat(usage.nodes()).isBetween(4L * states, (long) (1.06 * 4 * states));
            // Each shard has a page that is partly empty.
            assertThat(usage.peakBytes()).isLessThan(45L * states + (4 << 20));
        });
    }

    @Test
    void noSettingChangesTheAlgorithm() {
        StateSpace<Integer> stairs = StateSpace.from(0)
                .goalState(1000)
                .modulo(1000)
                .moves((at, next) -> {
                    for (int step = 1; step <= 2 && at + step <= 1000; step++) {
                        next.to(at + step);
                    }
                });
        for (Search search :
                List.of(Search.of(stairs.count()), Search.of(grid(150, 9).cheapest()))) {
            long nodes = search.run().statistics().nodes();
            assertThat(settings())
                    .allMatch(
                            setting -> setting.apply(search).run().statistics().nodes() == nodes);
        }
    }

    @Test
    void cycleIsAnErrorUnderEverySettingButOnlyOnAPathToAGoal() {
        StateSpace<Integer> dead = StateSpace.from(0).goalState(2).moves((at, next) -> {
            for (int to : List.of(List.of(3, 1, 2), List.of(2), List.<Integer>of(), List.of(4), List.of(3))
                    .get(at)) {
                next.to(to);
            }
        });
        StateSpace<Integer> live = dead.goalState(4);
        List<UnaryOperator<Search>> more =
                List.of(search -> search.onSolution(found -> {}), search -> search.strategy(Strategy.DEPTH_FIRST));

        for (UnaryOperator<Search> setting : Iterables.concat(settings(), more)) {
            assertThat(Solve.count(dead, setting)).isEqualTo(2);
            assertThat(Solve.best(dead, setting).orElseThrow().total()).isEqualTo(2);
            assertThatThrownBy(() -> Solve.count(live, setting)).hasMessageContaining("form a cycle");
            assertThatThrownBy(() -> Solve.best(live, setting)).hasMessageContaining("form a cycle");
        }
        UnaryOperator<Search> bestFirst =
                search -> search.strategy(Strategy.BEST_FIRST).deterministic(true);
        assertThat(Solve.best(dead, bestFirst).orElseThrow().total()).isEqualTo(2);
        assertThatThrownBy(() -> Solve.best(live, bestFirst)).hasMessageContaining("form a cycle");
    }

    @Test
    void pathThatIsTooLongForDepthFirstIsLeftToTheGraph() {
        StateSpace<Integer> line = StateSpace.from(0)
                .goalState(110_000)
                .gainAtMost(at -> 111_000 - at)
                .moves((at, next) -> {
                    if (at < 110_000) {
                        next.to(at + 1);
                    }
                });

        assertThat(Eager.run(Search.of(line.best()), false).answer()).hasValue(110_000);
    }

    @Test
    void bestTotalThatCannotEndWithoutTheGraphFailsOnceThatIsFull() {
        StateSpace<Cell> lattice = StateSpace.from(new Cell(0, 0)).moves((at, next) -> {
            if (at.row + at.column < 5000) {
                next.to(new Cell(at.row + 1, at.column), at.column % 7);
                next.to(new Cell(at.row, at.column + 1), at.row % 5);
            }
        });

        assertThatThrownBy(() -> Solve.best(lattice, search -> search.memoryMegabytes(2)))
                .hasMessageContaining("-Xmx");
    }
}
