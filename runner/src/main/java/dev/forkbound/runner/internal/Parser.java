package dev.forkbound.runner.internal;

import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.cluster.internal.spi.PluginLoader;
import dev.forkbound.runner.internal.plugins.Catalog;
import dev.forkbound.runner.internal.plugins.Plugin;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Logging;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.shell.Suggestions;
import dev.forkbound.runner.internal.shell.Syntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Reads the words after a command. A puzzle brings flags of its own, so the plug-ins are loaded first. Each word that names a
 * puzzle is then tried with that puzzle's flags, until one stands where the puzzle's name belongs.
 */
final class Parser {
    static final String PLUGINS = "--plugins";

    private static final String PUZZLE = "PUZZLE";

    /** These are read before the puzzle is known, so it cannot have them. */
    private static final Set<String> RESERVED = Set.of(PLUGINS, "--verbose", "--help");

    private final Command command;
    private final Shell shell;
    private Set<String> yielded = Set.of();
    private Syntax syntax;

    Parser(Command command, Shell shell) {
        this.command = command;
        this.shell = shell;
        this.syntax = syntaxOf(command, yielded);
    }

    private static Syntax syntaxOf(Command command, Set<String> yielded) {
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

    static void declarePlugins(Syntax syntax) {
        syntax.values("PATH", "A jar, a .java file or a folder with more puzzles. Repeatable.", PLUGINS);
    }

    static String usage(CommandSpec spec, Channel channel) {
        return new CommandLine(spec).getUsageMessage(channel.hasColour() ? Ansi.ON : Ansi.OFF);
    }

    Exit parseAndRun(List<String> words) {
        List<String> early = words.contains("--") ? words.subList(0, words.indexOf("--")) : words;
        Catalog catalog = load(early);
        Plugin plugin = null;
        ParseResult lenient = null;
        for (String word : command.takesPuzzle ? words : List.<String>of()) {
            if (plugin == null && catalog.has(word)) {
                declareOptions(catalog.get(word));
                lenient = parseLeniently(words);
                plugin = new Arguments(lenient, yielded).operands(PUZZLE).contains(word) ? catalog.get(word) : null;
            }
        }
        if (lenient == null) {
            lenient = parseLeniently(words);
        }
        Arguments first = new Arguments(lenient, yielded);
        if (command.takesPuzzle && plugin == null && !first.operands(PUZZLE).isEmpty()) {
            refuseUnknownFlags(lenient, words, first.operands(PUZZLE).get(0));
            plugin = catalog.get(first.operands(PUZZLE).get(0));
        }
        if (first.has("--help")) {
            shell.out().print(usage(syntax.spec(), shell.out()));
            return Exit.OK;
        }
        if (command.takesPuzzle && plugin == null) {
            throw CommandError.refusal(command.name + " needs a puzzle, one of: " + catalog.names());
        }
        syntax.spec().parser().unmatchedArgumentsAllowed(false).collectErrors(false);
        boolean complete = lenient.unmatched().isEmpty() && lenient.errors().isEmpty();
        Arguments arguments = complete ? first : new Arguments(parse(words), yielded);
        Options options = plugin == null ? Options.defaults() : arguments.options(plugin.puzzle());
        Invocation call = new Invocation(shell, arguments, catalog, plugin, options);
        return plugin == null
                ? command.run(call)
                : PluginLoader.withContext(plugin.puzzle().getClass().getClassLoader(), () -> command.run(call));
    }

    /** Only the puzzle knows how many words its flags take, so the two flags that are needed to find it are read by hand. */
    private Catalog load(List<String> words) {
        List<String> paths = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            String word = words.get(at);
            if (word.startsWith("-v") || word.equals("--verbose")) {
                Logging.verbose();
            } else if (word.startsWith(PLUGINS + "=")) {
                paths.add(word.substring(PLUGINS.length() + 1));
            } else if (word.equals(PLUGINS) && at + 1 < words.size()) {
                paths.add(words.get(++at));
            }
        }
        return Catalog.load(syntax.spec().findOption(PLUGINS) == null ? List.of() : paths);
    }

    private ParseResult parseLeniently(List<String> words) {
        syntax.spec().parser().unmatchedArgumentsAllowed(true).collectErrors(true);
        return parse(words);
    }

    /** A puzzle may seem unknown because --plugins is mistyped, or because the value of an unknown flag was taken for its name. */
    private void refuseUnknownFlags(ParseResult lenient, List<String> words, String name) {
        for (String unknown : lenient.unmatched()) {
            if ((unknown.length() > "--pl".length() && PLUGINS.startsWith(unknown))
                    || (words.indexOf(unknown) < words.indexOf(name) && unknown.startsWith("-"))) {
                throw CommandError.refusal(unknownOption(unknown));
            }
        }
    }

    private void declareOptions(Plugin plugin) {
        List<Option<?>> options = plugin.puzzle().options();
        Set<String> flags = new HashSet<>();
        for (Option<?> option : options) {
            String flag = "--" + option.name();
            if (RESERVED.contains(flag) || flag.startsWith("--forkbound-") || !flags.add(flag)) {
                throw CommandError.refusal(plugin.origin() + ": the puzzle's option " + flag + " is taken; rename it");
            }
        }
        syntax = syntaxOf(command, flags);
        yielded = flags;
        for (Option<?> option : options) {
            syntax.option(option);
        }
    }

    private ParseResult parse(List<String> words) {
        String hint = "'forkbound " + command.name + " --help' lists what it takes";
        try {
            return new CommandLine(syntax.spec()).parseArgs(words.toArray(new String[0]));
        } catch (UnmatchedArgumentException e) {
            String word = e.getUnmatched().get(0);
            String unknown = e.isUnknownOption() ? unknownOption(word) : "unexpected '" + Channel.oneLine(word) + "'.";
            throw CommandError.refusal(unknown + " " + hint);
        } catch (ParameterException e) {
            throw CommandError.refusal(e.getMessage() + ". " + hint);
        }
    }

    private String unknownOption(String word) {
        List<String> flags = syntax.spec().options().stream()
                .map(option -> option.longestName())
                .toList();
        return Suggestions.unknown("option", word.replaceFirst("=.*", ""), flags);
    }
}
