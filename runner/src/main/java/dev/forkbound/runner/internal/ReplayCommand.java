package dev.forkbound.runner.internal;

import dev.forkbound.runner.internal.shell.Case;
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
        syntax.value("A,B,C", "The names of the moves, between commas. Required.", "--path");
        Case.declare(syntax);
    }

    @Override
    Exit run(Invocation call) {
        List<String> names = Walkthrough.namesIn(call.arguments().required("--path"));
        Case input = Case.only(call.cases(call.arguments().files("FILE").get(0)), "replay");
        Walkthrough<?> walk =
                new Walkthrough<>(call.puzzle(), call.parse(input), call.shell().out());
        names.forEach(walk::play);
        return Exit.OK;
    }
}
