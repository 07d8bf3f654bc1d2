package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.spi.work.Scores;
import java.util.concurrent.CompletableFuture;

/** A task that has been sent, and whose result is still wanted. */
final class PendingTask {
    final Task task;
    final CompletableFuture<RoundResult> result;

    private final Remote remote;
    private final RunningClock clock;
    private final long sent;
    private boolean halted;

    PendingTask(Remote remote, Task task, RunningClock clock) {
        this.clock = clock;
        this.sent = clock.nanos();
        this.remote = remote;
        this.task = task;
        this.result = remote.search(task);
    }

    long age() {
        return clock.nanos() - sent;
    }

    boolean isHalted() {
        return halted;
    }

    void halt() {
        if (!halted) {
            halted = true;
            remote.update(new TaskUpdate(task.id(), Scores.LOWEST, true));
        }
    }

    void learn(long score) {
        remote.update(new TaskUpdate(task.id(), score, false));
    }
}
