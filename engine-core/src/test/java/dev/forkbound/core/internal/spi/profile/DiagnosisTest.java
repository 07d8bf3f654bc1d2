package dev.forkbound.core.internal.spi.profile;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Range;
import dev.forkbound.api.Instance;
import dev.forkbound.api.StateSpace;
import dev.forkbound.core.Result;
import dev.forkbound.core.Searches;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.spi.profile.Finding.Cause;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.tree.Question;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Each test changes a few of the measurements of a search that takes a second and scales perfectly on two threads. */
class DiagnosisTest implements Experiments {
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
    private double tableShare;
    private long cuts = NODES;

    // How two threads differ from one. Each of the runs has its own cost of a node.
    private double nodes = 1;
    private double[] costs = {1};
    private double running = 1;
    private double idle;
    private double serial;
    private double beamShare;

    private Waits waits = Waits.NONE;
    private Interference interference = new Interference(1, 1);
    private double extraOnceSolved;
    private FirstBound firstBound = new FirstBound(0, 100);

    @Override
    public Waits waits() {
        return waits;
    }

    @Override
    public Interference interference() {
        return interference;
    }

    @Override
    public double extraNodesOnceSolved() {
        return extraOnceSolved;
    }

    @Override
    public FirstBound firstBound() {
        return firstBound;
    }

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
                Strategy.DEPTH_FIRST,
                counts,
                List.of());
        Map<String, Work> work = Map.of(
                strategy,
                new Work(Math.round(wall * (1 - beam)), nodes, cpu),
                "beam",
                new Work(Math.round(wall * beam), 0, 0));
        return new TimedRun(threads, result, cpu, busy, serialNanos, 100, 0, bytesPerNode * nodes, keptBytes, work);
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
        return new Projection(1, 1 / parallelism, new TreeMap<>(Map.of(1, 1.0, 2, 2.0)));
    }

    /** Asserts the one cause that is found, and returns its text. */
    private String only(Cause cause) throws InterruptedException {
        List<SampleReport.Level> levels = List.of(new SampleReport.Level(NODES, cuts, 0));
        SampleReport report = new SampleReport(
                SECOND,
                0,
                Map.of(Phase.TABLE, tableShare),
                levels,
                true,
                List.of(),
                List.of(),
                List.of(),
                projection());
        List<Finding> findings = Diagnosis.of(new Question<>(instance, true), scaling(), report, this);
        assertThat(findings).extracting(Finding::cause).containsExactly(cause);
        return findings.get(0).text();
    }

    @Test
    void soundPuzzleGetsNoCause() throws InterruptedException {
        bytesPerNode = 100;

        assertThat(only(Cause.NONE)).contains("100% efficiency");
        assertThat(projection().objection(scaling())).isEmpty();
    }

    @Test
    void tinySearchIsOnlyCalledTooShort() throws InterruptedException {
        seconds = 0.001;
        nodes = 2;
        running = 0.5;

        only(Cause.TOO_SHORT);
    }

    @Test
    void serialChainIsNamedOnlyIfWorkersWereIdle() throws InterruptedException {
        parallelism = 1.5;
        only(Cause.NONE);

        idle = 0.3;
        assertThat(only(Cause.SERIAL_CHAIN)).contains("Branch earlier");
        strategy = "best-first";
        assertThat(only(Cause.SERIAL_CHAIN)).doesNotContain("Branch earlier");
    }

    @Test
    void timeBetweenStepsIsSerialWorkAndNotIdleness() throws InterruptedException {
        strategy = "best-first";
        serial = 0.3;
        assertThat(only(Cause.SERIAL_WORK)).contains("30%");
        assertThat(scaling().widest().idleShare()).isLessThan(1e-6);

        serial = 0;
        idle = 0.3;
        assertThat(only(Cause.IDLE_WORKERS)).contains("30%", "100 steps");

        running = 0.5;
        only(Cause.BUSY_PROCESSORS);
    }

    @Test
    void moveOrderIsBlamedOnlyIfKnowingTheSolutionRemovesTheExtraNodes() throws InterruptedException {
        nodes = 1.5;
        assertThat(only(Cause.EXTRA_NODES)).contains("50% more", "promising moves first");

        extraOnceSolved = 0.5;
        assertThat(only(Cause.EXTRA_NODES)).contains("another order").doesNotContain("moves first");
    }

    @Test
    void anotherChoiceOfStrategiesIsNotBlamedOnTheMoveOrder() throws InterruptedException {
        nodes = 0.5;
        beamShare = 0.6;

        assertThat(only(Cause.FEWER_NODES)).contains("--strategy").doesNotContain("moves first");
        assertThat(projection().objection(scaling())).get().asString().contains("several strategies");
    }

    @Test
    void slowerNodesAreToldApartByCopiesOfThePuzzle() throws InterruptedException {
        costs = new double[] {2};
        interference = new Interference(2, 1);
        only(Cause.SHARED_WRITES);
        assertThat(projection().objection(scaling())).get().asString().contains("2.00", "1.00 was measured");

        interference = new Interference(1.9, 1.9);
        assertThat(only(Cause.SLOWER_NODES)).contains("by 90%", "the machine");

        interference = new Interference(1, 1);
        only(Cause.NONE);
        tableShare = 0.4;
        assertThat(only(Cause.SLOWER_NODES)).contains("duplicate table");
        strategy = "best-first";
        assertThat(only(Cause.SLOWER_NODES)).contains("kept nodes");
    }

    @Test
    void lockIsNamedWithItsPlaceWhetherWorkersBlockOrSpin() throws InterruptedException {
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
    void processorsAreNotBlamedForAPuzzleThatSleeps() throws InterruptedException {
        running = 0.5;
        only(Cause.BUSY_PROCESSORS);

        waits = new Waits(0, "", 0.5);
        only(Cause.NONE);
    }

    @Test
    void lossThatOnlySomeRunsShowIsNoiseAndNoCause() throws InterruptedException {
        costs = new double[] {1, 1.5, 1.6};
        interference = new Interference(2, 2);

        only(Cause.NONE);
        assertThat(scaling().isNoisy(scaling().widest())).isTrue();
        assertThat(scaling().speedupRange(scaling().widest())).isEqualTo(Range.closed(1.25, 2.0));
    }

    @Test
    void adviceOnGarbageFitsHowThePuzzleIsWritten() throws InterruptedException {
        bytesPerNode = 8192;
        assertThat(only(Cause.GARBAGE)).contains("spare");

        instance = SPACE.count();
        assertThat(only(Cause.GARBAGE)).doesNotContain("spare");

        keptBytes = 8192 * NODES;
        only(Cause.NONE);
    }

    @Test
    void estimateIsJudgedByWhatItForeseesAndNotByCuts() throws InterruptedException {
        instance = SPACE.cheapest();
        strategy = "best-first";
        cuts = 0;
        firstBound = new FirstBound(~1, ~38);
        only(Cause.NONE);

        firstBound = new FirstBound(~1, ~1);
        assertThat(only(Cause.WEAK_BOUND)).contains("only 0%", "estimate(");
    }

    @Test
    void fewCutsMeanAWeakBoundOnlyDepthFirstOrWithNoBoundAtAll() throws InterruptedException {
        cuts = NODES / 100;
        only(Cause.WEAK_BOUND);

        strategy = "best-first";
        only(Cause.NONE);
        firstBound = new FirstBound(0, Scores.UNLIMITED);
        only(Cause.WEAK_BOUND);
    }

    @Test
    void serialWorkLimitsTheProjection() {
        assertThat(projection().withSerialShare(0.5).speedups().get(2)).isEqualTo(4.0 / 3);
        assertThat(projection().withSerialShare(0.5).parallelism()).isBetween(1.99, 2.0);
    }
}
