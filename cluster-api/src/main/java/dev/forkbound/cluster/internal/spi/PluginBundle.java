package dev.forkbound.cluster.internal.spi;

import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A puzzle as it is shipped to a worker.
 *
 * @param puzzleClass named, because a jar compiled from one source file has no services file
 * @param options the values that were chosen, as text
 * @param jars the bytes of each jar; none for a built-in puzzle
 */
public record PluginBundle(String puzzleClass, String puzzleVersion, Map<String, String> options, List<byte[]> jars)
        implements Serializable {
    /** Returns by name the options that differ from their defaults. A default need not be a value that can be typed. */
    public static Map<String, String> chosen(Puzzle puzzle, Options options) {
        Map<String, String> chosen = new LinkedHashMap<>();
        for (Option<?> option : puzzle.options()) {
            if (!options.get(option).equals(option.defaultValue())) {
                chosen.put(option.name(), options.get(option).toString());
            }
        }
        return chosen;
    }

    /** Reads the jars, which are all that the puzzle's class needs beyond Forkbound itself. */
    public static PluginBundle of(Puzzle puzzle, Options options, List<Path> files) {
        List<byte[]> jars = new ArrayList<>();
        for (Path jar : files) {
            try {
                jars.add(Files.readAllBytes(jar));
            } catch (IOException e) {
                throw new ClusterRefusal(jar, e);
            }
        }
        return new PluginBundle(puzzle.getClass().getName(), puzzle.version(), chosen(puzzle, options), jars);
    }

    /** Reads an input as the coordinator did. Its warnings have been given there. */
    public Instance<?> read(Puzzle puzzle, Input input) {
        Options chosen = Options.defaults();
        for (Option<?> option : puzzle.options()) {
            String value = options.get(option.name());
            chosen = value == null ? chosen : chosen.with(option, value);
        }
        return puzzle.read(input, chosen);
    }
}
