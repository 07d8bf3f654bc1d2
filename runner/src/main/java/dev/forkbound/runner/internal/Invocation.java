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
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.HeapReserve;
import dev.forkbound.runner.internal.shell.Origin;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.shell.Watchdog;
import dev.forkbound.runner.internal.solve.JsonReport;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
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
        int chosen = (int) arguments.number("--case", 0, 1, Integer.MAX_VALUE);
        String name = Document.nameOf(file);
        List<Case> cases = withinHeap(name, () -> Case.read(file, puzzle(), shell));
        if (chosen > cases.size()) {
            throw CommandError.refusal(name + ": has no case " + chosen + "; its last is " + cases.size());
        }
        cases = chosen == 0 ? cases : List.of(cases.get(chosen - 1));
        return arguments.has("--checkpoint") ? List.of(Case.only(cases, "--checkpoint")) : cases;
    }

    /** Has the puzzle read a case, and passes on its warnings. */
    Instance<?> parse(Case input) {
        Instance<?> instance = withinHeap(input.origin().name(), () -> puzzle().read(input.input(), options));
        input.input().warnings().forEach(shell::warn);
        return instance;
    }

    private static <T> T withinHeap(String name, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (OutOfMemoryError e) {
            throw CommandError.refusal(name + ": too large to read in this heap; Java's -Xmx option sets the heap");
        }
    }

    /** Works on each case of each file. Whatever goes wrong with one is reported here, so that the next still has its turn. */
    Exit forEachCase(List<String> files, Function<Case, Exit> work) {
        Exit exit = forEach(files, file -> new Origin(file, 0), file -> forEach(cases(file), Case::origin, work));
        Watchdog.begin(shell::report, null);
        return exit;
    }

    private <T> Exit forEach(List<T> inputs, Function<T, Origin> originOf, Function<T, Exit> work) {
        Duration timeLimit = arguments.duration("--time-limit");
        Exit exit = Exit.OK;
        for (T input : inputs) {
            Origin origin = originOf.apply(input);
            begin(origin, timeLimit);
            try {
                HeapReserve.renew();
                exit = exit.and(work.apply(input));
            } catch (Throwable e) {
                exit = exit.and(fail(origin, e));
            }
            if (exit == Exit.INTERRUPTED || shell.out().isBroken()) {
                break;
            }
        }
        return exit;
    }

    /** Prepares for a puzzle that ends the process, or never returns, while it works on a file or a case. */
    void begin(Origin origin, @Nullable Duration timeLimit) {
        Watchdog.begin(problem -> fail(origin, problem), timeLimit);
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
