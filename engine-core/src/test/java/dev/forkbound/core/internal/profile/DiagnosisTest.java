package dev.forkbound.core.internal.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.profile.Finding.Cause;
import dev.forkbound.core.internal.tree.Tally;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    private static final long SECOND = 1_000_000_000;
    private static final long NODES = 1_000_000;

    /** Leaves out the causes that depend on what else the machine is doing. */
    private static List<Cause> causesIn(Planted puzzle) throws InterruptedException {
        return Planted.profile(puzzle.plan()).diagnosis().stream()
                .map(Finding::cause)
                .filter(cause -> !List.of(Cause.IDLE_WORKERS, Cause.SLOWER_NODES, Cause.BUSY_PROCESSORS, Cause.NONE)
                        .contains(cause))
                .toList();
    }

    @Test
    void serialChainIsNamed() throws InterruptedException {
        assertThat(causesIn(new Planted(1, 1000, Phase.APPLY, 50_000, 0, true))).containsExactly(Cause.SERIAL_CHAIN);
    }

    @Test
    void heavyAllocationIsNamed() throws InterruptedException {
        assertThat(causesIn(new Planted(4, 8, Phase.APPLY, 500, 8192, true))).containsExactly(Cause.GARBAGE);
    }

    @Test
    void missingBoundIsNamed() throws InterruptedException {
        assertThat(causesIn(new Planted(4, 8, Phase.APPLY, 1000, 0, false))).containsExactly(Cause.WEAK_BOUND);
    }

    @Test
    void soundPuzzleGetsNoneOfThose() throws InterruptedException {
        assertThat(causesIn(new Planted(4, 8, Phase.APPLY, 1000, 0, true))).isEmpty();
    }

    /** One thread takes a second. The arguments say how two threads differ from perfect. */
    private static List<Cause> causesWhen(double nodes, double cpuPerNode, double running, double busy, double work) {
        long cpu = Math.round(SECOND * nodes * cpuPerNode);
        long busyNanos = Math.round(cpu / running);
        Tally more = new Tally(Math.round(NODES * nodes), 0, 0, 0, 0, 0);
        Trial one = new Trial(1, true, new Tally(NODES, 0, 0, 0, 0, 0), SECOND, SECOND, SECOND, 0, 0);
        Trial two = new Trial(2, true, more, Math.round(busyNanos / busy / 2), cpu, busyNanos, 0, 0);
        Scaling scaling = new Scaling(List.of(new Row(1, List.of(one)), new Row(2, List.of(two))), 2);
        Study study = new Study(
                SECOND,
                0,
                Map.of(),
                List.of(new Study.Level(NODES, NODES, 0)),
                true,
                List.of(),
                List.of(),
                new Projection(work, work / 1000, new TreeMap<>()));
        Plan plan = new Planted(1, 1, Phase.APPLY, 0, 0, true).plan();
        return Diagnosis.of(plan, scaling, study).stream().map(Finding::cause).toList();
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
}
