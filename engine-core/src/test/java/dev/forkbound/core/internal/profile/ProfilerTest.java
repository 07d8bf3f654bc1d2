package dev.forkbound.core.internal.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.local.Crew;
import dev.forkbound.core.internal.profile.Study.Level;
import dev.forkbound.core.internal.tree.Tally;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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

    private static Survey survey(Plan plan, int tracesOneIn) {
        return new Survey(
                plan, (threads, observer) -> new Crew(plan.instance(), true, threads, 1, observer), tracesOneIn);
    }

    @ParameterizedTest
    @EnumSource(names = {"MOVES", "APPLY", "VALUE", "BOUND", "KEY"})
    void timeIsFoundInThePhaseWhereItWasPlanted(Phase costly) {
        Plan plan = new Planted(4, 6, costly, 20_000, 0, false).plan();

        assertThat(survey(plan, 1).study(List.of()).timeShares().get(costly)).isGreaterThan(0.7);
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
        Study study =
                survey(new Planted(3, 3, Phase.APPLY, 0, 0, true).plan(), 1).study(List.of());

        assertThat(study.exact()).isTrue();
        assertThat(study.levels())
                .containsExactly(
                        new Level(1, 0, 0),
                        new Level(3, 1, 0),
                        new Level(9, 3, 0),
                        new Level(27, 9, 0),
                        new Level(0, 27, 0));
        assertThat(study.best()).extracting(Curve.Step::value).containsExactly(0L, 1L, 2L, 3L);
    }

    @Test
    void tableHitsAreCountedToo() {
        Grid grid = new Grid(9);
        Study study =
                survey(Plan.of(Instance.optimizing(grid, grid), true, false), 1).study(List.of());

        // Each point off the two near edges is reached twice.
        assertThat(study.total().duplicates()).isEqualTo(9 * 9);
    }

    @Test
    void changingBetweenTheTwoLoopsLosesAndRepeatsNothing() {
        Survey survey = survey(new Planted(4, 9, Phase.APPLY, 0, 0, true).plan(), 2);
        long nodes = ((1L << 20) - 1) / 3;

        assertThat(survey.outcome().standing().tally()).isEqualTo(new Tally(nodes, 0, nodes, 0, 0, 0));
        Study study = survey.study(List.of());
        assertThat(study.exact()).isFalse();
        assertThat((double) study.levels().get(9).nodes() / nodes).isBetween(0.74, 0.76);
    }

    @Test
    void deepeningRaisesItsBoundPassByPass() throws InterruptedException {
        Grid grid = new Grid(3);
        Profile profile = Planted.profile(Plan.of(Instance.deepening(grid, grid), false, true));

        assertThat(profile.outcome().standing().answer()).hasValue(6);
        assertThat(profile.study().bound()).extracting(Curve.Step::value).containsExactly(0L, 1L, 2L, 3L, 4L, 5L, 6L);
        assertThat(profile.study().best()).extracting(Curve.Step::value).containsExactly(6L);
    }

    @Test
    void countHasNoBoundAndNoExtraNodes() throws InterruptedException {
        Profile profile = Planted.profile(Plan.of(Instance.counting(new Grid(10)), true, false));

        assertThat(profile.outcome().standing().answer()).hasValue(184_756);
        assertThat(profile.scaling().rows()).extracting(Row::threads).containsExactly(1, 2);
        assertThat(profile.scaling().extraNodes(profile.scaling().widest())).hasValue(0);
        assertThat(profile.study().bound()).isEmpty();
        assertThat(profile.diagnosis()).extracting(Finding::cause).doesNotContain(Finding.Cause.WEAK_BOUND);
    }

    @Test
    void stoppedRunsAreComparedByNodesASecond() throws InterruptedException {
        Scaling scaling = Planted.profile(new Plan(Instance.counting(new Grid(40)), true, false, 50_000, null, null))
                .scaling();
        Row two = scaling.widest();

        assertThat(scaling.stopped()).isTrue();
        assertThat(scaling.extraNodes(two)).isEmpty();
        assertThat(scaling.speedup(two))
                .isEqualTo(two.nodesPerSecond() / scaling.base().nodesPerSecond());
    }

    @Test
    void allocationIsMeasuredForEachNode() throws InterruptedException {
        Trial trial = Planted.profiler(new Planted(4, 7, Phase.APPLY, 0, 1000, true).plan())
                .time(2);

        assertThat(new Row(2, List.of(trial)).bytesPerNode()).isBetween(1000.0, 1100.0);
    }

    @Test
    void runsThatProveDifferentAnswersAreRefused() throws InterruptedException {
        AtomicLong value = new AtomicLong(1);
        Profiler profiler = Planted.profiler(Plan.of(Instance.optimizing(new Grid(2), at -> value.get()), true, false));
        profiler.time(1);
        value.set(2);

        assertThatThrownBy(() -> profiler.time(2))
                .isInstanceOf(Disagreement.class)
                .hasMessageContaining("one run answered 1 and another 2");
    }

    @Test
    void interruptEndsAnEndlessProfileAndLeavesNoThread() {
        Thread caller = Thread.currentThread();
        Evaluator<Integer> interrupting = at -> {
            caller.interrupt();
            return 0;
        };
        Profiler profiler = Planted.profiler(Plan.of(Instance.optimizing(new Grid(40), interrupting), false, false));

        assertThatThrownBy(() -> profiler.run(List.of(2), 1000, Duration.ofHours(1), step -> {}))
                .isInstanceOf(InterruptedException.class);
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("forkbound-"));
    }
}
