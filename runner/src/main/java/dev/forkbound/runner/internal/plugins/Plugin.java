package dev.forkbound.runner.internal.plugins;

import dev.forkbound.api.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle and where it came from.
 *
 * @param origin the file that the user named, or "built in"
 * @param sourceHash what identifies its text, if it was given as source
 */
public record Plugin(
        Puzzle puzzle,
        String origin,
        ClassPath classPath,
        @Nullable String sourceHash) {
    /** Returns the puzzle from classes that are loaded anew, so that it shares no static field with this one. */
    public Puzzle loadAgain() {
        List<String> names = List.of(puzzle.getClass().getName());
        return classPath.entries().isEmpty()
                ? puzzle
                : Jars.puzzlesAmong(names, origin, classPath, sourceHash).get(0).puzzle;
    }
}
