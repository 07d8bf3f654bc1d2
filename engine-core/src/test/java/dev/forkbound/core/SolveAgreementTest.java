package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Instance;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.RandomSpace.Walk;
import dev.forkbound.core.internal.spi.search.Thresholds;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Each question of {@link Solve} against a plain solver, on seeded random graphs. */
class SolveAgreementTest {
    /** The soak's searches are shared among the eight tests here. */
    private static final int SEEDS = Math.max(2000, Integer.getInteger("forkbound.soak", 0) / 8);

    private static final int ANY = Integer.MAX_VALUE;

    private static void forEachSeed(Consumer<Random> trial) {
        for (int seed = 0; seed < SEEDS; seed++) {
            try {
                trial.accept(new Random(seed * 7919L));
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
    }

    /** Mostly the defaults. Else a time limit, which has rounds run on another thread, the first path, or more threads. */
    private static UnaryOperator<Search> someSettings(Random random) {
        return switch (random.nextInt(10)) {
            case 0 -> search -> search.timeLimit(Duration.ofDays(1));
            case 1 -> search -> search.deterministic(true);
            case 2 -> search -> search.threads(3);
            default -> search -> search;
        };
    }

    /** Runs a search that goes in rounds after a few nodes or, if its memory is tiny, leaves its graph. */
    private static Result moved(Instance<?> instance, Random random) {
        return Eager.run(Searches.settingsOf(Search.of(instance).threads(2)).with(next -> {
                    next.thresholds = new Thresholds(0, 1, random.nextInt(12), 0, 0);
                    next.memoryBytes = instance.kind() != Instance.Kind.CHEAPEST || random.nextBoolean()
                            ? 0
                            : random.nextLong(200, 2500);
                }))
                .result();
    }

    private static void assertCheapest(RandomSpace graph, Optional<Route<Object>> route, long expected) {
        assertThat(route.map(Route::total).orElse(RandomSpace.NEVER)).isEqualTo(expected);
        route.ifPresent(
                found -> assertThat(graph.goals).contains(graph.play(found).end()));
    }

    @Test
    void cheapestAgreesInStepsInRoundsAndWithoutTheGraph() {
        forEachSeed(random -> {
            RandomSpace graph = new RandomSpace(random, false, false, 0);
            int mostMoves = random.nextInt(3) == 0 ? random.nextInt(5) : ANY;
            long mostCost = random.nextInt(3) == 0 ? random.nextInt(8) : Long.MAX_VALUE;
            StateSpace<Object> space = graph.space().maxMoves(mostMoves).maxCost(mostCost);
            space = random.nextBoolean() ? space : space.estimate(graph.estimate(random));
            long cheapest = graph.cheapestFrom(graph.starts, mostMoves);
            long expected = cheapest > mostCost ? RandomSpace.NEVER : cheapest;

            assertCheapest(graph, Solve.cheapest(space, someSettings(random)), expected);
            assertThat(moved(space.cheapest(), random).answer().orElse(RandomSpace.NEVER))
                    .isEqualTo(expected);
        });
    }

    @Test
    void bothEndsAgree() {
        forEachSeed(random -> {
            RandomSpace graph = new RandomSpace(random, false, true, 0);
            long mostCost = random.nextInt(3) == 0 ? random.nextInt(8) : Long.MAX_VALUE;
            StateSpace<Object> space = graph.space().reversible().maxCost(mostCost);
            space = random.nextBoolean() ? space : space.estimate(graph.estimate(random));
            long cheapest = graph.cheapestFrom(graph.starts, ANY);

            assertCheapest(
                    graph,
                    Solve.cheapest(space, someSettings(random)),
                    cheapest > mostCost ? RandomSpace.NEVER : cheapest);
        });
    }

    @Test
    void stoppedSearchHasTrueBoundsAndKeepsToItsNodes() {
        forEachSeed(random -> {
            boolean symmetric = random.nextBoolean();
            RandomSpace graph = new RandomSpace(random, false, symmetric, 0);
            StateSpace<Object> space =
                    (symmetric ? graph.space().reversible() : graph.space()).estimate(graph.estimate(random));
            long cheapest = graph.cheapestFrom(graph.starts, ANY);
            int limit = random.nextInt(15);

            Result result = Search.of(space.cheapest()).nodeLimit(limit).run();

            assertThat(result.statistics().nodes()).isLessThanOrEqualTo(limit);
            assertThat(result.bound().orElse(0)).isLessThanOrEqualTo(cheapest);
            assertThat(result.answer().orElse(RandomSpace.NEVER)).isGreaterThanOrEqualTo(cheapest);
        });
    }

    @Test
    void exploreAgrees() {
        forEachSeed(random -> {
            RandomSpace graph = new RandomSpace(random, false, false, 0);
            int mostMoves = random.nextInt(3) == 0 ? random.nextInt(5) : ANY;
            long mostCost = random.nextBoolean() ? random.nextInt(8) : 1000;
            long[] costs = graph.costsFrom(graph.starts, mostMoves);
            StateSpace<Object> space = (random.nextBoolean()
                            ? graph.withoutGoal()
                            : graph.space().estimate(graph.estimate(random)))
                    .maxMoves(mostMoves);

            Reached<Object> reached =
                    Solve.explore(mostCost == 1000 ? space : space.maxCost(mostCost), someSettings(random));

            assertThat(reached.costs()).hasSize((int)
                    Arrays.stream(costs).filter(cost -> cost <= mostCost).count());
            reached.costs().forEach((state, cost) -> assertThat(cost).isEqualTo(costs[RandomSpace.nodeOf(state)]));
            for (int node = 0; node < graph.size; node++) {
                Object state = graph.stateOf(node, false);
                Optional<Walk> walk = reached.routeTo(state).map(graph::play);
                assertThat(reached.costs().get(state)).isEqualTo(costs[node] <= mostCost ? costs[node] : null);
                assertThat(walk.map(Walk::total).orElse(null))
                        .isEqualTo(reached.costs().get(state));
                assertThat(walk.map(Walk::end).orElse(node)).isEqualTo(node);
            }
        });
    }

    @Test
    void allCheapestAgrees() {
        forEachSeed(random -> {
            boolean acyclic = random.nextBoolean();
            RandomSpace graph = new RandomSpace(random, acyclic, false, 0);
            int mostMoves = acyclic ? ANY : random.nextInt(5);
            long cheapest = graph.cheapestFrom(graph.starts, mostMoves);
            List<Walk> expected = graph.walks(mostMoves).stream()
                    .filter(walk -> graph.goals.contains(walk.end()) && walk.total() == cheapest)
                    .toList();
            StateSpace<Object> space = graph.space().maxMoves(mostMoves);

            Optional<Routes<Object>> found =
                    Solve.allCheapest(random.nextBoolean() ? space : space.estimate(graph.estimate(random)));

            assertThat(found.isPresent()).isEqualTo(!expected.isEmpty());
            found.ifPresent(routes -> {
                assertThat(routes.total()).isEqualTo(cheapest);
                assertThat(routes.count()).isEqualTo(expected.size());
                assertThat(routes.stream().map(graph::play)).containsExactlyElementsOf(expected);
                assertThat(routes.states().stream().map(RandomSpace::nodeOf))
                        .containsExactlyInAnyOrderElementsOf(expected.stream()
                                .flatMap(walk -> walk.nodes().stream())
                                .distinct()
                                .toList());
            });
        });
    }

    @Test
    void cheapestRoutesHaveNoNumberJustIfOneCanGoRoundAFreeCycle() {
        forEachSeed(random -> {
            RandomSpace graph = new RandomSpace(random, false, false, 0);
            StateSpace<Object> space = graph.space().estimate(graph.estimate(random));
            Solve.allCheapest(space).ifPresent(routes -> {
                BigInteger simple = Solve.allCheapest(space.maxMoves(graph.size))
                        .orElseThrow()
                        .count();
                BigInteger longer = Solve.allCheapest(space.maxMoves(3 * graph.size))
                        .orElseThrow()
                        .count();
                if (simple.equals(longer)) {
                    assertThat(routes.count()).isEqualTo(simple);
                } else {
                    assertThatThrownBy(routes::count)
                            .isInstanceOf(PuzzleException.class)
                            .hasMessageContaining("cycle");
                    assertThatThrownBy(routes::stream)
                            .isInstanceOf(PuzzleException.class)
                            .hasMessageContaining("cycle");
                }
            });
        });
    }

    @Test
    void countAgrees() {
        forEachSeed(random -> {
            boolean acyclic = random.nextBoolean();
            RandomSpace graph = new RandomSpace(random, acyclic, false, 0);
            int mostMoves = acyclic ? ANY : random.nextInt(5);
            long modulus = random.nextBoolean() ? Long.MAX_VALUE : 1 + random.nextInt(5);
            long paths = graph.walks(mostMoves).stream()
                    .filter(walk -> graph.goals.contains(walk.end()))
                    .count();
            StateSpace<Object> space = graph.space().maxMoves(mostMoves).modulo(modulus);

            assertThat(Solve.count(space, someSettings(random))).isEqualTo(paths % modulus);
            assertThat(Solve.count(space, search -> search.strategy(Strategy.BREADTH_FIRST)))
                    .isEqualTo(paths % modulus);
        });
    }

    @Test
    void bestAgreesWithAndWithoutABound() {
        forEachSeed(random -> {
            boolean acyclic = random.nextBoolean();
            RandomSpace graph = new RandomSpace(random, acyclic, false, -2);
            int mostMoves = acyclic ? ANY : random.nextInt(5);
            boolean anywhere = random.nextBoolean();
            Optional<Walk> first = graph.walks(mostMoves).stream()
                    .filter(walk -> anywhere || graph.goals.contains(walk.end()))
                    .reduce((best, walk) -> walk.total() > best.total() ? walk : best);
            StateSpace<Object> space = (anywhere ? graph.withoutGoal() : graph.space()).maxMoves(mostMoves);
            StateSpace<Object> bounded =
                    space.gainAtMost(state -> 2L * (acyclic ? graph.size - RandomSpace.nodeOf(state) : 5));

            assertThat(Solve.best(space, search -> search.deterministic(true)).map(graph::play))
                    .isEqualTo(first);
            assertThat(Solve.best(random.nextBoolean() ? space : bounded, someSettings(random))
                            .map(graph::play)
                            .map(Walk::total))
                    .isEqualTo(first.map(Walk::total));
            assertThat(moved(space.best(), random).answer().stream().boxed().findAny())
                    .isEqualTo(first.map(Walk::total));
        });
    }
}
