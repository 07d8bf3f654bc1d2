package dev.forkbound.runner.internal.solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.api.internal.Overrides;
import dev.forkbound.cluster.internal.spi.PluginBundle;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.runner.internal.plugins.Plugin;
import dev.forkbound.runner.internal.shell.Case;
import dev.forkbound.runner.internal.shell.CommandError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What must be the same for a {@code solve} to resume. The names and the hashes are part of the file format. */
public record CheckpointIdentity(Path checkpoint, Plugin plugin, Options options) {
    private static final String VERSION = Settings.Saving.VERSION;
    private static final String LIBRARIES = "library hash";

    /** Returns how the search of a case is saved. */
    public Settings.Saving saving(Case input) {
        Map<String, String> parts = new LinkedHashMap<>();
        Puzzle puzzle = plugin.puzzle();
        parts.put("puzzle", puzzle.name());
        boolean knownBySource = plugin.sourceHash() != null && !Overrides.has(puzzle, "version");
        parts.put(VERSION, knownBySource ? "source " + plugin.sourceHash() : puzzle.version());
        List<Path> jars = plugin.classPath().jars();
        if (jars.size() > 1) {
            parts.put(LIBRARIES, hash(jars.subList(1, jars.size())));
        }
        parts.put("input hash", hash(input.text()));
        PluginBundle.chosen(puzzle, options).forEach((name, value) -> parts.put("--" + name, value));
        return new Settings.Saving(checkpoint, parts, saved -> upgrade(saved, parts));
    }

    /** Release 1.0.0 knew a source file by its classes, and hashed only the libraries in the plug-in's folder. */
    private Map<String, String> upgrade(Map<String, String> saved, Map<String, String> parts) {
        Map<String, String> today = new HashMap<>(saved);
        if (plugin.puzzle().version().equals(saved.get(VERSION))) {
            today.put(VERSION, parts.get(VERSION));
        }
        List<Path> beside = plugin.classPath().besideIt();
        if (parts.containsKey(LIBRARIES)
                && Objects.equals(saved.get(LIBRARIES), beside.isEmpty() ? null : hash(beside))) {
            plugin.classPath().namedFiles().forEach(this::requireOlder);
            today.put(LIBRARIES, parts.get(LIBRARIES));
        }
        return today;
    }

    /** With no hash to go by, a file's date is all that can show a change. */
    private void requireOlder(Path library) {
        if (library.toFile().lastModified() > checkpoint.toFile().lastModified()) {
            throw CommandError.refusal("checkpoint " + checkpoint + " has no hash of " + library
                    + ", and that file is newer. If its rules are the same, 'touch' the checkpoint and run again;"
                    + " to start afresh, name a new file");
        }
    }

    /** A puzzle's version covers only its own jar, and the rules may be in another. */
    private static String hash(List<Path> libraries) {
        Hasher hasher = Hashing.sha256().newHasher();
        for (Path jar : libraries.stream()
                .sorted(Comparator.comparing(Path::getFileName))
                .toList()) {
            try {
                hasher.putBytes(Files.readAllBytes(jar));
            } catch (IOException e) {
                throw CommandError.unreadable(jar, e);
            }
        }
        return hasher.hash().toString().substring(0, 32);
    }

    /** An editor may change the mark and the line ends, so this is of a case's plain text, less its last line feed. */
    private static String hash(String text) {
        String plain = text.substring(0, Math.max(0, text.length() - 1));
        return Hashing.sha256().hashString(plain, UTF_8).toString().substring(0, 32);
    }
}
