package dev.forkbound.core.internal.spi.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Range;
import dev.forkbound.api.Instance;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.Result;
import dev.forkbound.core.Searches;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.spi.profile.Finding.Cause;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.Approach;
import dev.forkbound.core.internal.tree.Question;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** Each test changes a few of the measurements of a search that takes a second and scales perfectly on two threads. */
class DiagnosisTest {
    private static final long SECOND = 1_000_000_000;
    private static final long NODES = 1_000_000;
    private static final StateSpace<Integer> SPACE =
            StateSpace.from(0).goalState(1).moves((at, next) -> {});

    private Instance<?> instance =
            Searches.settingsOf(new Planted(1, 1, 0, true).search()).instance();
    private String strategy = "depth-first";
    private double seconds = 1;
    private double parallelism = 1000;
    private long bytesPerNode;
    private long keptBytes;

    private long cuts = NODES;
    private long bestFoundNanos;

    // How two threads differ from one. Each of the runs has its own cost of a node.
    private double nodes = 1;
    private double[] costs = {1};
    private double running = 1;
    private double idle;
    private double serial;
    private double beamShare;

    private Waits waits = Waits.NONE;
    private Interference interference = new Interference(1, 1);

    private FirstBound firstBound = new FirstBound(0, 100);

    private TimedRun run(int threads, long nodes, long cpu, long busy, long wall, long serialNanos, double beam) {
        Statistics counts = new Statistics(nodes, 0, 0, 0, 0, List.of(), Duration.ofNanos(wall));
        OptionalLong answer = OptionalLong.of(40);
        Result result = new Result(
                Result.Status.SOLVED,
                answer,
                BigInteger.ZERO,
                answer,
                List.of(),
                List.of(),
                Usage.strategyCalled(strategy).orElseThrow(),
                counts,
                List.of());
        Map<String, Work> work = Map.of(
                strategy, new Work(Math.round(wall * (1 - beam)), nodes), "beam", new Work(Math.round(wall * beam), 0));
        List<Usage> usage = List.of(new Usage(strategy, nodes, 1, keptBytes, Usage.NEVER));
        Outcome outcome = new Outcome(result, null, Approach.START, "", usage, false, false, false);
        return new TimedRun(threads, outcome, cpu, cpu, busy, serialNanos, 0, bytesPerNode * nodes, work);
    }

    private Scaling scaling() {
        long alone = Math.round(seconds * SECOND);
        List<TimedRun> wide = new ArrayList<>();
        for (double cost : costs) {
            long cpu = Math.round(alone * nodes * cost);
            long busy = Math.round(cpu / running);
            long wall = Math.round(busy / 2.0 / (1 - idle - serial));
            wide.add(run(2, Math.round(NODES * nodes), cpu, busy, wall, Math.round(wall * serial), beamShare));
        }
        return new Scaling(
                List.of(new ScalingRow(1, List.of(run(1, NODES, alone, alone, alone, 0, 0))), new ScalingRow(2, wide)),
                2);
    }

    private Projection projection() {
        long span = Math.round(SECOND / parallelism);
        return new Projection(Map.of(1, span, Integer.MAX_VALUE, SECOND - span));
    }

    /** Asserts the one cause that is found, and returns its text. */
    private String only(Cause cause) {
        List<SampleReport.Level> levels = List.of(new SampleReport.Level(NODES, cuts, 0));
        SampleReport report = new SampleReport(
                SECOND,
                0,
                Map.of(),
                levels,
                true,
                List.of(new Curve.Step(bestFoundNanos, 40)),
                List.of(),
                projection());
        List<Finding> findings = new Diagnosis(new Question<>(instance, true), scaling(), report)
                .findAll(firstBound, waits, interference);
        assertThat(findings).extracting(Finding::cause).containsExactly(cause);
        return findings.get(0).text();
    }

    @Test
    void soundPuzzleGetsNoCause() {
        bytesPerNode = 100;

        assertThat(only(Cause.NONE)).contains("100% efficiency");
        assertThat(projection().objection(scaling())).isEmpty();
    }

    @Test
    void tinySearchIsOnlyCalledTooShort() {
        seconds = 0.001;
        nodes = 2;
        running = 0.5;

        only(Cause.TOO_SHORT);
    }

    @Test
    void serialChainIsNamedOnlyIfWorkersWereIdle() {
        parallelism = 1.5;
        only(Cause.NONE);

        idle = 0.3;
        assertThat(only(Cause.SERIAL_CHAIN)).contains("Branch earlier");
        strategy = "best-first";
        assertThat(only(Cause.SERIAL_CHAIN)).doesNotContain("Branch earlier");
    }

    @Test
    void timeBetweenStepsIsSerialWorkAndNotIdleness() {
        strategy = "best-first";
        serial = 0.3;
        assertThat(only(Cause.SERIAL_WORK)).contains("30%");
        assertThat(scaling().widest().median(Figure.IDLE_SHARE)).isLessThan(1e-6);

        serial = 0;
        idle = 0.3;
        assertThat(only(Cause.IDLE_WORKERS)).contains("30%");

        running = 0.5;
        only(Cause.BUSY_PROCESSORS);
    }

    @Test
    void moveOrderIsBlamedOnlyIfTheBestSolutionCameLate() {
        nodes = 1.5;
        assertThat(only(Cause.EXTRA_NODES))
                .contains("50% more", "another order")
                .doesNotContain("moves first");

        bestFoundNanos = SECOND / 2;
        assertThat(only(Cause.EXTRA_NODES)).contains("50% of the way", "promising moves first");
    }

    @Test
    void projectionThatMissesNamesWhatChangedMost() {
        costs = new double[] {1.1};
        assertThat(projection().difference(scaling())).isEmpty();

        nodes = 1.2;
        assertThat(projection().objection(scaling())).get().asString().contains("2.00", "1.52", "20% more work");
        costs = new double[] {1.3};
        assertThat(projection().objection(scaling())).get().asString().contains("30% more processor time");
        running = 1 / 1.4;
        assertThat(projection().objection(scaling())).get().asString().contains("a lock", "40% more");
        idle = 1 - 1 / 1.5;
        assertThat(projection().objection(scaling())).get().asString().contains("idle", "50% more");
        nodes = 0.25;
        assertThat(projection().objection(scaling())).get().asString().contains("75% less work");
    }

    @Test
    void projectionWithinTheRangeOfNoisyRunsIsShownWithItsDifference() {
        costs = new double[] {1, 1.5, 1.6};

        assertThat(projection().objection(scaling())).isEmpty();
        assertThat(projection().difference(scaling())).get().asString().contains("50% more processor time");
    }

    @Test
    void delayOfAColdRunIsAddedToBothSidesOfTheSpeedUp() {
        // Warm, the nodes take 1 s on one thread and 0.5 s on two.
        assertThat(coldSpeedup(SECOND).orElseThrow()).isCloseTo(1.5 / 1.0, within(1e-9));
        assertThat(coldSpeedup(SECOND / 2 + SECOND / 50)).isEmpty();
        assertThat(coldSpeedup(SECOND / 10)).isEmpty();
    }

    private OptionalDouble coldSpeedup(long coldNanos) {
        TimedRun cold = run(2, NODES, coldNanos, coldNanos, coldNanos, 0, 0);
        Timeline timeline = new Timeline(2);
        return new Profile(cold.outcome(), cold, scaling(), timeline, SampleReport.NONE, List.of()).coldSpeedup();
    }

    @Test
    void mainStrategyHadTheMostTimeUnlessBestFirstGaveTheProof() {
        assertThat(run(2, NODES, 1, 1, SECOND, 0, 0.4).mainStrategy()).isEqualTo(Strategy.DEPTH_FIRST);
        assertThat(run(2, NODES, 1, 1, SECOND, 0, 0.6).mainStrategy()).isEqualTo(Strategy.BEAM);

        strategy = "best-first";
        assertThat(run(2, NODES, 1, 1, SECOND, 0, 0.6).mainStrategy()).isEqualTo(Strategy.BEST_FIRST);
    }

    @Test
    void anotherChoiceOfStrategiesIsNotBlamedOnTheMoveOrder() {
        nodes = 0.5;
        beamShare = 0.6;

        assertThat(only(Cause.FEWER_NODES)).contains("--strategy").doesNotContain("moves first");
        assertThat(projection().objection(scaling())).get().asString().contains("several strategies");
    }

    @Test
    void slowerNodesAreToldApartByCopiesOfThePuzzle() {
        costs = new double[] {2};
        interference = new Interference(2, 1);
        only(Cause.SHARED_WRITES);
        assertThat(projection().objection(scaling())).get().asString().contains("2.00", "1.00 was measured");

        interference = new Interference(1.9, 1.9);
        assertThat(only(Cause.SLOWER_NODES)).contains("by 90%", "the machine");

        interference = new Interference(1, 1);
        only(Cause.NONE);
        strategy = "best-first";
        assertThat(only(Cause.SLOWER_NODES)).contains("one core's cache");
    }

    @Test
    void lockIsNamedWithItsPlaceWhetherWorkersBlockOrSpin() {
        running = 0.6;
        waits = new Waits(0.4, "Rules.apply", 0);
        assertThat(only(Cause.LOCK_WAIT)).contains("40%", "Rules.apply");

        running = 1;
        costs = new double[] {2};
        interference = new Interference(2, 1);
        waits = new Waits(0, "Rules.apply", 0);
        assertThat(only(Cause.LOCK_WAIT)).contains("50%");
    }

    @Test
    void processorsAreNotBlamedForAPuzzleThatSleeps() {
        running = 0.5;
        only(Cause.BUSY_PROCESSORS);

        waits = new Waits(0, "", 0.5);
        only(Cause.NONE);
    }

    @Test
    void lossThatOnlySomeRunsShowIsNoiseAndNoCause() {
        costs = new double[] {1, 1.5, 1.6};

        only(Cause.NONE);
        assertThat(scaling().slowerNodes()).isZero();
        assertThat(scaling().isNoisy(scaling().widest())).isTrue();
        assertThat(scaling().speedupRange(scaling().widest())).isEqualTo(Range.closed(1.25, 2.0));
    }

    @Test
    void adviceOnGarbageFitsHowThePuzzleIsWritten() {
        bytesPerNode = 8192;
        assertThat(only(Cause.GARBAGE)).contains("spare");

        instance = SPACE.count();
        assertThat(only(Cause.GARBAGE)).contains("next.by(").doesNotContain("spare");

        keptBytes = 8192 * NODES;
        only(Cause.NONE);
    }

    @Test
    void estimateIsJudgedByWhatItForeseesAndNotByCuts() {
        instance = SPACE.cheapest();
        strategy = "best-first";
        cuts = 0;
        firstBound = new FirstBound(~1, ~38);
        only(Cause.NONE);

        firstBound = new FirstBound(~1, ~1);
        assertThat(only(Cause.WEAK_BOUND)).contains("only 0%", "estimate(");
    }

    @Test
    void fewCutsMeanAWeakBoundOnlyDepthFirstOrWithNoBoundAtAll() {
        cuts = NODES / 100;
        only(Cause.WEAK_BOUND);

        strategy = "best-first";
        only(Cause.NONE);
        firstBound = new FirstBound(0, Scores.UNLIMITED);
        only(Cause.WEAK_BOUND);
    }

    @Test
    void serialWorkLimitsTheProjection() {
        assertThat(projection().withSerialShare(0.5).speedup(2)).isCloseTo(4.0 / 3, within(1e-3));
        assertThat(projection().withSerialShare(0.5).parallelism()).isBetween(1.99, 2.0);
    }
}
