package dev.forkbound.cluster.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Instance;
import dev.forkbound.cluster.internal.schedule.FakeCluster.Fate;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.ProgressListener;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.RoundResult;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CoordinatorTest {
    @ParameterizedTest
    @EnumSource(names = {"OPTIMIZING", "CHEAPEST", "COUNTING"})
    void lostLateAndNewWorkersChangeNeitherAnswerNorPath(Instance.Kind kind) {
        List<String> warnings = new ArrayList<>();
        for (int seed = 0; seed < 24; seed++) {
            Ladder ladder = new Ladder(seed);
            Random random = new Random(seed);
            boolean deterministic = seed % 3 != 0;
            try (FakeCluster cluster = new FakeCluster(FakeCluster.impatient(), 1 + seed % 4)) {
                AtomicInteger faults = new AtomicInteger(6);
                cluster.mostNodes = () -> 1 + random.nextInt(kind == Instance.Kind.COUNTING ? 100 : 30);
                cluster.findsArrive = random::nextBoolean;
                cluster.fate = worker -> {
                    if (random.nextInt(4) > 0 || faults.decrementAndGet() < 0) {
                        return Fate.DELIVERED;
                    }
                    if (random.nextBoolean()) {
                        return Fate.FROZEN;
                    }
                    cluster.hire();
                    return Fate.LOST;
                };

                Outcome outcome = cluster.solve(Settings.of(ladder.as(kind)).with(next -> {
                    next.strategy = Strategy.DEPTH_FIRST;
                    next.deterministic = deterministic;
                }));

                assertThat(outcome.finished()).isTrue();
                assertThat(outcome.result().answer()).as("seed %d", seed).isEqualTo(ladder.answer(kind));
                if (deterministic && kind != Instance.Kind.COUNTING) {
                    assertThat(outcome.result().moves()).as("seed %d", seed).isEqualTo(ladder.firstCheapestPath);
                }
                warnings.addAll(cluster.warnings);
            }
        }
        assertThat(warnings)
                .anyMatch(text -> text.contains("unplugged"))
                .anyMatch(text -> text.contains("does not answer"));
    }

    @Test
    void lostAndLateWorkersListEachSolutionOnceAndKeepToTheLimit() {
        for (int seed = 0; seed < 12; seed++) {
            Ladder ladder = new Ladder(seed);
            long limit = seed % 2 == 0 ? Long.MAX_VALUE : Math.max(1, ladder.count / 2);
            List<List<Integer>> listed = new ArrayList<>();
            try (FakeCluster cluster = new FakeCluster(FakeCluster.impatient(), 3)) {
                AtomicInteger tasks = new AtomicInteger();
                cluster.mostNodes = () -> 60;
                cluster.fate = worker -> switch (tasks.incrementAndGet()) {
                    case 3, 11 -> Fate.LOST;
                    case 5, 8 -> Fate.FROZEN;
                    default -> Fate.DELIVERED;
                };

                Outcome outcome = cluster.solve(Settings.of(ladder.as(Instance.Kind.COUNTING))
                        .with(next -> {
                            next.solutionLimit = limit;
                            next.onSolution = solution -> listed.add(solution.moves());
                        }));

                assertThat(outcome.result().answer()).hasValue(Math.min(limit, ladder.count));
                assertThat(listed).hasSize((int) Math.min(limit, ladder.count)).doesNotHaveDuplicates();
            }
        }
    }

    @Test
    void thawedWorkerForgetsWhatItsAbandonedTaskPromised() {
        Ladder ladder = new Ladder(1);
        try (FakeCluster cluster = new FakeCluster(FakeCluster.impatient(), 1)) {
            AtomicBoolean first = new AtomicBoolean(true);
            cluster.findsArrive = () -> false;
            cluster.fate = worker -> first.getAndSet(false) ? Fate.FROZEN : Fate.DELIVERED;

            Outcome outcome = cluster.solve(Settings.of(ladder.as(Instance.Kind.OPTIMIZING))
                    .with(next -> next.strategy = Strategy.DEPTH_FIRST));

            assertThat(outcome.result().answer()).isPresent().isEqualTo(ladder.cheapest);
            assertThat(cluster.warnings).contains("worker 0. does not answer; its work goes to the others");
        }
    }

    @Test
    void endlessTaskIsSplitForAWorkerThatJoinsLate() {
        Thread caller = Thread.currentThread();
        try (FakeCluster cluster = new FakeCluster(
                new Timeouts(
                        FakeCluster.NEVER,
                        FakeCluster.MILLISECOND,
                        FakeCluster.NEVER,
                        FakeCluster.NEVER,
                        FakeCluster.NEVER),
                1)) {
            cluster.onTask = worker -> {
                if (cluster.workers.size() == 1) {
                    cluster.hire();
                } else if (worker == cluster.workers.get(1)) {
                    caller.interrupt();
                }
            };
            Coordinator coordinator = cluster.coordinator(Thicket.instance(), null);

            RoundResult result = coordinator.explore(Thicket.round(), List.of(Thicket.ENDLESS));

            assertThat(Thread.interrupted()).isTrue();
            assertThat(coordinator.workerNodes()).hasSize(2).allMatch(nodes -> nodes > 0);
            assertThat(coordinator.threads()).isEqualTo(3);
            assertThat(result.counts().steals()).isPositive();
        }
    }

    @Test
    void betterScoreReachesATaskWhileItRuns() {
        try (FakeCluster cluster = new FakeCluster(
                new Timeouts(
                        FakeCluster.NEVER, FakeCluster.NEVER, FakeCluster.NEVER, FakeCluster.NEVER, FakeCluster.NEVER),
                2)) {
            RoundResult result = cluster.coordinator(Thicket.instance(), null)
                    .explore(Thicket.round(), List.of(Thicket.ENDLESS, Thicket.WINNING));

            assertThat(result.open()).isEmpty();
            assertThat(result.best().score()).isEqualTo(Thicket.PRIZE);
        }
    }

    @Test
    void stopKeepsAFrozenWorkersBranchOpenAndItsSolution() {
        Thread caller = Thread.currentThread();
        try (FakeCluster cluster = new FakeCluster(FakeCluster.patient(), 1)) {
            cluster.fate = worker -> {
                caller.interrupt();
                return Fate.FROZEN;
            };

            RoundResult result =
                    cluster.coordinator(Thicket.instance(), null).explore(Thicket.round(), List.of(Thicket.WINNING));

            assertThat(Thread.interrupted()).isTrue();
            assertThat(result.open()).containsExactly(Thicket.WINNING);
            assertThat(result.counts()).isEqualTo(Counts.ZERO);
            assertThat(result.best().path()).isEqualByComparingTo(Thicket.WINNING.path());
        }
    }

    @Test
    void timeLimitDoesNotWaitForAFrozenWorkerAndItsLateHarvestMissesTheNextSearch() {
        Ladder first = new Ladder(2);
        Ladder second = new Ladder(3);
        try (FakeCluster cluster = new FakeCluster(FakeCluster.patient(), 1)) {
            cluster.fate = worker -> Fate.FROZEN;
            Settings limited =
                    Settings.of(first.as(Instance.Kind.COUNTING)).with(next -> next.timeLimit = Duration.ofMillis(50));
            assertThat(cluster.solve(limited).result().answer()).hasValue(0);

            cluster.fate = worker -> Fate.DELIVERED;
            cluster.workers.get(0).thaw();

            assertThat(cluster.solve(Settings.of(second.as(Instance.Kind.COUNTING)))
                            .result()
                            .answer())
                    .hasValue(second.count);
        }
    }

    @Test
    void nodeLimitIsMetExactlyAndTheCountResumes(@TempDir Path folder) {
        Ladder ladder = new Ladder(4);
        Settings search = Settings.of(ladder.as(Instance.Kind.COUNTING))
                .with(next -> next.nodeLimit = 97)
                .with(savingIn(folder));
        try (FakeCluster cluster = new FakeCluster(FakeCluster.patient(), 3)) {
            Outcome outcome;
            int runs = 0;
            while (!(outcome = cluster.solve(search)).finished()) {
                assertThat(outcome.result().statistics().nodes()).isEqualTo(97L * ++runs);
            }
            assertThat(runs).isGreaterThan(3);
            assertThat(outcome.result().answer()).hasValue(ladder.count);
        }
    }

    @Test
    void roundsTooShortForAnyTaskStillFinishTheSearch() {
        Ladder ladder = new Ladder(5);
        Settings search = Settings.of(ladder.as(Instance.Kind.CHEAPEST)).with(next -> {
            next.strategy = Strategy.DEPTH_FIRST;
            next.deterministic = true;
        });
        ProgressListener hasty = new ProgressListener() {
            @Override
            public Duration interval() {
                return Duration.ofNanos(1);
            }
        };
        try (FakeCluster cluster = new FakeCluster(FakeCluster.patient(), 3)) {
            cluster.mostNodes = () -> 5;

            Outcome outcome = cluster.solve(search.with(next -> next.listener = hasty));

            assertThat(outcome.result().moves()).isNotEmpty().isEqualTo(ladder.firstCheapestPath);
        }
    }

    @Test
    void searchThatLosesEveryWorkerStopsAndResumesExactly(@TempDir Path folder) {
        Ladder ladder = new Ladder(6);
        Settings search = Settings.of(ladder.as(Instance.Kind.COUNTING)).with(savingIn(folder));
        try (FakeCluster cluster =
                new FakeCluster(new Timeouts(FakeCluster.NEVER, 0, 0, FakeCluster.NEVER, FakeCluster.MILLISECOND), 2)) {
            AtomicInteger tasks = new AtomicInteger();
            cluster.mostNodes = () -> 20;
            cluster.fate = worker -> tasks.incrementAndGet() > 5 ? Fate.LOST : Fate.DELIVERED;

            Outcome stopped = cluster.solve(search);

            assertThat(stopped.finished()).isFalse();
            assertThat(stopped.result().statistics().nodes()).isPositive();
            assertThat(cluster.warnings).hasSize(3).endsWith("no workers");

            cluster.fate = worker -> Fate.DELIVERED;
            cluster.hire();
            assertThat(cluster.solve(search).result().answer()).hasValue(ladder.count);
        }
    }

    @Test
    void exceptionFailsTheSearchOnceAndTheWorkersServeTheNext() {
        Ladder ladder = new Ladder(8);
        try (FakeCluster cluster = new FakeCluster(FakeCluster.patient(), 2)) {
            Coordinator coordinator = cluster.coordinator(Thicket.instance(), null);

            assertThatThrownBy(() -> coordinator.explore(Thicket.round(), List.of(Thicket.ENDLESS, Thicket.THROWING)))
                    .isInstanceOf(PuzzleException.class)
                    .hasMessageContaining("a thorn");

            assertThat(cluster.solve(Settings.of(ladder.as(Instance.Kind.COUNTING)))
                            .result()
                            .answer())
                    .hasValue(ladder.count);
            assertThat(cluster.warnings).isEmpty();
        }
    }

    private static Consumer<Settings.Draft> savingIn(Path folder) {
        return next -> next.saving = new Settings.Saving(folder.resolve("saved"), Map.of(), UnaryOperator.identity());
    }
}
