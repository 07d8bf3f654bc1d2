package dev.forkbound.core.internal.tree;

import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.internal.Replay;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.space.StateChangedException;
import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the exceptions that blame a puzzle, each with the path at which it failed. */
public final class Failures {
    private static final int MOVES_SHOWN = 60;

    private Failures() {}

    /** Describes a problem at the state that the named moves lead to. */
    public static PuzzleException of(String problem, List<String> path, @Nullable Throwable cause) {
        int hidden = Math.max(0, path.size() - MOVES_SHOWN);
        String place = path.isEmpty()
                ? "at the start"
                : "path: " + String.join(",", path.subList(0, path.size() - hidden))
                        + (hidden == 0 ? "" : " and " + hidden + " more");
        return new PuzzleException(problem + " (" + place + ")", path, cause);
    }

    /** Describes something thrown at the state that the named moves lead to, unless it has been described. */
    public static PuzzleException thrown(Throwable cause, List<String> path) {
        if (cause instanceof PuzzleException described) {
            return described;
        } else if (cause instanceof Replay.IllegalMove) {
            return of(cause.getMessage() + " in a replay, but was in the search; run Check on the puzzle", path, null);
        } else if (cause instanceof StateChangedException) {
            return of(String.valueOf(cause.getMessage()), path, cause);
        } else if (cause instanceof OutOfMemoryError) {
            return of(
                    "the search ran out of memory (" + cause.getMessage()
                            + "): use fewer threads, a smaller table or a larger heap, which Java's -Xmx sets",
                    path,
                    cause);
        }
        return of("the puzzle threw " + cause, path, cause);
    }

    /** Describes something thrown at the end of a path. */
    public static PuzzleException thrown(Throwable cause, SearchProblem<?> problem, MovePath path) {
        return cause instanceof PuzzleException described ? described : thrown(cause, namesOf(problem, path));
    }

    /** Describes a path whose last so many moves lead from a state back to it. */
    public static PuzzleException cycle(String problem, String state, int length, List<String> path) {
        int from = Math.max(0, path.size() - length);
        String moves = String.join(",", path.subList(from, Math.min(path.size(), from + MOVES_SHOWN)));
        return new PuzzleException(
                problem + " (" + moves + (length > MOVES_SHOWN ? " and " + (length - MOVES_SHOWN) + " more" : "")
                        + " leads from " + state + " back to it)",
                path,
                null);
    }

    /** Describes a path that has outgrown the depth-first stack, with the likely cause. */
    public static PuzzleException tooLong(String cause, List<String> path) {
        return of(
                "a path is longer than " + MovePath.LONGEST + " moves, the limit of depth first. " + cause, path, null);
    }

    /** Describes paths that have filled the memory by their length. */
    public static PuzzleException tooDeep(int depth) {
        return new PuzzleException(
                "paths of " + depth
                        + " moves do not fit in memory. If every path ends, raise memoryMegabytes(...) or Java's -Xmx."
                        + " A path goes on through a goal, so list no moves beyond the last one, or limit the number of moves, as with maxMoves(...)",
                List.of(),
                null);
    }

    /** Whether a depth-first pass failed for the length of its path, which is the one fault that it finds by itself. */
    public static boolean isTooLong(PuzzleException failure) {
        return failure.getCause() == null && failure.path().size() > MovePath.LONGEST;
    }

    /** Names a path's moves as far as the puzzle can be made to, and gives codes from there on. */
    public static List<String> namesOf(SearchProblem<?> problem, MovePath path) {
        List<Integer> moves = path.moves();
        List<String> named = List.of();
        try {
            Replay<?> replay = new Replay<>(problem);
            named = replay.path();
            moves.forEach(replay::play);
            return named;
        } catch (Throwable e) {
            // This is the failure that is being reported, met again.
            List<String> names = new ArrayList<>(named);
            moves.subList(named.size(), moves.size()).forEach(move -> names.add(move.toString()));
            return names;
        }
    }

    /** Describes a puzzle whose functions give other results the second time. */
    public static PuzzleException unrepeatable() {
        return new PuzzleException(
                "a state has listed other moves than before, or states with one key have different futures; run Check"
                        + " on the puzzle",
                List.of(),
                null);
    }

    /** Works on the result of a search, and describes what the puzzle throws, or a full heap, as a failure of that search. */
    public static <T> T guarded(Supplier<T> work) {
        try {
            return work.get();
        } catch (RuntimeException | OutOfMemoryError e) {
            throw thrown(e, List.of());
        }
    }

    /** Does the same only for a full heap. */
    public static <T> T withinHeap(Supplier<T> work) {
        try {
            return work.get();
        } catch (OutOfMemoryError e) {
            throw thrown(e, List.of());
        }
    }
}
