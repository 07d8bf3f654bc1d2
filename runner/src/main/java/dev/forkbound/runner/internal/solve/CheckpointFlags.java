package dev.forkbound.runner.internal.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.internal.seam.NamedCheckpoint;
import dev.forkbound.runner.internal.plugins.Plugin;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Case;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.FileErrors;
import dev.forkbound.runner.internal.shell.Problem;
import dev.forkbound.runner.internal.shell.Syntax;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The flags that save a search. */
public record CheckpointFlags(
        @Nullable Path checkpoint, @Nullable Duration every) {
    /** Declares the flags. */
    public static void declare(Syntax syntax) {

        syntax.value("FILE", "Save the search here, and resume from here if the file exists.", "--checkpoint");
        syntax.value("TIME", "The time between saves (default: 60s).", "--checkpoint-every");
    }

    /** Reads the flags, for a run over the given number of inputs. */
    public static CheckpointFlags of(Arguments arguments, int inputs) {
        String checkpoint = arguments.text("--checkpoint");
        Duration every = arguments.duration("--checkpoint-every");
        if (checkpoint == null && every != null) {
            throw Problem.refusal("--checkpoint-every needs --checkpoint FILE");
        }
        if (checkpoint != null && inputs > 1) {
            throw Problem.refusal("--checkpoint saves one search, so it takes one input, not " + inputs);
        }
        return new CheckpointFlags(checkpoint == null ? null : Document.path(checkpoint), every);
    }

    /** Returns the checkpoint of this input, if one was asked for. The identity is part of the file format. */
    public @Nullable NamedCheckpoint checkpointOf(Plugin plugin, Options options, Case input) {
        if (checkpoint == null) {
            return null;
        }
        Puzzle puzzle = plugin.puzzle();
        Map<String, String> identity = new LinkedHashMap<>();
        identity.put("puzzle", puzzle.name());
        // Release 1.0.0 knew a source file by its classes, which differ from one compiler to the next.
        String version = puzzle.version();
        identity.put("puzzle version", plugin.isKnownBySource() ? "source " + plugin.sourceHash() : version);
        if (plugin.jars().size() > 1) {
            identity.put("library hash", hash(plugin.libraries()));
        }
        identity.put("input hash", hash(input.document().text()));
        for (Option<?> option : puzzle.options()) {
            if (!options.get(option).equals(option.defaultValue())) {
                identity.put("--" + option.name(), options.get(option).toString());
            }
        }
        return new NamedCheckpoint(checkpoint, identity, Map.of("puzzle version", version));
    }

    /** A puzzle's version covers only its own jar, and the rules may be in another. */
    private static String hash(List<Path> libraries) {
        Hasher hasher = Hashing.sha256().newHasher();
        for (Path jar : libraries) {
            try {
                hasher.putBytes(Files.readAllBytes(jar));
            } catch (IOException e) {
                throw Problem.refusal(jar + ": " + FileErrors.reason(e));
            }
        }
        return hasher.hash().toString().substring(0, 32);
    }

    /** An editor that saves the input again may change its mark and its line ends. Those do not count. */
    private static String hash(String text) {
        String plain = text.replace("\uFEFF", "").lines().collect(joining("\n"));
        return Hashing.sha256().hashString(plain, UTF_8).toString().substring(0, 32);
    }
}
