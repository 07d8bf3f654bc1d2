package dev.forkbound.core.internal.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.core.Statistics;
import dev.forkbound.core.internal.profile.Finding.Cause;
import dev.forkbound.core.internal.run.Settings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    private static final long SECOND = 1_000_000_000;
    private static final long NODES = 1_000_000;

    /** Two threads scale perfectly on a search of a second. The arguments say what else was measured. */
    private static List<Cause> causesIn(double parallelism, long bytesPerNode, long cuts) {
        Statistics counts = new Statistics(NODES, 0, 0, 0, 0, List.of(), Duration.ZERO);
        TimedRun one = new TimedRun(1, true, counts, SECOND, SECOND, SECOND, 0, bytesPerNode * NODES);
        TimedRun two = new TimedRun(2, true, counts, SECOND / 2, SECOND, SECOND, 0, bytesPerNode * NODES);
        return causes(one, two, cuts, new Projection(1, 1 / parallelism, new TreeMap<>()));
    }

    @Test
    void serialChainIsNamed() {
        assertThat(causesIn(1.5, 0, NODES)).containsExactly(Cause.SERIAL_CHAIN);
    }

    @Test
    void heavyAllocationIsNamed() {
        assertThat(causesIn(1000, 8192, NODES)).containsExactly(Cause.GARBAGE);
    }

    @Test
    void missingBoundIsNamed() {
        assertThat(causesIn(1000, 0, NODES / 100)).containsExactly(Cause.WEAK_BOUND);
    }

    @Test
    void soundPuzzleGetsNoneOfThose() {
        assertThat(causesIn(1000, 100, NODES)).containsExactly(Cause.NONE);
    }

    /** One thread takes a second. The arguments say how two threads differ from perfect. */
    private static List<Cause> causesWhen(double nodes, double cpuPerNode, double running, double busy, double work) {
        long cpu = Math.round(SECOND * nodes * cpuPerNode);
        long busyNanos = Math.round(cpu / running);
        Statistics more = new Statistics(Math.round(NODES * nodes), 0, 0, 0, 0, List.of(), Duration.ZERO);
        TimedRun one = new TimedRun(
                1, true, new Statistics(NODES, 0, 0, 0, 0, List.of(), Duration.ZERO), SECOND, SECOND, SECOND, 0, 0);
        TimedRun two = new TimedRun(2, true, more, Math.round(busyNanos / busy / 2), cpu, busyNanos, 0, 0);
        return causes(one, two, NODES, new Projection(work, work / 1000, new TreeMap<>()));
    }

    private static List<Cause> causes(TimedRun one, TimedRun two, long cuts, Projection projection) {
        return findings(one, two, cuts, projection, 1).stream()
                .map(Finding::cause)
                .toList();
    }

    private static List<Finding> findings(TimedRun one, TimedRun two, long cuts, Projection projection, double apart) {
        Scaling scaling = new Scaling(List.of(new ScalingRow(1, List.of(one)), new ScalingRow(2, List.of(two))), 2);
        SampleReport report = new SampleReport(
                SECOND,
                0,
                Map.of(),
                List.of(new SampleReport.Level(NODES, cuts, 0)),
                true,
                List.of(),
                List.of(),
                projection);
        Settings settings = Settings.of(new Planted(1, 1, 0, true).search());
        return Diagnosis.of(settings, scaling, report, OptionalDouble.of(apart));
    }

    @Test
    void eachLossOfEfficiencyIsToldFromTheOthers() {
        assertThat(causesWhen(1, 1, 1, 1, 1)).containsExactly(Cause.NONE);
        assertThat(causesWhen(1.5, 1, 1, 1, 1)).containsExactly(Cause.EXTRA_NODES);
        assertThat(causesWhen(0.5, 1, 1, 1, 1)).containsExactly(Cause.FEWER_NODES);
        assertThat(causesWhen(1, 1.5, 1, 1, 1)).containsExactly(Cause.SLOWER_NODES);
        assertThat(causesWhen(1, 1, 0.5, 1, 1)).containsExactly(Cause.BUSY_PROCESSORS);
        assertThat(causesWhen(1, 1, 1, 0.5, 1)).containsExactly(Cause.IDLE_WORKERS);
    }

    @Test
    void tinySearchIsOnlyCalledTooShort() {
        assertThat(causesWhen(2, 2, 0.5, 0.5, 0.001)).containsExactly(Cause.TOO_SHORT);
    }

    @Test
    void slowerNodesAreTheMachinesFaultIfSeparateSearchesHaveThemToo() throws InterruptedException {
        Statistics counts = new Statistics(NODES, 0, 0, 0, 0, List.of(), Duration.ZERO);
        TimedRun one = new TimedRun(1, true, counts, SECOND, SECOND, SECOND, 0, 0);
        TimedRun two = new TimedRun(2, true, counts, SECOND, 2 * SECOND, 2 * SECOND, 0, 0);
        Projection projection = new Projection(1, 0.001, new TreeMap<>());

        assertThat(findings(one, two, NODES, projection, 1.9).get(0).text())
                .contains("by 90%", "the cause is the machine");
        assertThat(findings(one, two, NODES, projection, 1.1).get(0).text())
                .contains("the threads of one search share");
        assertThat(Interference.of(
                        Settings.of(new Planted(1, 1, 0, true).search()), new ScalingRow(1, List.of(one)), 2))
                .isFinite()
                .isNotNegative();
    }
}
