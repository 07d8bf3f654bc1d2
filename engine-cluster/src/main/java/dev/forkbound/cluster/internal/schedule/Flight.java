package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.core.internal.tree.Harvest;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;

/** A task that has been sent, and whose harvest is still wanted. */
final class Flight {
    final Task task;
    final CompletableFuture<Harvest> harvest;

    private final Remote remote;
    private final long sent = System.nanoTime();
    private boolean halted;

    Flight(Remote remote, Task task) {
        this.remote = remote;
        this.task = task;
        this.harvest = remote.search(task);
    }

    long age() {
        return System.nanoTime() - sent;
    }

    boolean isHalted() {
        return halted;
    }

    void halt() {
        if (!halted) {
            halted = true;
            remote.advise(new Advice(task.id(), OptionalLong.empty(), true));
        }
    }

    void learn(long score) {
        remote.advise(new Advice(task.id(), OptionalLong.of(score), false));
    }
}
