package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.api.StateSpace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** With no flags, graphs of many shapes take about the nodes of a plain A*. */
class GraphShapesTest {
    private static final long FAR = Long.MAX_VALUE / 4;

    private record Edge(int to, long cost) {}

    private record Visit(int node, long cost, long bound) {}

    /** The way is from node 0 to the last. */
    private static final class Graph implements SearchProblem<Visit>, Evaluator<Visit> {
        final List<List<Edge>> edges;
        final long[] estimates;

        Graph(int nodes) {
            edges = Stream.<List<Edge>>generate(ArrayList::new).limit(nodes).toList();
            estimates = new long[nodes];
        }

        void add(int from, int to, long cost) {
            edges.get(from).add(new Edge(to, cost));
        }

        /** By Dijkstra's method, from the goal backwards. */
        long[] distances() {
            Graph reversed = new Graph(edges.size());
            for (int from = 0; from < edges.size(); from++) {
                for (Edge edge : edges.get(from)) {
                    reversed.add(edge.to, from, edge.cost);
                }
            }
            long[] costs = new long[edges.size()];
            reversed.search(edges.size() - 1, FAR, costs);
            return costs;
        }

        /** Plain A*, which expands every node bounded at or below a limit. Returns the nodes that it makes. */
        long search(int start, long limit, long[] costs) {
            Arrays.fill(costs, FAR);
            costs[start] = 0;
            Queue<Visit> open = new PriorityQueue<>(Comparator.comparingLong(Visit::bound));
            open.add(new Visit(start, 0, estimates[start]));
            long made = 1;
            while (!open.isEmpty() && open.element().bound <= limit) {
                Visit at = open.remove();
                for (Edge edge : at.cost == costs[at.node] ? edges.get(at.node) : List.<Edge>of()) {
                    made++;
                    if (at.cost + edge.cost < costs[edge.to]) {
                        costs[edge.to] = at.cost + edge.cost;
                        open.add(new Visit(edge.to, costs[edge.to], costs[edge.to] + estimates[edge.to]));
                    }
                }
            }
            return made;
        }

        Instance<?> space() {
            return StateSpace.from(0)
                    .goal(at -> at == edges.size() - 1)
                    .estimate(at -> estimates[at])
                    .moves((at, next) -> edges.get(at).forEach(edge -> next.add("on", edge.to, edge.cost)))
                    .cheapest();
        }

        @Override
        public Visit start() {
            return new Visit(0, 0, estimates[0]);
        }

        @Override
        public void moves(Visit at, Moves out) {
            IntStream.range(0, edges.get(at.node).size()).forEach(out::add);
        }

        @Override
        public Visit apply(Visit at, int move, Visit spare) {
            Edge edge = edges.get(at.node).get(move);
            return new Visit(edge.to, at.cost + edge.cost, at.cost + edge.cost + estimates[edge.to]);
        }

        @Override
        public boolean isSolution(Visit at) {
            return at.node == edges.size() - 1;
        }

        @Override
        public void key(Visit at, Key out) {
            out.add(at.node);
        }

        @Override
        public boolean limitsMoves() {
            return false;
        }

        @Override
        public long value(Visit at) {
            return at.cost;
        }

        @Override
        public long bound(Visit at) {
            return at.bound;
        }

        @Override
        public Sense sense() {
            return Sense.MINIMIZE;
        }
    }

    private enum Shape {
        CHAIN,
        COMB,
        STRIP,
        SQUARE,
        DENSE,
        FREE_MOVES,
        MANY_STARTS
    }

    private static Graph grid(int width, int height, LongSupplier cost) {
        Graph graph = new Graph(width * height);
        for (int at = 0; at < width * height; at++) {
            for (int step : new int[] {-1, 1, -width, width}) {
                int to = at + step;
                if (to >= 0 && to < width * height && (Math.abs(step) == width || to / width == at / width)) {
                    graph.add(at, to, cost.getAsLong());
                }
            }
        }
        return graph;
    }

    private static Graph draw(Shape shape, Random random) {
        int nodes = 100 << random.nextInt(9);
        int side = (int) Math.sqrt(nodes);
        int spread = List.of(1, 9, 1000).get(random.nextInt(3));
        LongSupplier cost = () -> 1 + random.nextInt(spread);
        Graph graph = switch (shape) {
            case CHAIN -> grid(nodes, 1, cost);
            case STRIP -> grid(3, nodes / 3, cost);
            case SQUARE, MANY_STARTS -> grid(side, side, cost);
            case FREE_MOVES -> grid(side, side, () -> random.nextInt(3) > 0 ? 0 : cost.getAsLong());
            case COMB -> new Graph(2 * nodes);
            case DENSE -> new Graph(side);
        };
        for (int at = 1; at < nodes; at++) {
            if (shape == Shape.COMB) {
                // The spine is cheap, and each tooth is too dear to be worth its many moves.
                graph.add(at == 1 ? 0 : nodes + at - 1, nodes + at, cost.getAsLong());
                graph.add(nodes + at, at, (long) nodes * spread);
                int tooth = at;
                random.ints(8, 1, nodes).forEach(to -> graph.add(tooth, to, 1));
            } else if (shape == Shape.DENSE && at < side * side) {
                int hop = at / side - at % side;
                graph.add(at / side, at % side, (long) hop * hop + cost.getAsLong());
            } else if (shape == Shape.MANY_STARTS && at < nodes / 2) {
                graph.add(0, at, 0);
            }
        }
        return graph;
    }

    @ParameterizedTest
    @EnumSource
    void autoMakesLittleMoreThanAPlainSearchThatCountsItsTiesInFull(Shape shape) {
        for (int seed = 0; seed < 24; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            Graph graph = draw(shape, random);
            long[] exact = graph.distances();
            // No estimate, an exact one, half of that, or one that is inconsistent.
            LongUnaryOperator estimate = List.<LongUnaryOperator>of(
                            rest -> 0, rest -> rest, rest -> rest / 2, rest -> Math.max(0, rest - random.nextInt(20)))
                    .get(seed % 4);
            Arrays.setAll(graph.estimates, node -> exact[node] == FAR ? 0 : estimate.applyAsLong(exact[node]));

            Result result = Search.of(seed % 8 < 4 ? graph.space() : Instance.cheapest(graph, graph))
                    .threads(1)
                    .run();

            assertThat(result.answer()).as("seed %d", seed).hasValue(exact[0]);
            assertThat((double) result.statistics().nodes())
                    .as("seed %d", seed)
                    .isLessThanOrEqualTo(1.3 * graph.search(0, exact[0], new long[exact.length]));
        }
    }

    @Test
    void exactEstimateLeadsStraightToTheGoal() {
        record Cell(int x, int y) {}
        int side = 80_000;
        StateSpace<Cell> field = StateSpace.from(new Cell(0, 0))
                .goal(new Cell(side, side)::equals)
                .estimate(at -> Math.abs(side - at.x) + Math.abs(side - at.y))
                .moves((at, next) -> {
                    next.add("right", new Cell(at.x + 1, at.y));
                    next.add("down", new Cell(at.x, at.y + 1));
                });

        assertThat(Search.of(field.cheapest()).run().statistics().nodes()).isBetween(2L * side, 5L * side);
    }

    @Test
    void longPathIsFoundSavedResumedAndSettledInLinearWork(@TempDir Path folder) {
        Random random = new Random(1);
        Graph strip = grid(2, 120_000, () -> 1 + random.nextInt(3));
        long[] exact = strip.distances();
        List<Integer> first = new ArrayList<>();
        for (int at = 0; at != exact.length - 1; at = strip.edges.get(at).get(first.get(first.size() - 1)).to) {
            long rest = exact[at];
            first.add(Iterables.indexOf(strip.edges.get(at), edge -> edge.cost + exact[edge.to] == rest));
        }
        Search search = Search.of(strip.space()).deterministic(true).checkpoint(folder.resolve("saved"), "");

        assertThat(search.nodeLimit(700_000).run().status()).isEqualTo(Result.Status.STOPPED);
        Result result = search.nodeLimit(3_000_000).run();

        assertThat(result.status()).isEqualTo(Result.Status.SOLVED);
        assertThat(first).hasSizeGreaterThan(100_000);
        assertThat(result.moves().equals(first)).isTrue();
    }

    @Test
    void depthFirstSaysWhyItMetAPathThatIsTooLongForIt() {
        Search search = Search.of(grid(150_000, 1, () -> 0).space());

        assertThatThrownBy(search.strategy(Strategy.DEPTH_FIRST)::run).hasMessageContaining("default settings");
        assertThatThrownBy(search.memoryMegabytes(1)::run).hasMessageContaining("memoryMegabytes");
    }

    @Test
    void stateWithVeryManyMovesIsListedOnceAndOnceMoreToVerifyThePath() {
        AtomicLong listings = new AtomicLong();
        StateSpace<Integer> star = StateSpace.from(0).goal(at -> at == -7).moves((at, next) -> {
            if (at == 0) {
                listings.incrementAndGet();
                IntStream.range(1, 50_000).forEach(to -> next.add("to " + to, to, 0));
            } else if (at > 0) {
                next.add("out", -at);
            }
        });

        assertThat(Search.of(star.cheapest()).run().answer()).hasValue(1);
        assertThat(listings).hasValue(2);
    }

    @Test
    void garbageOfAPuzzleIsNotTakenForTheSizeOfItsStates() {
        List<byte[]> scratch = new ArrayList<>(List.of(new byte[0]));
        AtomicLong listings = new AtomicLong();
        StateSpace<Integer> subsets = StateSpace.from(0).goal(set -> false).moves((set, next) -> {
            listings.incrementAndGet();
            scratch.set(0, new byte[50_000]);
            IntStream.range(0, 13).forEach(bit -> next.add("add " + bit, set | 1 << bit));
        });

        Search.of(subsets.cheapest()).memoryMegabytes(4).run();

        assertThat(listings).hasValue(1 << 13);
    }

    @Test
    void checkerFindsALimitOnMovesThatThePuzzleDenies() {
        int refuted = 0;
        for (int seed = 0; seed < 60; seed++) {
            RandomNetwork network = new RandomNetwork(12, seed);
            Instance<?> denying = network.denyingItsLimit();
            Optional<String> fault = Check.of(denying).budget(20_000).run().fault();

            if (!Search.of(denying).threads(1).run().answer().equals(network.cheapest())) {
                assertThat(fault).as("seed %d", seed).hasValue("key");
            }
            assertThat(fault.isEmpty() || network.moveLimit != Integer.MAX_VALUE)
                    .as("seed %d", seed)
                    .isTrue();
            refuted += fault.isPresent() ? 1 : 0;
        }
        assertThat(refuted).isPositive();
    }
}
