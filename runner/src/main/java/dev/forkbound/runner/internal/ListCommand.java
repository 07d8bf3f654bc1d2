package dev.forkbound.runner.internal;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.forkbound.api.Puzzle;
import dev.forkbound.runner.internal.plugins.Plugin;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Syntax;
import dev.forkbound.runner.internal.solve.JsonLine;

final class ListCommand extends Command {
    ListCommand() {
        super("list", "List the puzzles, and where each was loaded from.", /* takesPuzzle= */ false);
    }

    @Override
    void declare(Syntax syntax) {
        Parser.declarePlugins(syntax);
        syntax.toggle("Print one JSON object for each puzzle.", "--json");
    }

    @Override
    Exit run(Invocation call) {
        int width = call.catalog().plugins().stream()
                .mapToInt(plugin -> plugin.puzzle().name().length())
                .max()
                .orElse(0);
        for (Plugin plugin : call.catalog().plugins()) {
            String name = Strings.padEnd(plugin.puzzle().name(), width + 2, ' ');
            String summary = plugin.puzzle().summary();
            String text = name + summary + (summary.isEmpty() ? "[" : " [") + plugin.origin() + "]";
            call.shell().out().println(call.arguments().has("--json") ? json(plugin) : Channel.oneLine(text));
        }
        return Exit.OK;
    }

    private static String json(Plugin plugin) {
        Puzzle puzzle = plugin.puzzle();
        return new JsonLine()
                .put("puzzle", puzzle.name())
                .put("summary", puzzle.summary())
                .put("origin", plugin.origin())
                .put("options", Lists.transform(puzzle.options(), option -> new JsonLine().put("name", option.name())))
                .toString();
    }
}
