package dev.forkbound.runner.internal.plugins;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.Puzzle;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Suggestions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The puzzles that a command can choose from. */
public final class Catalog {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9-]*");

    private final Map<String, Plugin> byName = new TreeMap<>();

    private Catalog() {}

    /** Loads the built-in puzzles and those at the given paths: jars, Java source files and folders. */
    public static Catalog load(List<String> paths) {
        Catalog catalog = new Catalog();
        for (Puzzle puzzle : ServiceLoader.load(Puzzle.class, Catalog.class.getClassLoader())) {
            catalog.add(new Plugin(puzzle, "built in", ClassPath.NONE, null));
        }
        for (String typed : new LinkedHashSet<>(paths)) {
            try {
                pluginsAt(Document.path(typed)).forEach(catalog::add);
            } catch (IOException e) {
                throw CommandError.unreadable(typed, e);
            }
        }
        return catalog;
    }

    private static List<Plugin> pluginsAt(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            return PluginFolder.load(path);
        }
        return path.toString().endsWith(".java")
                ? Sources.load(path, List.of(path), List.of())
                : Jars.load(path, List.of());
    }

    private void add(Plugin plugin) {
        String name = plugin.puzzle().name();
        if (name == null || !NAME.matcher(name).matches()) {
            throw CommandError.refusal(plugin.origin() + ": the puzzle's name '" + name
                    + "' must be lower-case letters, digits and hyphens, and not start with a hyphen");
        }
        Plugin first = byName.putIfAbsent(name, plugin);
        if (first != null) {
            throw CommandError.refusal("the name '" + name + "' is taken twice (" + first.origin() + ", and "
                    + plugin.origin() + "); rename one of the puzzles, or load only one");
        }
    }

    /** Returns all of them, by name. */
    public Collection<Plugin> plugins() {
        return byName.values();
    }

    /** Returns their names, separated by commas. */
    public String names() {
        return String.join(", ", byName.keySet());
    }

    /** Whether one has this name. */
    public boolean has(String name) {
        return byName.containsKey(name);
    }

    /** Returns the one with this name, which there must be. */
    public Plugin get(String name) {
        return requireNonNull(byName.get(name));
    }

    /** Returns the refusal of a name that none has. */
    public CommandError unknown(String name) {
        String advice = name.matches(".+\\.(java|jar)")
                ? " Give that file to --plugins, and name the puzzle in it, which 'list --plugins FILE' shows"
                : " The puzzles are " + names() + "; --plugins PATH adds more";
        return CommandError.refusal(Suggestions.unknown("puzzle", name, byName.keySet()) + advice);
    }
}
