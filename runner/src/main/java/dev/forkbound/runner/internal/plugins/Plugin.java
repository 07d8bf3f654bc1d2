package dev.forkbound.runner.internal.plugins;

import dev.forkbound.api.Puzzle;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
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
        @Nullable String sourceHash) {
    /** Whether its source identifies it, which is so unless it has none or states a version of its own. */
    public boolean isKnownBySource() {
        return sourceHash != null
                && Arrays.stream(puzzle.getClass().getMethods())
                        .anyMatch(method ->
                                method.getName().equals("version") && method.getDeclaringClass() == Puzzle.class);
    }

    /** Returns its other jars, in the order of their names. */
    public List<Path> libraries() {
        return jars.stream()
                .skip(1)
                .sorted(Comparator.comparing(Path::getFileName))
                .toList();
    }
}
