package dev.forkbound.core.internal.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.StateSpace;
import dev.forkbound.core.internal.spi.search.Settings;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

class TeamTest {
    private final SearchThreads threads = new SearchThreads(
            Settings.of(StateSpace.from(0).moves((at, next) -> {}).best()).with(next -> next.namedThreads = 4));
    private final Team team = new Team(threads, Observer.NONE);

    @AfterEach
    void close() {
        threads.close();
    }

    @RepeatedTest(100)
    void allThreadsWorkAtOnce() {
        Phaser barrier = new Phaser(4);
        team.run(4, task -> barrier.arriveAndAwaitAdvance());

        assertThat(threads.nodes).containsExactly(1L, 1L, 1L, 1L);
    }

    @Test
    void failureOfTheFirstTaskIsTheOneReported() {
        assertThatThrownBy(() -> team.run(8, task -> {
                    if (task > 2) {
                        throw new IllegalStateException("task " + task);
                    }
                    return 0;
                }))
                .hasMessage("task 3");
    }
}
