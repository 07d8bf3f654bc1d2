package dev.forkbound.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A search failed because of the puzzle: its code threw, in which case that is the cause, or it broke its contract in a
 * way that the engine noticed. All workers have stopped.
 */
public final class PuzzleException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final List<String> path;

    /** Is for the engine, which makes one for a failure at the state that the named moves lead to. */
    public PuzzleException(String message, List<String> path, @Nullable Throwable cause) {
        super(message, cause);
        this.path = List.copyOf(path);
    }

    /** Returns the names of the moves that lead to the failure. If {@code apply} threw, its move is the last. */
    public List<String> path() {
        return path;
    }
}
