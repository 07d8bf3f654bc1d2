package dev.forkbound.core.internal.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A puzzle's code threw, or broke its contract in a way that the engine noticed. */
public final class PuzzleFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MOVES_SHOWN = 60;
    private static final String TOO_LONG = "a path is longer than " + MovePath.LONGEST
            + " moves, the limit. Either the input is too large, or the moves"
            + " form a cycle: then limit their number, or use Instance.cheapest with a key or a cost for each move. Where many moves are free, more memory for kept nodes may do";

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

    /** Describes a path that has outgrown the limit. */
    public static PuzzleFailure tooLong(List<String> path) {
        return new PuzzleFailure(TOO_LONG, path, null);
    }

    /** Whether it describes a path that has outgrown the limit. */
    public boolean isTooLong() {
        return problem.equals(TOO_LONG);
    }

    private static String place(List<String> path) {
        if (path.isEmpty()) {
            return "at the start";
        }
        if (path.size() <= MOVES_SHOWN) {
            return "path: " + String.join(",", path);
        }
        return "path: " + String.join(",", path.subList(0, MOVES_SHOWN)) + " and " + (path.size() - MOVES_SHOWN)
                + " more";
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
