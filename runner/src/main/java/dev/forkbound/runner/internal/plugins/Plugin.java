package dev.forkbound.runner.internal.plugins;

import dev.forkbound.api.Puzzle;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle and where it came from.
 *
 * @param origin the file that the user named, or "built in"
 * @param jars all that its class needs beyond forkbound.jar, its own jar first; none if it is built in
 * @param sourceHash what identifies its text, if it was given as source
 */
public record Plugin(
        Puzzle puzzle,
        String origin,
        List<Path> jars,
        @Nullable String sourceHash) {}
