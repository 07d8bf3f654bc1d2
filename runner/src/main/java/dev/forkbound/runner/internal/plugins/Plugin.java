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
    /** Whether its source identifies it, which is so unless it has none or states a version of its own. */
    public boolean isKnownBySource() {
        return sourceHash != null && !Overrides.has(puzzle, "version");
    }
}
