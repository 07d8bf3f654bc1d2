package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.StateSpace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Routes, tables, real costs, moves back and ways on seeded graphs, against a list of all their paths. */
class MoreQuestionsSoakTest {
    private static final int SEEDS = Math.max(1000, Integer.getInteger("forkbound.soak", 0) / 5);

    /** A state with no equals. */
    private static final class Town {
        final int number;

        Town(int number) {
            this.number = number;
        }
    }

    private record Road(int id, int from, int to, long amount) {}

    private record Path(int start, List<Road> roads) {
        int end() {
            return roads.isEmpty() ? start : roads.get(roads.size() - 1).to;
        }

        long total() {
            return roads.stream().mapToLong(Road::amount).sum();
        }

        boolean visits(int town) {
            return start == town || roads.stream().anyMatch(road -> road.to == town);
        }
    }

    /** A state is an Integer, an array, an object known by its identity, or such an object with a key. */
    private static final class Drawn {
        final Random random;
        final int size;
        final int form;
        final List<Town> towns;
        final List<Road> roads = new ArrayList<>();
        final List<Integer> starts;
        final int maxMoves;
        final UnaryOperator<Search> settings;

        Drawn(long seed, boolean cycles, long least, long most, boolean plain) {
            random = new Random(seed * 0x9E3779B97F4A7C15L);
            size = 2 + random.nextInt(7);
            form = random.nextInt(plain ? 3 : 4);
            towns = IntStream.range(0, size).mapToObj(Town::new).toList();
            for (int left = random.nextInt(3 * size); left > 0; left--) {
                int from = random.nextInt(size);
                int to = random.nextInt(size);
                if (cycles || from != to) {
                    roads.add(new Road(
                            left,
                            cycles ? from : Math.min(from, to),
                            cycles ? to : Math.max(from, to),
                            random.nextLong(least, most + 1)));
                }
            }
            starts = random.nextInt(3) == 0 ? random.ints(3, 0, size).boxed().toList() : List.of(0);
            maxMoves = !plain && random.nextInt(3) == 0 ? random.nextInt(5) : Integer.MAX_VALUE;
            int threads = 1 + 2 * random.nextInt(2);
            boolean eager = random.nextBoolean();
            settings = search -> eager
                    ? search.threads(threads).with(next -> next.thresholds = Eager.AT_ONCE)
                    : search.threads(threads);
        }

        Object state(int town) {
            return form == 0 ? town : form == 1 ? new int[] {town} : towns.get(town);
        }

        static int number(Object state) {
            return state instanceof Town town ? town.number : state instanceof int[] array ? array[0] : (Integer) state;
        }

        StateSpace<Object> space(BiConsumer<Road, StateSpace.Next<Object>> move) {
            StateSpace<Object> space = StateSpace.fromAny(
                            starts.stream().map(this::state).toList())
                    .moves((at, next) -> roads.stream()
                            .filter(road -> road.from == number(at))
                            .forEach(road -> move.accept(road, next)))
                    .maxMoves(maxMoves);
            space = starts.size() == 1 ? space.startingAt(state(0)) : space;
            return form == 2 ? space.byIdentity() : form == 3 ? space.key(Drawn::number) : space;
        }

        StateSpace<Object> space() {
            return space((road, next) -> next.by(road, state(road.to), road.amount));
        }

        /** Returns all the paths that repeat no town. */
        List<Path> paths() {
            List<Path> paths = new ArrayList<>();
            starts.stream().distinct().forEach(start -> paths.add(new Path(start, List.of())));
            for (int at = 0; at < paths.size(); at++) {
                Path path = paths.get(at);
                for (Road road : roads) {
                    if (road.from == path.end() && !path.visits(road.to) && path.roads.size() < maxMoves) {
                        List<Road> longer = new ArrayList<>(path.roads);
                        longer.add(road);
                        paths.add(new Path(path.start, longer));
                    }
                }
            }
            return paths;
        }

        static Path pathOf(Route<Object> route) {
            return new Path(number(route.states().get(0)), route.labels(Road.class));
        }

        <V> Map<Integer, V> byNumber(Map<Object, V> table) {
            Map<Integer, V> copy = new HashMap<>();
            table.forEach(
                    (state, value) -> assertThat(copy.put(number(state), value)).isNull());
            IntStream.range(0, size)
                    .forEach(town -> assertThat(table.get(state(town))).isEqualTo(copy.get(town)));
            return copy;
        }
    }

    @Test
    void routesAreAllThoseThatRepeatNoStateCheapestFirst() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Drawn graph = new Drawn(seed, true, 0, seed % 2 == 0 ? 3 : 1000, false);
            int firstGoal = graph.size - 1 - seed % 3 / 2;
            long maxCost = seed % 5 == 0 ? graph.random.nextInt(seed % 2 == 0 ? 8 : 2000) : Long.MAX_VALUE;
            // An estimate is the true cost for some towns and 0 for others, so it is far from consistent.
            long[] estimates = new long[graph.size];
            Arrays.setAll(estimates, town -> town >= firstGoal ? 0 : 1 << 20);
            for (int pass = 0; pass < graph.size; pass++) {
                graph.roads.forEach(road ->
                        estimates[road.from] = Math.min(estimates[road.from], road.amount + estimates[road.to]));
            }
            Arrays.setAll(estimates, town -> graph.random.nextBoolean() ? estimates[town] : 0);
            StateSpace<Object> space = graph.space()
                    .goal(at -> Drawn.number(at) >= firstGoal)
                    .maxCost(maxCost)
                    .estimate(at -> estimates[Drawn.number(at)]);

            List<Route<Object>> routes = Solve.routes(space, graph.settings).toList();

            assertThat(routes.stream().map(Drawn::pathOf))
                    .as("seed %d", seed)
                    .containsExactlyInAnyOrderElementsOf(graph.paths().stream()
                            .filter(path -> path.end() >= firstGoal && path.total() <= maxCost)
                            .toList());
            assertThat(routes)
                    .as("seed %d", seed)
                    .isSortedAccordingTo(Comparator.comparingLong(Route::total))
                    .allSatisfy(route -> {
                        assertThat(route.total()).isEqualTo(Drawn.pathOf(route).total());
                        assertThat(route.amounts())
                                .isEqualTo(route.labels(Road.class).stream()
                                        .map(Road::amount)
                                        .toList());
                    });
        }
    }

    @Test
    void totalsAreTheBestOfAllPathsToEachState() {
        for (int seed = 0; seed < SEEDS; seed++) {
            long most = seed % 4 == 0 ? 1L << 40 : 9;
            Drawn graph = new Drawn(seed, false, -most, most, false);
            Map<Integer, Long> expected = new HashMap<>();
            graph.paths().forEach(path -> expected.merge(path.end(), path.total(), Math::max));

            Reached<Object> reached = Solve.totals(graph.space(), graph.settings);

            assertThat(graph.byNumber(reached.costs())).as("seed %d", seed).isEqualTo(expected);
            assertThat(List.copyOf(reached.costs().values())).isSortedAccordingTo(Comparator.reverseOrder());
            expected.forEach((town, total) -> assertThat(
                            Drawn.pathOf(reached.routeTo(graph.state(town)).orElseThrow()))
                    .returns(total, Path::total)
                    .returns(town, Path::end));
        }
    }

    @Test
    void countsAreTheNumbersOfPathsOrOfWaysToEachState() {
        for (int seed = 0; seed < SEEDS; seed++) {
            boolean huge = seed % 3 == 0;
            boolean ways = seed % 4 != 0;
            BigInteger modulus = BigInteger.valueOf(seed % 2 == 0 ? 7 : Long.MAX_VALUE - 24);
            Drawn graph = new Drawn(seed, false, 0, huge ? 1L << 50 : 3, false);
            Map<Integer, BigInteger> expected = new HashMap<>();
            for (Path path : graph.paths()) {
                expected.merge(
                        path.end(),
                        path.roads.stream()
                                .map(road -> BigInteger.valueOf(ways ? road.amount : 1))
                                .reduce(BigInteger.ONE, BigInteger::multiply),
                        BigInteger::add);
            }
            expected.values().removeIf(BigInteger.ZERO::equals);
            StateSpace<Object> space = ways ? graph.space().amountsAreWays() : graph.space();
            if (seed % 5 == 0) {
                space = space.modulo(modulus.longValue());
                expected.replaceAll((town, count) -> count.mod(modulus));
            }
            StateSpace<Object> toLast = space.goalState(graph.state(graph.size - 1));
            BigInteger last = expected.getOrDefault(graph.size - 1, BigInteger.ZERO);

            assertThat(graph.byNumber(Solve.counts(space, graph.settings)))
                    .as("seed %d", seed)
                    .isEqualTo(expected);
            assertThat(Solve.count(toLast, graph.settings)).as("seed %d", seed).isEqualTo(last);
            if (!huge) {
                assertThat(Solve.count(
                                toLast, search -> graph.settings.apply(search).strategy(Strategy.DEPTH_FIRST)))
                        .as("seed %d", seed)
                        .isEqualTo(last);
            }
        }
    }

    @Test
    void searchFromBothEndsOfOneWayRoadsFindsTheCheapestRoute() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Drawn graph = new Drawn(seed, true, 0, 9, true);
            StateSpace<Object> space = graph.space()
                    .goalState(graph.state(graph.size - 1))
                    .movesBack((at, previous) -> graph.roads.stream()
                            .filter(road -> road.to == Drawn.number(at))
                            .forEach(road -> previous.to(graph.state(road.from), road.amount)));

            Optional<Route<Object>> route =
                    Solve.cheapest(seed % 2 == 0 ? space : space.estimate(at -> 0), graph.settings);

            assertThat(route.map(Drawn::pathOf).map(Path::total))
                    .as("seed %d", seed)
                    .isEqualTo(graph.paths().stream()
                            .filter(path -> path.end() == graph.size - 1)
                            .map(Path::total)
                            .min(Long::compare));
        }
    }

    @Test
    void realAmountsGiveTheAnswersOfTheirHundredths() {
        for (int seed = 0; seed < SEEDS; seed++) {
            boolean gains = seed % 2 == 0;
            Drawn graph = new Drawn(seed, !gains, gains ? -300 : 0, 300, false);
            StateSpace<Object> space = graph.space((road, next) -> {
                        if (road.amount % 100 == 0) {
                            next.by(road, graph.state(road.to), road.amount / 100);
                        } else {
                            next.by(road, graph.state(road.to), road.amount * 0.01);
                        }
                        next.to(
                                graph.state(graph.size - 1),
                                gains ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
                    })
                    .decimals(2 + seed % 9)
                    .goalState(graph.state(graph.size - 1));
            Map<Integer, Double> expected = new HashMap<>();
            graph.paths()
                    .forEach(path -> expected.merge(path.end(), path.total() / 100.0, gains ? Math::max : Math::min));

            Optional<Route<Object>> route =
                    gains ? Solve.best(space, graph.settings) : Solve.cheapest(space, graph.settings);
            Reached<Object> table = gains ? Solve.totals(space, graph.settings) : Solve.explore(space, graph.settings);

            assertThat(route.map(Route::realTotal).orElse(null))
                    .as("seed %d", seed)
                    .isEqualTo(expected.get(graph.size - 1));
            assertThat(graph.byNumber(table.realCosts())).as("seed %d", seed).isEqualTo(expected);
        }
    }
}
