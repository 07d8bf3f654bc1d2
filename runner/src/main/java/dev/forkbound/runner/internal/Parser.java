package dev.forkbound.runner.internal;

import dev.forkbound.api.Option;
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
 * Reads the words after a command. A puzzle brings flags of its own, so they are read twice: leniently, to learn the
 * plug-ins and the puzzle, and then strictly.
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
        Syntax syntax = new Syntax("forkbound " + command.name(), command.summary(), yielded);
        if (command.takesPuzzle()) {
            syntax.operand(PUZZLE, "The puzzle's name, as 'forkbound list' shows it. Required.");
        }
        command.declare(syntax);
        if (command.takesPuzzle()) {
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
        syntax.spec().parser().unmatchedArgumentsAllowed(true).collectErrors(true);
        ParseResult lenient = parse(words);
        Arguments first = new Arguments(lenient, yielded);
        if (first.has("-v")) {
            Logging.verbose();
        }
        Catalog catalog = Catalog.load(first.texts(PLUGINS));
        Plugin plugin = null;
        if (command.takesPuzzle() && !first.operands(PUZZLE).isEmpty()) {
            plugin = find(catalog, first.operands(PUZZLE).get(0), lenient, words);
            declareOptions(plugin);
        }
        if (first.has("--help")) {
            shell.out().print(usage(syntax.spec(), shell.out()));
            return Exit.OK;
        }
        if (command.takesPuzzle() && plugin == null) {
            throw CommandError.refusal(command.name() + " needs a puzzle, one of: " + catalog.names());
        }
        syntax.spec().parser().unmatchedArgumentsAllowed(false).collectErrors(false);
        boolean complete = lenient.unmatched().isEmpty() && lenient.errors().isEmpty() && yielded.isEmpty();
        Arguments arguments = complete ? first : new Arguments(parse(words), yielded);
        Invocation call = new Invocation(shell, arguments, catalog, plugin);
        return plugin == null
                ? command.run(call)
                : PluginLoader.withContext(plugin.puzzle().getClass().getClassLoader(), () -> command.run(call));
    }

    /** If an unknown flag comes before the puzzle's name, the flag's value is what gets taken for that name. */
    private Plugin find(Catalog catalog, String name, ParseResult lenient, List<String> words) {
        for (String unknown : lenient.unmatched()) {
            if (unknown.length() > "--pl".length() && PLUGINS.startsWith(unknown) && !catalog.has(name)) {
                throw CommandError.refusal(unknownOption(unknown));
            }
            if (words.indexOf(unknown) < words.indexOf(name) && unknown.startsWith("-")) {
                throw CommandError.refusal("put the puzzle's name before '" + Channel.oneLine(unknown) + "'");
            }
        }
        return catalog.get(name);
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
        flags.retainAll(syntax.spec().optionsMap().keySet());
        if (!flags.isEmpty()) {
            yielded = flags;
            syntax = syntaxOf(command, yielded);
        }
        for (Option<?> option : options) {
            syntax.option(option);
        }
    }

    private ParseResult parse(List<String> words) {
        String hint = "'forkbound " + command.name() + " --help' lists what it takes";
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
