package dev.forkbound.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Instance;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.Search;
import dev.forkbound.core.Solve;
import dev.forkbound.core.Strategy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The searches of the graph section. They use only the public API, so that they run on an earlier release too. */
enum GraphWork {
    GRID("A grid, costs 1 to 9", 1500, 20, side -> cheapest(grid(side, side, 9, 0))),
    FINE_GRID("A grid, costs to a million", 1500, 20, side -> cheapest(grid(side, side, 1_000_000, 0))),
    CORRIDOR("A corridor, 5 wide", 400_000, 50, length -> cheapest(grid(length, 5, 9, 0))),
    COSTLY("A grid with costly moves", 700, 10, side -> cheapest(grid(side, side, 9, 1000))),
    FIFTEEN("The 15-puzzle in a `Long`", 160, 10, shuffles -> cheapest(fifteen(shuffles))),
    HANOI("Hanoi on four pegs, in an `int[]`", 10, 3, discs -> cheapest(hanoi(discs))),
    PANCAKES("`explore`: pancakes in a `String`", 9, 4, GraphWork::pancakes),
    COUNT("`count`: paths across a grid", 1700, 10, GraphWork::lattice),
    KNAPSACK("`best`: a knapsack", 200, 5, GraphWork::knapsack),
    JUGS("Five jugs in a `List`", 24, 3, size -> cheapest(jugs(size))),
    LIGHTS("Lights on a ring, from both ends", 32, 8, lights -> cheapest(lights(lights))),
    SOKOBAN("Sokoban, a `SearchProblem`", 1, 0, GraphWork::sokoban),
    PEGS("Pegs, counted by key", 13, 4, jumps -> answer(Search.of(Instance.countingByKey(new PegSolitaire(jumps))))),
    BEAM("A beam on a flow shop", 8_000_000, 2000, GraphWork::beam);

    private static final int[] STEPS = {0, 1, 0, -1, 0};

    final String title;
    final int size;
    final int smokeSize;

    /** Given a size, returns what finds the answer on a number of threads. */
    @SuppressWarnings("ImmutableEnumChecker") // None of the functions has state.
    private final IntFunction<IntToLongFunction> search;

    GraphWork(String title, int size, int smokeSize, IntFunction<IntToLongFunction> search) {
        this.title = title;
        this.size = size;
        this.smokeSize = smokeSize;
        this.search = search;
    }

    /** Searches twice, and prints the answer and the seconds of each search. Arguments: the work, its size and the threads. */
    public static void main(String[] args) {
        IntToLongFunction search = valueOf(args[0]).search.apply(Integer.parseInt(args[1]));
        SolveResult.printTwice(() -> search.applyAsLong(Integer.parseInt(args[2])));
    }

    private static IntToLongFunction answer(Search search) {
        return threads -> search.threads(threads).run().answer().orElse(-1);
    }

    private static IntToLongFunction cheapest(StateSpace<?> space) {
        return answer(Search.of(space.cheapest()));
    }

    private record Cell(int row, int column) {}

    /** Each expansion takes so many more steps of arithmetic. */
    private static StateSpace<Cell> grid(int rows, int columns, int dearest, int effort) {
        int[] tolls = new Random(1).ints((long) rows * columns, 1, dearest + 1).toArray();
        return StateSpace.from(new Cell(0, 0))
                .goalState(new Cell(rows - 1, columns - 1))
                .moves((at, next) -> {
                    long noise = at.row + 1L;
                    for (int step = 0; step < effort; step++) {
                        noise ^= (noise << 13) ^ (noise >>> 7);
                    }
                    for (int way = 0; way < 4 && noise != 0; way++) {
                        int row = at.row + STEPS[way];
                        int column = at.column + STEPS[way + 1];
                        if (row >= 0 && row < rows && column >= 0 && column < columns) {
                            next.to(new Cell(row, column), tolls[row * columns + column]);
                        }
                    }
                });
    }

    /** Four bits hold the tile of each cell. Returns the board after the blank has gone one way, or the same one at an edge. */
    private static long slide(long board, int way) {
        int blank = 0;
        while (((board >>> (4 * blank)) & 15) != 0) {
            blank++;
        }
        int row = blank / 4 + STEPS[way];
        int column = blank % 4 + STEPS[way + 1];
        if (((row | column) & ~3) != 0) {
            return board;
        }
        int cell = 4 * row + column;
        long tile = (board >>> (4 * cell)) & 15;
        return board - (tile << (4 * cell)) + (tile << (4 * blank));
    }

    private static long manhattan(long board) {
        long sum = 0;
        for (int cell = 0; cell < 16; cell++) {
            int tile = (int) (board >>> (4 * cell)) & 15;
            sum += tile == 0 ? 0 : Math.abs(tile / 4 - cell / 4) + Math.abs(tile % 4 - cell % 4);
        }
        return sum;
    }

    private static StateSpace<Long> fifteen(int shuffles) {
        long solved = 0xFEDC_BA98_7654_3210L;
        long start = solved;
        for (int way : new SplittableRandom(3).ints(3L * shuffles, 0, 4).toArray()) {
            start = slide(start, way);
        }
        return StateSpace.from(start)
                .goalState(solved)
                .estimate(GraphWork::manhattan)
                .moves((board, next) -> {
                    for (int way = 0; way < 4; way++) {
                        long after = slide(board, way);
                        if (after != board) {
                            next.to(after);
                        }
                    }
                });
    }

    /** A state holds the peg of each disc, the smallest first. */
    private static StateSpace<int[]> hanoi(int discs) {
        int[] goal = new int[discs];
        Arrays.fill(goal, 3);
        return StateSpace.from(new int[discs]).goalState(goal).moves((pegs, next) -> {
            for (int disc = 0, covered = 0; disc < discs; disc++) {
                boolean isOnTop = (covered & (1 << pegs[disc])) == 0;
                covered |= 1 << pegs[disc];
                for (int peg = 0; peg < 4 && isOnTop; peg++) {
                    if ((covered & (1 << peg)) == 0) {
                        int[] after = pegs.clone();
                        after[disc] = peg;
                        next.to(after);
                    }
                }
            }
        });
    }

    private static IntToLongFunction pancakes(int count) {
        StateSpace<String> space = StateSpace.from("abcdefghijkl".substring(0, count))
                .moves((stack, next) -> {
                    for (int top = 2; top <= count; top++) {
                        next.to(new StringBuilder(stack.substring(0, top))
                                .reverse()
                                .append(stack, top, count)
                                .toString());
                    }
                });
        return threads ->
                Solve.explore(threads > 1 ? space.parallel() : space).costs().size();
    }

    private static IntToLongFunction lattice(int side) {
        StateSpace<Cell> space = StateSpace.from(new Cell(0, 0))
                .goalState(new Cell(side, side))
                .moves((at, next) -> {
                    if (at.row < side) {
                        next.to(new Cell(at.row + 1, at.column));
                    }
                    if (at.column < side) {
                        next.to(new Cell(at.row, at.column + 1));
                    }
                });
        return answer(Search.of(space.modulo(1_000_000_007).count()));
    }

    private record Sack(int item, int room) {}

    private static IntToLongFunction knapsack(int items) {
        int[] weights = new Random(1).ints(items, 100, 1000).toArray();
        int[] values = new Random(2).ints(items, 100, 1000).toArray();
        StateSpace<Sack> space = StateSpace.from(new Sack(0, 100 * items))
                .goal(sack -> sack.item == items)
                .moves((sack, next) -> {
                    if (sack.item < items) {
                        next.to(new Sack(sack.item + 1, sack.room), 0);
                        if (weights[sack.item] <= sack.room) {
                            next.to(new Sack(sack.item + 1, sack.room - weights[sack.item]), values[sack.item]);
                        }
                    }
                });
        return answer(Search.of(space.best()));
    }

    /** No jug can hold the amount that is sought, so every state is visited. */
    private static StateSpace<List<Integer>> jugs(int smallest) {
        int[] sizes = IntStream.of(0, 1, 3, 7).map(more -> smallest + more).toArray();
        int water = IntStream.of(sizes).sum();
        return StateSpace.from(List.of(0, 0, 0, 0, water))
                .goal(jugs -> jugs.get(0) > smallest)
                .moves((jugs, next) -> {
                    for (int from = 0; from < 5; from++) {
                        for (int to = 0; to < 5; to++) {
                            int poured = Math.min(jugs.get(from), (to == 4 ? water : sizes[to]) - jugs.get(to));
                            if (from != to && poured > 0) {
                                List<Integer> after = new ArrayList<>(jugs);
                                after.set(from, jugs.get(from) - poured);
                                after.set(to, jugs.get(to) + poured);
                                next.to(after);
                            }
                        }
                    }
                });
    }

    private record Ring(long lit, int place) {}

    private static long pairAt(int lamp, int count) {
        return (1L << lamp) ^ (1L << ((lamp + 1 + count / 2) % count));
    }

    /** A move steps to either side, or switches the lamp at hand and the one opposite to its neighbour. */
    private static StateSpace<Ring> lights(int count) {
        long lit = IntStream.range(0, count / 2)
                .filter(lamp -> lamp % 5 != 0)
                .mapToLong(lamp -> pairAt(lamp, count))
                .reduce(0, (a, b) -> a ^ b);
        return StateSpace.from(new Ring(lit, 0))
                .goalState(new Ring(0, 0))
                .reversible()
                .moves((ring, next) -> {
                    next.to(new Ring(ring.lit, (ring.place + 1) % count));
                    next.to(new Ring(ring.lit, (ring.place + count - 1) % count));
                    next.to(new Ring(ring.lit ^ pairAt(ring.place, count), ring.place));
                });
    }

    private static IntToLongFunction sokoban(int large) {
        String level = large == 1 ? "benchmarks/inputs/sokoban.txt" : "examples/one-file/samples/sokoban.txt";
        return answer(Search.of(
                Puzzles.read("sokoban", Disk.read(Path.of(System.getProperty("forkbound.root"), level)), Map.of())));
    }

    /** Releases keep different states in a beam, so the nodes stand for the answer. */
    private static IntToLongFunction beam(int nodes) {
        // Ten machines, so that the bound is too weak to end the search.
        Random random = new Random(1);
        String shop = Stream.generate(() ->
                        random.ints(30, 1, 100).mapToObj(Integer::toString).collect(joining(" ")))
                .limit(10)
                .collect(joining("\n", "30 10\n", ""));
        Search search = Search.of(Puzzles.read("flow-shop", shop, Map.of()));
        return threads -> search.strategy(Strategy.BEAM)
                .nodeLimit(nodes)
                .threads(threads)
                .run()
                .statistics()
                .nodes();
    }
}
