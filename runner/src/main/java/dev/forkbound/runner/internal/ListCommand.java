package dev.forkbound.runner.internal;

import com.google.common.base.Strings;
import dev.forkbound.api.Option;
import dev.forkbound.runner.internal.plugins.Plugin;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Syntax;
import dev.forkbound.runner.internal.solve.JsonLine;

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
        syntax.toggle("Print one JSON object for each puzzle.", "--json");
    }

    @Override
    public Exit run(Invocation call) {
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
        return JsonLine.of(json -> {
            json.writeStringField("puzzle", plugin.puzzle().name());
            json.writeStringField("summary", plugin.puzzle().summary());
            json.writeStringField("origin", plugin.origin());
            json.writeArrayFieldStart("options");
            for (Option<?> option : plugin.puzzle().options()) {
                json.writeStartObject();
                json.writeStringField("name", option.name());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }
}
