package dev.forkbound.runner.internal;

import dev.forkbound.runner.internal.shell.Case;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Syntax;
import dev.forkbound.runner.internal.solve.Walkthrough;
import java.util.List;

final class ReplayCommand extends Command {
    ReplayCommand() {
        super("replay", "Draw the state after each move of a path.", /* takesPuzzle= */ true);
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operand("FILE", "The input (default: standard input).");
        syntax.value("A,B,C", "The names of the moves. Required.", "--path");
        Case.declare(syntax);
    }

    @Override
    Exit run(Invocation call) {
        String path = call.arguments().text("--path");
        if (path == null) {
            throw CommandError.refusal("replay needs --path, with the names of the moves between commas");
        }
        List<String> names = Walkthrough.namesIn(path);
        Walkthrough<?> walk = new Walkthrough<>(
                call.puzzle(),
                call.parse(Case.only(call.cases(call.arguments().files("FILE").get(0)), "replay")),
                call.shell().out());
        for (String name : names) {
            walk.play(name);
        }
        return Exit.OK;
    }
}
