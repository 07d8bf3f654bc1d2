package dev.forkbound.cluster.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Instance;
import dev.forkbound.cluster.internal.schedule.Rig.Fate;
import dev.forkbound.core.internal.driver.Driver;
import dev.forkbound.core.internal.driver.Outcome;
import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.driver.Watcher;
import dev.forkbound.core.internal.tree.Harvest;
import dev.forkbound.core.internal.tree.PuzzleFailure;
import dev.forkbound.core.internal.tree.Tally;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;


class CoordinatorTest {
    @ParameterizedTest
    @EnumSource(Instance.Kind.class)
    void lostLateAndNewWorkersChangeNeitherAnswerNorPath(Instance.Kind kind) {
        List<String> warnings = new ArrayList<>();
        for (int seed = 0; seed < 24; seed++) {
            Ladder ladder = new Ladder(seed);
            Random random = new Random(seed);
            boolean deterministic = seed % 3 != 0;
            try (Rig rig = new Rig(Rig.impatient(), 1 + seed % 4)) {
                AtomicInteger faults = new AtomicInteger(6);
                rig.mostNodes = () -> 1 + random.nextInt(kind == Instance.Kind.COUNTING ? 100 : 30);
                rig.findsArrive = random::nextBoolean;
                rig.fate = worker -> {
                    if (random.nextInt(4) > 0 || faults.decrementAndGet() < 0) {
                        return Fate.DELIVERED;
                    }
                    if (random.nextBoolean()) {
                        return Fate.FROZEN;
                    }
                    rig.hire();
                    return Fate.LOST;
                };

                Outcome outcome = rig.solve(Plan.of(ladder.as(kind), true, deterministic));

                assertThat(outcome.finished()).isTrue();
                assertThat(outcome.standing().answer()).as("seed %d", seed).isEqualTo(ladder.answer(kind));
                if (deterministic && kind != Instance.Kind.COUNTING) {
                    assertThat(outcome.moves()).as("seed %d", seed).isEqualTo(ladder.firstCheapestPath);
                }
                warnings.addAll(rig.warnings);
            }
        }
        assertThat(warnings)
                .anyMatch(text -> text.contains("unplugged"))
                .anyMatch(text -> text.contains("does not answer"));
    }

    @Test
    void thawedWorkerForgetsWhatItsAbandonedTaskPromised() {
        Ladder ladder = new Ladder(1);
        try (Rig rig = new Rig(Rig.impatient(), 1)) {
            AtomicBoolean first = new AtomicBoolean(true);
            rig.findsArrive = () -> false;
            rig.fate = worker -> first.getAndSet(false) ? Fate.FROZEN : Fate.DELIVERED;

            Outcome outcome = rig.solve(Plan.of(ladder.as(Instance.Kind.OPTIMIZING), true, false));

            assertThat(outcome.standing().answer()).isPresent().isEqualTo(ladder.cheapest);
            assertThat(rig.warnings).contains("worker 0. does not answer; its work goes to the others");
        }
    }

    @Test
    void endlessTaskIsSplitForAWorkerThatJoinsLate() {
        Thread caller = Thread.currentThread();
        try (Rig rig = new Rig(new Timing(Rig.NEVER, Rig.MILLISECOND, Rig.NEVER, Rig.NEVER, Rig.NEVER), 1)) {
            rig.onTask = worker -> {
                if (rig.workers.size() == 1) {
                    rig.hire();
                } else if (worker == rig.workers.get(1)) {
                    caller.interrupt();
                }
            };
            Coordinator coordinator = rig.coordinator(Thicket.instance(), null);

            Harvest harvest = coordinator.explore(Thicket.round(), List.of(Thicket.ENDLESS));

            assertThat(Thread.interrupted()).isTrue();
            assertThat(coordinator.workerNodes()).hasSize(2).allMatch(nodes -> nodes > 0);
            assertThat(coordinator.threads()).isEqualTo(3);
            assertThat(harvest.tally().steals()).isPositive();
        }
    }

    @Test
    void betterScoreReachesATaskWhileItRuns() {
        try (Rig rig = new Rig(new Timing(Rig.NEVER, Rig.NEVER, Rig.NEVER, Rig.NEVER, Rig.NEVER), 2)) {
            Harvest harvest = rig.coordinator(Thicket.instance(), null)
                    .explore(Thicket.round(), List.of(Thicket.ENDLESS, Thicket.WINNING));

            assertThat(harvest.open()).isEmpty();
            assertThat(harvest.best().score()).isEqualTo(Thicket.PRIZE);
        }
    }

    @Test
    void stopKeepsAFrozenWorkersBranchOpenAndItsSolution() {
        Thread caller = Thread.currentThread();
        try (Rig rig = new Rig(Rig.patient(), 1)) {
            rig.fate = worker -> {
                caller.interrupt();
                return Fate.FROZEN;
            };

            Harvest harvest =
                    rig.coordinator(Thicket.instance(), null).explore(Thicket.round(), List.of(Thicket.WINNING));

            assertThat(Thread.interrupted()).isTrue();
            assertThat(harvest.open()).containsExactly(Thicket.WINNING);
            assertThat(harvest.tally()).isEqualTo(Tally.ZERO);
            assertThat(harvest.best().trail()).isEqualByComparingTo(Thicket.WINNING.trail());
        }
    }

    @Test
    void timeLimitDoesNotWaitForAFrozenWorkerAndItsLateHarvestMissesTheNextSearch() {
        Ladder first = new Ladder(2);
        Ladder second = new Ladder(3);
        try (Rig rig = new Rig(Rig.patient(), 1)) {
            rig.fate = worker -> Fate.FROZEN;
            Plan limited = new Plan(
                    first.as(Instance.Kind.COUNTING), true, false, Long.MAX_VALUE, Duration.ofMillis(50), null);
            assertThat(rig.solve(limited).standing().answer()).hasValue(0);

            rig.fate = worker -> Fate.DELIVERED;
            rig.workers.get(0).thaw();

            assertThat(rig.solve(Plan.of(second.as(Instance.Kind.COUNTING), true, false))
                            .standing()
                            .answer())
                    .hasValue(second.count);
        }
    }

    @Test
    void nodeLimitIsMetExactlyAndTheCountResumes(@TempDir Path folder) {
        Ladder ladder = new Ladder(4);
        Plan plan = new Plan(ladder.as(Instance.Kind.COUNTING), true, false, 97, null, saving(folder));
        try (Rig rig = new Rig(Rig.patient(), 3)) {
            Outcome outcome;
            int runs = 0;
            while (!(outcome = rig.solve(plan)).finished()) {
                assertThat(outcome.standing().tally().nodes()).isEqualTo(97L * ++runs);
            }
            assertThat(runs).isGreaterThan(3);
            assertThat(outcome.standing().answer()).hasValue(ladder.count);
        }
    }

    @Test
    void roundsTooShortForAnyTaskStillFinishTheSearch() {
        Ladder ladder = new Ladder(5);
        Plan plan = Plan.of(ladder.as(Instance.Kind.DEEPENING), true, true);
        Watcher hasty = new Watcher() {
            @Override
            public Duration interval() {
                return Duration.ofNanos(1);
            }
        };
        try (Rig rig = new Rig(Rig.patient(), 3)) {
            rig.mostNodes = () -> 5;

            Outcome outcome = new Driver(plan, hasty).run(rig.coordinator(plan.instance(), null));

            assertThat(outcome.moves()).isNotEmpty().isEqualTo(ladder.firstCheapestPath);
        }
    }

    @Test
    void searchThatLosesEveryWorkerStopsAndResumesExactly(@TempDir Path folder) {
        Ladder ladder = new Ladder(6);
        Plan plan = new Plan(ladder.as(Instance.Kind.COUNTING), true, false, Long.MAX_VALUE, null, saving(folder));
        try (Rig rig = new Rig(new Timing(Rig.NEVER, 0, 0, Rig.NEVER, Rig.MILLISECOND), 2)) {
            AtomicInteger tasks = new AtomicInteger();
            rig.mostNodes = () -> 20;
            rig.fate = worker -> tasks.incrementAndGet() > 5 ? Fate.LOST : Fate.DELIVERED;

            Outcome stopped = rig.solve(plan);

            assertThat(stopped.finished()).isFalse();
            assertThat(stopped.standing().tally().nodes()).isPositive();
            assertThat(rig.warnings).hasSize(3).endsWith("no workers");

            rig.fate = worker -> Fate.DELIVERED;
            rig.hire();
            assertThat(rig.solve(plan).standing().answer()).hasValue(ladder.count);
        }
    }

    @Test
    void exceptionFailsTheSearchOnceAndTheWorkersServeTheNext() {
        Ladder ladder = new Ladder(8);
        try (Rig rig = new Rig(Rig.patient(), 2)) {
            Coordinator coordinator = rig.coordinator(Thicket.instance(), null);

            assertThatThrownBy(() -> coordinator.explore(Thicket.round(), List.of(Thicket.ENDLESS, Thicket.THROWING)))
                    .isInstanceOf(PuzzleFailure.class)
                    .hasMessageContaining("a thorn");

            assertThat(rig.solve(Plan.of(ladder.as(Instance.Kind.COUNTING), true, false))
                            .standing()
                            .answer())
                    .hasValue(ladder.count);
            assertThat(rig.warnings).isEmpty();
        }
    }

    private static Plan.Saving saving(Path folder) {
        return new Plan.Saving(folder.resolve("search"), Map.of(), Duration.ofDays(1));
    }
}
