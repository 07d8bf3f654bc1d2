package dev.forkbound.cluster.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.cluster.internal.spi.WorkerThreads;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.Scores;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TaskRunnerTest {
    private final TaskRunner runner = new TaskRunner(new WorkerThreads(1, 1), report -> {});

    TaskRunnerTest() {
        runner.prepare(Thicket.instance(), new Job("", "", true, Integer.MAX_VALUE));
    }

    @AfterEach
    void close() {
        runner.close();
    }

    @Test
    void haltThatOvertakesItsTaskIsRemembered() {
        runner.update(new TaskUpdate(1, Scores.LOWEST, true));

        assertThat(runner.search(new Task(1, Thicket.round(), List.of(Thicket.ENDLESS)))
                        .open())
                .isNotEmpty();
    }

    @Test
    void scoreThatOvertakesItsTaskSurvivesOlderAdvice() {
        runner.update(new TaskUpdate(2, Thicket.PRIZE, false));
        runner.update(new TaskUpdate(2, 0, false));
        runner.update(new TaskUpdate(1, Scores.LOWEST, true));

        assertThat(runner.search(new Task(2, Thicket.round(), List.of(Thicket.ENDLESS)))
                        .open())
                .isEmpty();
    }

    @Test
    void adviceAboutAnotherTaskIsIgnored() {
        Round brief = new Round(Round.TableAction.KEEP, Scores.LOWEST, Scores.UNLIMITED, true, 1000, Long.MAX_VALUE);
        for (long other : new long[] {1, 3}) {
            runner.update(new TaskUpdate(other, Thicket.PRIZE, true));

            assertThat(runner.search(new Task(2, brief, List.of(Thicket.ENDLESS)))
                            .counts()
                            .nodes())
                    .isEqualTo(1000);
        }
    }
}
