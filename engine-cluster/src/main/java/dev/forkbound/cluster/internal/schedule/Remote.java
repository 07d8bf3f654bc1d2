package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.work.RoundResult;
import java.util.concurrent.CompletableFuture;

/**
 * A worker as its coordinator sees it. No method blocks, and a worker gets a call only once it has answered the last. A
 * future fails with a {@link PuzzleException} if the puzzle is to blame, and with anything else if the worker is lost.
 */
public interface Remote {
    /** Returns what messages call the worker. */
    String name();

    /** Returns the threads that it uses for the input that it last read. */
    int threads();

    /** Has it read an input, to which all later tasks belong. */
    CompletableFuture<?> prepare(Job job);

    /** Has it search. */
    CompletableFuture<RoundResult> search(Task task);

    /** Tells it something, if it can be reached. */
    void update(TaskUpdate update);
}
