package dev.forkbound.runner.internal;

import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Problem;
import dev.forkbound.runner.internal.shell.Syntax;

final class NewCommand implements Command {
    @Override
    public String name() {
        return "new";
    }

    @Override
    public String summary() {
        return "Write a plug-in project into ./NAME.";
    }

    @Override
    public boolean takesPuzzle() {
        return false;
    }

    @Override
    public void declare(Syntax syntax) {}

    @Override
    public Exit run(Call call) {
        throw Problem.failure("this command is not built yet", null);
    }
}
