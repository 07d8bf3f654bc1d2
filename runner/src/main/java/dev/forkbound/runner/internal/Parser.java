package dev.forkbound.runner.internal;

import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.cluster.internal.spi.PluginLoader;
import dev.forkbound.runner.internal.plugins.Catalog;
import dev.forkbound.runner.internal.plugins.Plugin;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Logging;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.shell.Syntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the words after a command. A puzzle brings flags of its own, so the plug-ins are loaded first. Each word that names a
 * puzzle is then tried with that puzzle's flags, until one stands where the puzzle's name belongs.
 */
record Parser(Command command, Shell shell) {
    private static final String PLUGINS = "--plugins";
    private static final String PUZZLE = "PUZZLE";

    /** These are read before the puzzle is known, so it cannot have them. */
    private static final Set<String> RESERVED = Set.of(PLUGINS, "--verbose", "--help");

    static void declarePlugins(Syntax syntax) {
        syntax.value("PATH", "A jar, a .java file or a folder with more puzzles. Repeatable.", PLUGINS);
    }

    Exit parseAndRun(List<String> words) {
        Catalog catalog = load(words);
        Arguments tried = null;
        for (String word : words) {
            if (command.takesPuzzle && catalog.has(word)) {
                Plugin plugin = catalog.get(word);
                Syntax syntax = syntaxWith(plugin);
                Arguments arguments = syntax.parse(words);
                if (arguments.operands(PUZZLE).contains(word)) {
                    return PluginLoader.withContext(
                            plugin.puzzle().getClass().getClassLoader(), () -> run(syntax, arguments, catalog, plugin));
                }
                tried = arguments;
            }
        }
        Syntax syntax = syntaxWithout(Set.of());
        Arguments arguments = tried == null ? syntax.parse(words) : tried;
        if (command.takesPuzzle && !arguments.operands(PUZZLE).isEmpty()) {
            String name = arguments.required(PUZZLE);
            // The fault may be a mistyped --plugins, or an unknown flag whose value was taken for the name.
            for (String word : arguments.unmatched()) {
                if (word.startsWith("--plu") || words.indexOf(word) < words.indexOf(name)) {
                    arguments.requireUnderstood();
                }
            }
            throw catalog.unknown(name);
        }
        if (command.takesPuzzle && !arguments.has("--help")) {
            throw CommandError.refusal(command.name + " needs a puzzle, one of: " + catalog.names());
        }
        return run(syntax, arguments, catalog, null);
    }

    private Exit run(Syntax syntax, Arguments arguments, Catalog catalog, @Nullable Plugin plugin) {
        if (arguments.has("--help")) {
            shell.out().print(syntax.usage(shell.out()));
            return Exit.OK;
        }
        arguments.requireUnderstood();
        Options options = plugin == null ? Options.defaults() : arguments.options(plugin.puzzle());
        return command.run(new Invocation(shell, arguments, catalog, plugin, options));
    }

    /** Only the puzzle knows how many words its flags take, so the two flags that are needed to find it are read by hand. */
    private Catalog load(List<String> words) {
        List<String> paths = new ArrayList<>();
        for (int at = 0; at < words.size() && !words.get(at).equals("--"); at++) {
            String word = words.get(at);
            if (word.startsWith("-v") || word.equals("--verbose")) {
                Logging.verbose();
            } else if (word.startsWith(PLUGINS + "=")) {
                paths.add(word.substring(PLUGINS.length() + 1));
            } else if (word.equals(PLUGINS) && at + 1 < words.size()) {
                paths.add(words.get(++at));
            }
        }
        return Catalog.load(command.takesPuzzle || command instanceof ListCommand ? paths : List.of());
    }

    private Syntax syntaxWith(Plugin plugin) {
        List<Option<?>> options = plugin.puzzle().options();
        Set<String> flags = new HashSet<>();
        for (Option<?> option : options) {
            String flag = "--" + option.name();
            if (RESERVED.contains(flag) || flag.startsWith("--forkbound-") || !flags.add(flag)) {
                throw CommandError.refusal(plugin.origin() + ": the puzzle's option " + flag + " is taken; rename it");
            }
        }
        Syntax syntax = syntaxWithout(flags);
        options.forEach(syntax::option);
        return syntax;
    }

    private Syntax syntaxWithout(Set<String> yielded) {
        Syntax syntax = new Syntax("forkbound " + command.name, command.summary, yielded);
        if (command.takesPuzzle) {
            syntax.operand(PUZZLE, "The puzzle's name, as 'forkbound list' shows it. Required.");
        }
        command.declare(syntax);
        if (command.takesPuzzle) {
            declarePlugins(syntax);
        }
        syntax.toggle("Log to standard error, with stack traces.", "-v", "--verbose");
        syntax.toggle("Show this help, with the puzzle's own options.", "-h", "--help");
        return syntax;
    }
}
