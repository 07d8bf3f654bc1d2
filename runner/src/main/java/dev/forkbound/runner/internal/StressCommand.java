package dev.forkbound.runner.internal;

import static java.util.Objects.requireNonNullElse;

import dev.forkbound.api.InputException;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Syntax;
import dev.forkbound.runner.internal.stress.ExternalProgram;
import dev.forkbound.runner.internal.stress.Stress;
import java.io.IOException;
import java.time.Duration;

final class StressCommand extends Command {
    private static final int RUNS = 1_000;
    private static final int TIMEOUT_SECONDS = 5;

    StressCommand() {
        super("stress", "Print a small input that another program gets wrong.", /* takesPuzzle= */ true);
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands(
                "COMMAND", "The program and its arguments, as in -- ./my-solver. It is run without a shell. Required.");
        syntax.value("N", "How many inputs to try (default: " + RUNS + ").", "--runs");
        syntax.value("S", "The same seed gives the same inputs (default: 1).", "--seed");
        syntax.value("TIME", "How long one run may take (default: " + TIMEOUT_SECONDS + "s).", "--timeout");
    }

    @Override
    Exit run(Invocation call) {
        Arguments arguments = call.arguments();
        String name = arguments.required("COMMAND");
        int runs = (int) arguments.number("--runs", RUNS, 1, Integer.MAX_VALUE);
        long seed = arguments.number("--seed", 1, Long.MIN_VALUE, Long.MAX_VALUE);
        Duration timeout = requireNonNullElse(arguments.duration("--timeout"), Duration.ofSeconds(TIMEOUT_SECONDS));
        ExternalProgram program = new ExternalProgram(arguments.operands("COMMAND"), timeout);
        // A signal must not leave the program running.
        Interrupts.holdExit();
        try {
            return new Stress(call.puzzle(), call.options(), call.generator(), program, call.shell()).run(runs, seed);
        } catch (IOException e) {
            String advice = name.contains(" ")
                    ? "There is no shell, so give the program and each argument as separate words"
                    : "Name an executable, as in -- ./solver, or an interpreter, as in -- python3 solver.py";
            throw CommandError.refusal(String.valueOf(e.getMessage()).strip() + ". " + advice);
        } catch (InputException e) {
            throw CommandError.failure("the puzzle refuses what its own generator made: " + e.getMessage(), e);
        } finally {
            Interrupts.release();
        }
    }
}
