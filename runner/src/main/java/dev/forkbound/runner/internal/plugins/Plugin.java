package dev.forkbound.runner.internal.plugins;

import dev.forkbound.api.Puzzle;
import dev.forkbound.api.internal.Overrides;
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
        return classPath.entries().isEmpty()
                ? puzzle
                : Jars.loadAgain(puzzle.getClass().getName(), classPath);
    }

    /** Whether its source identifies it, which is so unless it has none or states a version of its own. */
    public boolean isKnownBySource() {
        return sourceHash != null && !Overrides.has(puzzle, "version");
    }
}
