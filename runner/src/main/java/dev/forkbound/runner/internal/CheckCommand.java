package dev.forkbound.runner.internal;

import dev.forkbound.core.Check;
import dev.forkbound.core.CheckReport;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Case;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Syntax;
import dev.forkbound.runner.internal.solve.JsonLine;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.slf4j.LoggerFactory;

final class CheckCommand extends Command {
    CheckCommand() {
        super("check", "Look for faults in a puzzle's rules, bound and key.", /* takesPuzzle= */ true);
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands("FILE", "The inputs; - is standard input (default: generated ones).");
        syntax.value("N", "About how many states to make, over all inputs (default: 500000).", "--budget");
        syntax.value("S", "The same seed gives the same report (default: 1).", "--seed");
        syntax.toggle("Print the report as one JSON object.", "--json");
    }

    @Override
    Exit run(Invocation call) {
        Arguments arguments = call.arguments();
        Check check = Check.of(call.puzzle())
                .options(call.options())
                .seed(arguments.number("--seed", 1, Long.MIN_VALUE, Long.MAX_VALUE));
        if (arguments.has("--budget")) {
            check = check.budget(arguments.number("--budget", 1, 1, Long.MAX_VALUE));
        }
        List<String> files = arguments.operands("FILE");
        if (files.isEmpty() && call.puzzle().generator(call.options()).isEmpty()) {
            throw CommandError.refusal(
                    "the puzzle '" + call.puzzle().name() + "' has no generator; name the files to check");
        }
        List<Case> readable = new ArrayList<>();
        Exit exit = call.forEachCase(files, input -> {
            call.parse(input);
            readable.add(input);
            return Exit.OK;
        });
        for (Case input : readable) {
            check = check.input(input.origin().name(), input.text());
        }
        return files.isEmpty() || !readable.isEmpty() ? exit.and(report(check, call)) : exit;
    }

    private static Exit report(Check check, Invocation call) {
        try {
            CheckReport report = check.run();
            if (call.arguments().has("--json")) {
                call.shell().out().println(json(call.puzzle().name(), report));
            } else {
                call.shell().out().draw(report.toString());
            }
            report.assertPassed();
            return Exit.OK;
        } catch (AssertionError fault) {
            if (fault.getCause() != null) {
                LoggerFactory.getLogger(CheckCommand.class).debug("Cause", fault.getCause());
            }
            return Exit.FAILED;
        } catch (CancellationException e) {
            return Exit.INTERRUPTED;
        }
    }

    private static String json(String puzzle, CheckReport report) {
        return new JsonLine()
                .put("puzzle", puzzle)
                .put("status", report.passed() ? "passed" : "failed")
                .put("fault", report.fault().orElse(null))
                .put("failingInput", report.input().orElse(null))
                .put("path", report.path())
                .put("states", report.states())
                .put("exhaustive", report.exhaustive())
                .put("message", Channel.uncoloured(report.toString()))
                .toString();
    }
}
