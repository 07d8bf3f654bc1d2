package dev.forkbound.runner.internal;

import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Problem;
import dev.forkbound.runner.internal.shell.Syntax;

final class CheckCommand implements Command {
    @Override
    public String name() {
        return "check";
    }

    @Override
    public String summary() {
        return "Look for faults in a puzzle's rules, bound and key.";
    }

    @Override
    public boolean takesPuzzle() {
        return true;
    }

    @Override
    public void declare(Syntax syntax) {}

    @Override
    public Exit run(Call call) {
        throw Problem.failure("this command is not built yet", null);
    }
}
