package dev.forkbound.core.internal.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A puzzle's code threw, or broke its contract in a way that the engine noticed. */
public final class PuzzleFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MOVES_SHOWN = 60;

    private final String problem;
    private final List<String> path;

    /** Describes a problem at the state that the named moves lead to. */
    public PuzzleFailure(String problem, List<String> path, @Nullable Throwable cause) {
        super(problem + " (" + place(path) + ")", cause);
        this.problem = problem;
        this.path = List.copyOf(path);
    }

    /** Describes something thrown at the state that the named moves lead to. */
    public static PuzzleFailure thrown(Throwable cause, List<String> path) {
        String problem = cause instanceof OutOfMemoryError
                ? "the search ran out of memory: use fewer threads, a smaller table or a larger heap"
                : "the puzzle threw " + cause;
        return new PuzzleFailure(problem, path, cause);
    }

    private static String place(List<String> path) {
        if (path.isEmpty()) {
            return "at the start";
        }
        if (path.size() <= MOVES_SHOWN) {
            return "path: " + String.join(",", path);
        }
        return "path: " + String.join(",", path.subList(0, MOVES_SHOWN)) + " and " + (path.size() - MOVES_SHOWN)
                + " more moves";
    }

    /** Returns what went wrong, without the path. */
    public String problem() {
        return problem;
    }

    /** Returns the names of the moves that lead to the problem. */
    public List<String> path() {
        return path;
    }
}
