package dev.forkbound.runner.internal;

import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Syntax;

/** One verb of the command line. Anything that it throws becomes one message and an exit code. */
abstract class Command {
    final String name;

    /** One line for the help. */
    final String summary;

    /** Whether its first operand is a puzzle, which brings {@code --plugins} and the puzzle's own flags. */
    final boolean takesPuzzle;

    Command(String name, String summary, boolean takesPuzzle) {
        this.name = name;
        this.summary = summary;
        this.takesPuzzle = takesPuzzle;
    }

    /** Declares its other operands and flags. {@code --help} and {@code -v} are added for it. */
    abstract void declare(Syntax syntax);

    abstract Exit run(Invocation call);
}
