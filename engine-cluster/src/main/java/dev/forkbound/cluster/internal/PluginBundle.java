package dev.forkbound.cluster.internal;

import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.cluster.internal.schedule.Job;
import dev.forkbound.cluster.internal.spi.ClusterRefusal;
import dev.forkbound.cluster.internal.spi.ShippedPuzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A puzzle as it is shipped to a worker.
 *
 * @param puzzleClass named, because a jar compiled from one source file has no services file
 * @param options each option's value, as text
 * @param jars the bytes of each jar; none for a built-in puzzle
 */
record PluginBundle(String puzzleClass, String puzzleVersion, Map<String, String> options, List<byte[]> jars) {
    static PluginBundle of(ShippedPuzzle rules) {
        Puzzle puzzle = rules.puzzle();
        Map<String, String> options = new HashMap<>();
        for (Option<?> option : puzzle.options()) {
            // A default is not shipped, because it need not be a value that can be typed.
            if (!rules.options().get(option).equals(option.defaultValue())) {
                options.put(option.name(), rules.options().get(option).toString());
            }
        }
        List<byte[]> jars = new ArrayList<>();
        for (Path jar : rules.jars()) {
            try {
                jars.add(Files.readAllBytes(jar));
            } catch (IOException e) {
                throw new ClusterRefusal(jar, e);
            }
        }
        return new PluginBundle(puzzle.getClass().getName(), puzzle.version(), options, jars);
    }

    /** Reads an input as the coordinator did. Its warnings have been given there. */
    Instance<?> read(Puzzle puzzle, Job job) {
        Options chosen = Options.defaults();
        for (Option<?> option : puzzle.options()) {
            String value = options.get(option.name());
            chosen = value == null ? chosen : chosen.with(option, value);
        }
        return puzzle.read(Input.of(job.inputName(), job.text()), chosen);
    }
}
