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
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.HeapReserve;
import dev.forkbound.runner.internal.shell.Origin;
import dev.forkbound.runner.internal.shell.PluginExit;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.shell.Watchdog;
import dev.forkbound.runner.internal.solve.JsonReport;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One use of a command: what was typed, and the puzzle and options that it names.
 *
 * @param named null unless the command takes a puzzle
 */
record Invocation(
        Shell shell,
        Arguments arguments,
        Catalog catalog,
        @Nullable Plugin named,
        Options options) {
    Plugin plugin() {
        return requireNonNull(named, "this command takes no puzzle");
    }

    Puzzle puzzle() {
        return plugin().puzzle();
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

    /** Prepares for a puzzle that ends the process, or never returns, while it works on a file or a case. */
    void begin(Origin origin, @Nullable Duration timeLimit) {
        PluginExit.reportTo(problem -> fail(origin, problem));
        Watchdog.limit(timeLimit);
    }

    /** Tells the user that a file or a case has no result, in JSON too if that was asked for. */
    Exit fail(Origin origin, Throwable thrown) {
        HeapReserve.release();
        CommandError problem = CommandError.of(thrown).in(origin.name());
        if (arguments.has("--json")) {
            shell.out().println(JsonReport.error(puzzle(), origin, problem));
        }
        return shell.report(problem);
    }
}
