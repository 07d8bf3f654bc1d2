package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.api.StateSpace;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cycles that cost nothing, where the table is full or empty, and where the first path is wanted. */
class FreeMovesTest {
    private record Cell(int row, int column) {}

    private record Switched(int node, boolean on) {}

    private record Trip(int stop, int time) {}

    /** From the centre of a square to one cell. Only a wall costs anything to enter. */
    private static StateSpace<Cell> grid(int side, int wallPercent, int goal) {
        int[] walls = new Random(1)
                .ints(side * side, 0, 100)
                .map(draw -> draw < wallPercent ? 1 : 0)
                .toArray();
        return StateSpace.from(new Cell(side / 2, side / 2))
                .goal(new Cell(goal, goal)::equals)
                .moves((at, next) -> neighbours(at, side)
                        .forEach(to -> next.add(to.row + ":" + to.column, to, walls[to.row * side + to.column])));
    }

    private static Stream<Cell> neighbours(Cell at, int side) {
        return Stream.of(
                        new Cell(at.row, at.column + 1),
                        new Cell(at.row + 1, at.column),
                        new Cell(at.row, at.column - 1),
                        new Cell(at.row - 1, at.column))
                .filter(to -> Math.min(to.row, to.column) >= 0 && Math.max(to.row, to.column) < side);
    }

    @Test
    void statesOfAFreeCycleDoNotEvictEachOtherFromAFullTable() {
        int depth = 17;
        StateSpace<Switched> tree = StateSpace.from(new Switched(1, false))
                .moves((at, next) -> {
                    next.add("switch", new Switched(at.node, !at.on), 0);
                    for (int child = 0; child < 2 && !at.on && at.node < 1 << depth; child++) {
                        next.add("child " + child, new Switched(2 * at.node + child, false));
                    }
                })
                .goal(at -> at.node == (2 << depth) - 1);

        assertThat(Search.of(tree.cheapest())
                        .strategy(Strategy.DEPTH_FIRST)
                        .threads(1)
                        .tableMegabytes(1)
                        .run()
                        .answer())
                .hasValue(depth);
    }

    @Test
    void depthFirstEndsWhenItIsResumedAfterEveryFewNodes(@TempDir Path folder) {
        Search search = Search.of(grid(40, 35, 0).cheapest()).threads(1).tableMegabytes(1);
        Search sliced = search.strategy(Strategy.DEPTH_FIRST)
                .checkpoint(folder.resolve("saved"), "")
                .nodeLimit(1000);
        Result result = sliced.run();
        for (int runs = 1; result.status() == Result.Status.STOPPED && runs < 200; runs++) {
            result = sliced.run();
        }

        assertThat(result.status()).isEqualTo(Result.Status.SOLVED);
        assertThat(result.answer()).isEqualTo(search.run().answer());
    }

    @Test
    void firstPathIsFoundPastAFreeRegionThatDepthFirstWouldWindThrough() {
        Cell door = new Cell(-1, 0);
        Cell exit = new Cell(-2, 0);
        StateSpace<Cell> space = StateSpace.from(door).goal(exit::equals).moves((at, next) -> {
            if (at.equals(door)) {
                next.add("in", new Cell(0, 0), 0);
                next.add("out", exit, 0);
            } else if (!at.equals(exit)) {
                neighbours(at, 350).forEach(to -> next.add(to.row + ":" + to.column, to, 0));
            }
        });

        assertThat(Search.of(space.cheapest())
                        .threads(1)
                        .deterministic(true)
                        .run()
                        .path())
                .containsExactly("out");
    }

    @Test
    void firstPathAmongFreeCyclesTakesFewSearches() {
        Search search = Search.of(grid(150, 25, 149).cheapest()).threads(1);
        Result any = search.run();
        Result first = search.deterministic(true).run();

        assertThat(first.answer()).isEqualTo(any.answer());
        assertThat(first.statistics().nodes()).isLessThan(20 * 4 * 150 * 150);
    }

    @Test
    void freeWaitThatUsesUpAnEndlessResourceIsLeftOutOfTheFirstPath() {
        SearchProblem<Trip> trip = new SearchProblem<>() {
            @Override
            public Trip start() {
                return new Trip(0, 0);
            }

            @Override
            public void moves(Trip at, Moves out) {
                out.add(0);
                out.add(1);
            }

            @Override
            public Trip apply(Trip at, int stops, Trip spare) {
                return new Trip(at.stop + stops, at.time + 1);
            }

            @Override
            public boolean isSolution(Trip at) {
                return at.stop == 2;
            }

            @Override
            public void key(Trip at, Key out) {
                out.add(at.stop);
                out.lessIsBetter(at.time);
            }
        };
        Evaluator<Trip> stops = new Evaluator<>() {
            @Override
            public long value(Trip at) {
                return at.stop;
            }

            @Override
            public Sense sense() {
                return Sense.MINIMIZE;
            }
        };
        Result result = Search.of(Instance.cheapest(trip, stops))
                .threads(1)
                .deterministic(true)
                .nodeLimit(10_000)
                .run();

        assertThat(result.status()).isEqualTo(Result.Status.SOLVED);
        assertThat(result.moves()).containsExactly(1, 1);
    }
}
