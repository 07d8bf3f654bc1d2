package dev.forkbound.core;

import dev.forkbound.core.internal.tree.PuzzleFailure;
import java.util.List;

/**
 * A search failed because of the puzzle: its code threw, in which case that is the cause, or it broke its contract in a
 * way that the engine noticed. All workers have stopped.
 */
public final class PuzzleException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final List<String> path;

    PuzzleException(PuzzleFailure failure) {
        super(failure.getMessage(), failure.getCause());
        this.path = failure.path();
    }

    /** Returns the names of the moves that lead to the failure. If {@code apply} threw, its move is the last. */
    public List<String> path() {
        return path;
    }
}
