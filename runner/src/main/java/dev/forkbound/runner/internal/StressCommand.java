package dev.forkbound.runner.internal;

import static java.util.Objects.requireNonNullElse;

import dev.forkbound.api.InputException;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.shell.Syntax;
import dev.forkbound.runner.internal.solve.Figures;
import dev.forkbound.runner.internal.stress.ExternalProgram;
import dev.forkbound.runner.internal.stress.Mismatch;
import dev.forkbound.runner.internal.stress.Stress;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

final class StressCommand extends Command {
    private static final int RUNS = 1_000;
    private static final int TIMEOUT_SECONDS = 5;

    /** The first inputs are so small that a program which is run wrongly can get a few of them right. */
    private static final int EARLY = 10;

    StressCommand() {
        super("stress", "Print a small input that another program gets wrong.", /* takesPuzzle= */ true);
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands("COMMAND", "The program and its arguments, after --. It is run without a shell. Required.");
        syntax.value("N", "How many inputs to try (default: " + RUNS + ").", "--runs");
        syntax.value("S", "The same seed gives the same inputs (default: 1).", "--seed");
        syntax.value("TIME", "How long one run may take (default: " + TIMEOUT_SECONDS + "s).", "--timeout");
    }

    @Override
    Exit run(Invocation call) {
        Arguments arguments = call.arguments();
        List<String> command = arguments.operands("COMMAND");
        if (command.isEmpty()) {
            throw CommandError.refusal("stress needs a program to test, as in 'forkbound stress "
                    + call.puzzle().name() + " -- ./my-solver'");
        }
        int runs = (int) arguments.number("--runs", RUNS, 1, Integer.MAX_VALUE);
        long seed = arguments.number("--seed", 1, Long.MIN_VALUE, Long.MAX_VALUE);
        Duration timeout = requireNonNullElse(arguments.duration("--timeout"), Duration.ofSeconds(TIMEOUT_SECONDS));
        Stress stress =
                new Stress(call.generator(), call.puzzle(), call.options(), new ExternalProgram(command, timeout));
        // A signal must not leave the program running.
        Interrupts.holdExit();
        try {
            return compare(stress, runs, seed, call.shell());
        } catch (IOException e) {
            throw CommandError.refusal(cannotStart(command.get(0), e));
        } catch (InputException e) {
            throw CommandError.failure("the puzzle refuses what its own generator made: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            call.shell()
                    .err()
                    .println("Interrupted. The program agreed on " + Figures.plural(stress.agreed(), "input")
                            + ", with seed " + seed + ".");
            return Exit.INTERRUPTED;
        } finally {
            Interrupts.release();
        }
    }

    private static Exit compare(Stress stress, int runs, long seed, Shell shell)
            throws IOException, InterruptedException {
        Optional<Mismatch> first;
        try {
            first = stress.find(runs, seed, agreed -> shell.err().showStatus(agreed + " of " + runs + " inputs agree"));
        } finally {
            shell.err().showStatus("");
        }
        if (first.isEmpty()) {
            shell.err()
                    .println("The program agreed on all " + Figures.plural(stress.agreed(), "input") + ", with seed "
                            + seed + ".");
            return Exit.OK;
        }
        shell.err().println("Input " + (stress.agreed() + 1) + " of seed " + seed + " fails. Shrinking it...");
        Mismatch smallest = stress.shrink(first.get());
        shell.out().print(shell.out().isTerminal() ? Channel.plain(smallest.input()) : smallest.input());
        shell.err().println(smallest.explanation());
        if (!stress.shrankFully()) {
            shell.err().println("Shrinking ran out of time, so a smaller input may fail too.");
        }
        if (stress.agreed() < EARLY) {
            stress.likelyCause(first.get()).ifPresent(cause -> shell.err().println("Likely cause: " + cause + "."));
        }
        return Exit.FAILED;
    }

    private static String cannotStart(String program, IOException e) {
        String advice = program.contains(" ")
                ? "There is no shell, so give the program and each argument as separate words"
                : "Name an executable, as in -- ./solver, or an interpreter, as in -- python3 solver.py";
        return Channel.oneLine(String.valueOf(e.getMessage()).strip()) + ". " + advice;
    }
}
