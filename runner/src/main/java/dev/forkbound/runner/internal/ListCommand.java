package dev.forkbound.runner.internal;

import com.google.common.base.Strings;
import dev.forkbound.runner.internal.plugins.Plugin;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Syntax;

final class ListCommand implements Command {
    @Override
    public String name() {
        return "list";
    }

    @Override
    public String summary() {
        return "List the puzzles, and where each was loaded from.";
    }

    @Override
    public boolean takesPuzzle() {
        return false;
    }

    @Override
    public void declare(Syntax syntax) {
        Parser.declarePlugins(syntax);
    }

    @Override
    public Exit run(Invocation call) {
        int width = call.catalog().plugins().stream()
                .mapToInt(plugin -> plugin.puzzle().name().length())
                .max()
                .orElse(0);
        for (Plugin plugin : call.catalog().plugins()) {
            String name = Strings.padEnd(plugin.puzzle().name(), width + 2, ' ');
            call.shell()
                    .out()
                    .println(Channel.oneLine(name + plugin.puzzle().summary() + " [" + plugin.origin() + "]"));
        }
        return Exit.OK;
    }
}
