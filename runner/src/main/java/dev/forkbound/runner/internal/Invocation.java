package dev.forkbound.runner.internal;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.runner.internal.plugins.Catalog;
import dev.forkbound.runner.internal.plugins.Plugin;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Case;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Shell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One use of a command: what was typed, and the puzzle and options that it names. */
final class Invocation {
    private final Shell shell;
    private final Arguments arguments;
    private final Catalog catalog;
    private final @Nullable Plugin plugin;
    private final Options options;

    Invocation(Shell shell, Arguments arguments, Catalog catalog, @Nullable Plugin plugin) {
        this.shell = shell;
        this.arguments = arguments;
        this.catalog = catalog;
        this.plugin = plugin;
        this.options = plugin == null ? Options.defaults() : arguments.options(plugin.puzzle());
    }

    Shell shell() {
        return shell;
    }

    Arguments arguments() {
        return arguments;
    }

    Catalog catalog() {
        return catalog;
    }

    Plugin plugin() {
        return requireNonNull(plugin, "this command takes no puzzle");
    }

    Puzzle puzzle() {
        return plugin().puzzle();
    }

    Options options() {
        return options;
    }

    /** Returns the puzzle's generator, or refuses a puzzle that has none. */
    Generator generator() {
        return puzzle().generator(options)
                .orElseThrow(() -> CommandError.refusal(
                        "the puzzle '" + puzzle().name() + "' has no generator; Puzzle.generator supplies one"));
    }

    /** Reads a file or standard input, and returns the cases that were asked for. */
    List<Case> cases(String file) {
        return Case.read(file, puzzle(), arguments, shell);
    }

    Instance<?> parse(Case input) {
        return input.parse(puzzle(), options, shell);
    }
}
