package dev.forkbound.runner.internal;

import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Problem;
import dev.forkbound.runner.internal.shell.Syntax;

final class StressCommand implements Command {
    @Override
    public String name() {
        return "stress";
    }

    @Override
    public String summary() {
        return "Find a small input that another program gets wrong.";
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
