package dev.forkbound.core.internal.spi.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Search;
import dev.forkbound.core.Searches;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.Sampler;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.spi.profile.SampleReport.Level;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Thresholds;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.strategy.SearchRun;
import dev.forkbound.core.internal.tree.Question;
import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProfilerTest {
    /** Steps right or up on a square grid, to its far corner. Many paths meet. */
    private record Grid(int side) implements SearchProblem<Integer>, Evaluator<Integer> {
        @Override
        public Integer start() {
            return 0;
        }

        @Override
        public void moves(Integer at, Moves out) {
            if (at % 100 < side) {
                out.add(1);
            }
            if (at / 100 < side) {
                out.add(100);
            }
        }

        @Override
        public Integer apply(Integer at, int move, Integer spare) {
            return at + move;
        }

        @Override
        public boolean isSolution(Integer at) {
            return at == 101 * side;
        }

        @Override
        public void key(Integer at, Key out) {
            out.add(at);
        }

        @Override
        public long value(Integer at) {
            return at % 100 + at / 100;
        }

        @Override
        public Sense sense() {
            return Sense.MINIMIZE;
        }
    }

    private static Profiler profiler(Search search) {
        return new Profiler(Searches.settingsOf(search), () -> Searches.settingsOf(search));
    }

    private static SampledRun sampled(Search search, int tracesOneIn) {
        return new SampledRun(Searches.settingsOf(search), tracesOneIn);
    }

    @Test
    void eachCallIntoThePuzzleIsTracedAsItsOwnPhase() {
        BurstSampler sampler = new BurstSampler(1);
        Set<List<Object>> seen = new HashSet<>();
        Grid grid = new Grid(3);
        Object spy = Proxy.newProxyInstance(
                Grid.class.getClassLoader(), Grid.class.getInterfaces(), (proxy, method, arguments) -> {
                    if (sampler.trace().phase() != Trace.OUTSIDE) {
                        seen.add(List.of(method.getName(), sampler.trace().phase()));
                    }
                    return method.invoke(grid, arguments);
                });
        @SuppressWarnings("unchecked")
        Instance<Integer> instance = Instance.optimizing((SearchProblem<Integer>) spy, (Evaluator<Integer>) spy);

        SearchRun.run(
                Searches.settingsOf(
                        Search.of(instance).strategy(Strategy.DEPTH_FIRST).threads(1)),
                new Observer() {
                    @Override
                    public Sampler sampler() {
                        return sampler;
                    }
                });

        assertThat(seen)
                .containsExactlyInAnyOrder(
                        List.of("moves", Trace.MOVES),
                        List.of("apply", Trace.APPLY),
                        List.of("isSolution", Trace.VALUE),
                        List.of("value", Trace.VALUE),
                        List.of("boundAgainst", Trace.BOUND),
                        List.of("finish", Trace.BOUND),
                        List.of("key", Trace.KEY),
                        List.of("value", Trace.TABLE));
    }

    @Test
    void firstBoundLooksPastTheChoiceOfAStart() {
        StateSpace<Integer> space =
                StateSpace.fromAny(List.of(0, 2)).goalState(10).moves((at, next) -> next.to(at + 1));

        FirstBound first =
                FirstBound.of(new Question<>(space.estimate(at -> (10 - at) / 2).cheapest(), true));

        assertThat(first.shareOf(~8)).isEqualTo(0.5);
    }

    @Test
    void eachStrategysNodesAddUpToTheSearchs() throws InterruptedException {
        TimedRun run = profiler(Search.of(Instance.optimizing(new Grid(30), new Grid(30))))
                .time(2);

        assertThat(run.work().values().stream().mapToLong(Work::nodes).sum())
                .isEqualTo(run.counts().nodes())
                .isPositive();
        assertThat(run.work()).containsKey("depth-first");
    }

    @Test
    void separateSearchesEachGetACopyOfThePuzzle() throws InterruptedException {
        Set<Integer> used = ConcurrentHashMap.newKeySet();
        List<Settings> copies = IntStream.range(0, 3)
                .mapToObj(copy -> Searches.settingsOf(Search.of(Instance.optimizing(new Grid(2), at -> {
                            used.add(copy);
                            return 0;
                        }))
                        .threads(1)))
                .toList();

        List<TimedRun> runs =
                List.of(profiler(new Planted(2, 2, 0, true).search()).time(1));
        Scaling scaling = new Scaling(List.of(new ScalingRow(1, runs), new ScalingRow(3, runs)), 3);

        assertThat(Interference.of(copies.iterator()::next, scaling).apart())
                .isFinite()
                .isNotNegative();
        assertThat(used).containsExactlyInAnyOrder(0, 1, 2);
    }

    @Test
    void onlyTheMainStrategyOfAPortfolioIsTimedUnlessTheWholeIsWanted() throws InterruptedException {
        // Under nothing but a node limit, the turns of a cheapest path are counted in nodes.
        Grid grid = new Grid(40);
        Search search = Search.of(Instance.cheapest(grid, grid)).nodeLimit(2000);

        Profile main = profiler(search).run(List.of(1), 2, true, Duration.ZERO, step -> {});
        Profile whole = profiler(search).run(List.of(1), 2, false, Duration.ZERO, step -> {});

        assertThat(main.first().work()).hasSizeGreaterThan(1);
        assertThat(main.scaling().base().work())
                .containsOnlyKeys(Usage.nameOf(main.first().mainStrategy()));
        assertThat(whole.scaling().base().work().keySet())
                .isEqualTo(whole.first().work().keySet());
        assertThat(main.outcome()).isSameAs(main.scaling().base().middleOutcome());
    }

    @Test
    void roundsOfAWideGraphAreProjectedAsSharedAndThoseOfAChainAreNot() {
        StateSpace<Integer> bush = StateSpace.from(1).goalState(0).moves((at, next) -> {
            for (int digit = 0; digit < 4 && at < 1 << 14; digit++) {
                next.to(4 * at + digit);
            }
        });
        StateSpace<Integer> chain = StateSpace.from(1).goalState(10_000).moves((at, next) -> next.to(at + 1));

        assertThat(widthsOf(bush)).anyMatch(width -> width > 32).allMatch(width -> width <= 64);
        assertThat(widthsOf(chain)).containsExactly(1);
    }

    private static Set<Integer> widthsOf(StateSpace<Integer> space) {
        BurstSampler sampler = new BurstSampler(1);
        // No round is too short to share, so the clock plays no part.
        Settings settings = Settings.of(space.cheapest())
                .with(next -> next.thresholds = new Thresholds(0, Branch.MOST_SINGLES, 1024, 256, 0));
        SearchRun.run(settings, new Observer() {
            @Override
            public Sampler sampler() {
                return sampler;
            }
        });
        return sampler.rounds.keySet();
    }

    @Test
    void interruptAfterARunReturnsWhatWasMeasured() throws InterruptedException {
        Profile profile = profiler(new Planted(3, 3, 0, true).search())
                .run(List.of(2), 3, true, Duration.ZERO, step -> {
                    if (step.startsWith("run 3 ")) {
                        Thread.currentThread().interrupt();
                    }
                });

        assertThat(Thread.interrupted()).isTrue();
        assertThat(profile.scaling().rows())
                .extracting(row -> row.trials().size())
                .containsExactly(1, 1);
        assertThat(profile.outcome().exactAnswer()).hasValue(BigInteger.valueOf(3));
        assertThat(profile.diagnosis()).isEmpty();
        assertThat(profile.whyNoProjection()).isPresent();
    }

    @Test
    void costOfTracingIsTakenOutOfThePhases() {
        // Each of 400 entries adds half a sample to true times of 300, 100 and 0.
        Map<Phase, Long> samples = Map.of(Phase.APPLY, 350L, Phase.ENGINE, 200L, Phase.VALUE, 50L);
        Map<Phase, Long> entries = Map.of(Phase.APPLY, 100L, Phase.ENGINE, 200L, Phase.VALUE, 100L, Phase.KEY, 100L);

        Map<Phase, Double> shares = TimeShares.of(samples, entries, 200.0 / 600);

        assertThat(shares.get(Phase.APPLY)).isCloseTo(0.75, within(1e-9));
        assertThat(shares.get(Phase.ENGINE)).isCloseTo(0.25, within(1e-9));
        assertThat(shares.get(Phase.VALUE)).isCloseTo(0, within(1e-9));
        assertThat(TimeShares.of(Map.of(Phase.APPLY, 3L), entries, 0)).isEmpty();
    }

    @Test
    void nodesAndCutsAreCountedAtTheirDepths() {
        SampleReport report = sampled(new Planted(3, 3, 0, true).search(), 1).report();

        assertThat(report.exact()).isTrue();
        assertThat(report.levels())
                .containsExactly(
                        new Level(1, 0, 0),
                        new Level(3, 1, 0),
                        new Level(9, 3, 0),
                        new Level(27, 9, 0),
                        new Level(0, 27, 0));
        assertThat(report.best()).extracting(Curve.Step::value).containsExactly(0L, 1L, 2L, 3L);
    }

    @Test
    void tableHitsAreCountedToo() {
        Grid grid = new Grid(9);
        SampleReport report = sampled(Search.of(Instance.optimizing(grid, grid)).strategy(Strategy.DEPTH_FIRST), 1)
                .report();

        // Each point off the two near edges is reached twice.
        assertThat(report.total().duplicates()).isEqualTo(9 * 9);
    }

    @Test
    void changingBetweenTheTwoLoopsLosesAndRepeatsNothing() {
        SampledRun sampled = sampled(new Planted(4, 9, 0, true).search(), 2);
        long nodes = ((1L << 20) - 1) / 3;

        assertThat(sampled.outcome().result().statistics())
                .extracting(Statistics::nodes, Statistics::leaves, Statistics::pruned)
                .containsExactly(nodes, 0L, nodes);
        SampleReport report = sampled.report();
        assertThat(report.exact()).isFalse();
        assertThat(report.total().nodes())
                .isCloseTo(nodes, within((long) report.levels().size()));
    }

    @Test
    void deepeningRaisesItsBoundPassByPass() throws InterruptedException {
        Grid grid = new Grid(3);
        Profile profile = Planted.profile(
                Search.of(Instance.cheapest(grid, grid)).pruning(false).deterministic(true));

        assertThat(profile.outcome().exactAnswer()).hasValue(BigInteger.valueOf(6));
        assertThat(profile.report().bound())
                .extracting(Curve.Step::value)
                .startsWith(0L, 1L, 2L)
                .endsWith(6L)
                .isSorted();
        assertThat(profile.report().best()).extracting(Curve.Step::value).containsExactly(6L);
    }

    @Test
    void bestFirstIsCountedByDepthAndProjected() throws InterruptedException {
        Grid grid = new Grid(9);
        Profile profile = Planted.profile(Search.of(Instance.cheapest(grid, grid)));

        assertThat(profile.outcome().exactAnswer()).hasValue(BigInteger.valueOf(18));
        assertThat(profile.report().levels())
                .hasSize(19)
                .startsWith(new Level(1, 0, 0), new Level(2, 0, 0), new Level(4, 0, 1));
        assertThat(profile.report().projection().workSeconds()).isPositive();
        assertThat(profile.timeline().tracks().get(1).slices()).anyMatch(slice -> slice.busy() > 0);
    }

    @Test
    void countHasNoBoundAndNoExtraNodes() throws InterruptedException {
        Profile profile = Planted.profile(Search.of(Instance.counting(new Grid(10))));

        assertThat(profile.outcome().exactAnswer()).hasValue(BigInteger.valueOf(184_756));
        assertThat(profile.scaling().rows()).extracting(ScalingRow::threads).containsExactly(1, 2);
        assertThat(profile.scaling().extraNodes(profile.scaling().widest())).hasValue(0);
        assertThat(profile.report().bound()).isEmpty();
        assertThat(profile.diagnosis()).extracting(Finding::cause).doesNotContain(Finding.Cause.WEAK_BOUND);
    }

    @Test
    void stoppedRunsAreComparedByNodesASecond() throws InterruptedException {
        Scaling scaling = Planted.profile(
                        Search.of(Instance.counting(new Grid(40))).nodeLimit(50_000))
                .scaling();
        ScalingRow two = scaling.widest();

        assertThat(scaling.stopped()).isTrue();
        assertThat(scaling.extraNodes(two)).isEmpty();
        assertThat(scaling.speedup(two))
                .isEqualTo(two.median(Figure.NODES_PER_SECOND) / scaling.base().median(Figure.NODES_PER_SECOND));
    }

    @Test
    void allocationIsMeasuredForEachNode() throws InterruptedException {
        TimedRun trial = profiler(new Planted(4, 7, 1000, true).search()).time(1);

        assertThat(new ScalingRow(1, List.of(trial)).median(Figure.BYTES_PER_NODE))
                .isBetween(1000.0, 1200.0);
    }

    @Test
    void runsThatProveDifferentAnswersAreRefused() throws InterruptedException {
        AtomicLong value = new AtomicLong(1);
        Profiler profiler = profiler(Search.of(Instance.optimizing(new Grid(2), at -> value.get())));
        profiler.time(1);
        value.set(2);

        assertThatThrownBy(() -> profiler.time(2))
                .isInstanceOf(PuzzleException.class)
                .hasMessageContaining("one run answered 1 and another 2");
    }

    @Test
    void interruptEndsAnEndlessProfileAndLeavesNoThread() {
        Thread caller = Thread.currentThread();
        Evaluator<Integer> interrupting = at -> {
            caller.interrupt();
            return 0;
        };
        Profiler profiler = profiler(
                Search.of(Instance.optimizing(new Grid(40), interrupting)).pruning(false));

        assertThatThrownBy(() -> profiler.run(List.of(2), 1000, true, Duration.ofHours(1), step -> {}))
                .isInstanceOf(InterruptedException.class);
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("forkbound-"));
    }
}
