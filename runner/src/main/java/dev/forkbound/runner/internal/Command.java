package dev.forkbound.runner.internal;

import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Syntax;

/** One verb of the command line. Anything that it throws becomes one message and an exit code. */
interface Command {
    String name();

    /** Returns one line for the help. */
    String summary();

    /** Whether its first operand is a puzzle, which brings {@code --plugins} and the puzzle's own flags. */
    default boolean takesPuzzle() {
        return true;
    }

    /** Declares its other operands and flags. {@code --help} and {@code -v} are added for it. */
    void declare(Syntax syntax);

    Exit run(Invocation call);
}
