package dev.forkbound.runner.internal.shell;

import dev.forkbound.api.Option;
import java.util.List;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Declares a command's flags and operands to picocli, from code because annotations are slow to start. Values stay text
 * until {@link Arguments} reads them.
 */
public final class Syntax {
    private final CommandSpec spec;
    private final Set<String> yielded;

    /** Starts the syntax of a command that leaves some names to its puzzle; see {@link #spelling}. */
    public Syntax(String name, String summary, Set<String> yielded) {
        this.yielded = yielded;
        spec = CommandSpec.create().name(name).interpolateVariables(false);
        spec.usageMessage().description(summary).sortOptions(false).abbreviateSynopsis(true);
        spec.usageMessage().width(100).longOptionsMaxWidth(28);
        // A file may be called @anything, and the last of two values wins, as a shell alias expects.
        spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true).separator("=");
        // Which flags there are depends on the puzzle, so a parse is a trial, and Arguments tells of its errors.
        spec.parser().unmatchedArgumentsAllowed(true).collectErrors(true);
    }

    /** Adds a flag that takes no value. */
    public void toggle(String help, String... names) {
        spec.addOption(
                named(names).type(boolean.class).arity("0").description(help).build());
    }

    /** Adds a flag that takes one value. */
    public void value(String label, String help, String... names) {
        spec.addOption(named(names)
                .type(String.class)
                .paramLabel(label)
                .description(help)
                .build());
    }

    /** Adds the next operand. {@link Arguments} says whether it is required. */
    public void operand(String label, String help) {
        spec.addPositional(
                nextOperand(label, help, "", "0..1").type(String.class).build());
    }

    /** Adds all the remaining operands. */
    public void operands(String label, String help) {
        spec.addPositional(nextOperand(label, help, "..*", "0..*")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .build());
    }

    /**
     * Returns what a command's flag is called. A puzzle's option keeps its name and the flag takes a prefix, so that no
     * flag of a later release can break a plug-in.
     */
    static String spelling(String flag, Set<String> yielded) {
        return yielded.contains(flag) ? "--forkbound" + flag.substring(1) : flag;
    }

    private OptionSpec.Builder named(String... names) {
        String[] spelt = new String[names.length];
        for (int i = 0; i < names.length; i++) {
            spelt[i] = spelling(names[i], yielded);
        }
        return OptionSpec.builder(spelt);
    }

    /** Adds the flag of a puzzle's option. */
    public void option(Option<?> option) {
        OptionSpec.Builder flag = OptionSpec.builder("--" + option.name());
        if (option.defaultValue() instanceof Boolean) {
            flag.type(boolean.class).arity("0").description(option.help());
        } else {
            flag.type(String.class)
                    .paramLabel(option.defaultValue() instanceof Integer ? "N" : "TEXT")
                    .description(option.help() + " (default: " + option.defaultValue() + ")");
        }
        spec.addOption(flag.build());
    }

    private PositionalParamSpec.Builder nextOperand(String label, String help, String last, String arity) {
        return PositionalParamSpec.builder()
                .index(spec.positionalParameters().size() + last)
                .arity(arity)
                .paramLabel(label)
                .description(help);
    }

    /** Adds a command to the list in the help. */
    public void command(String name, String summary) {
        spec.addSubcommand(name, new Syntax(name, summary, Set.of()).spec);
    }

    /** Returns the help, as a channel can show it. */
    public String usage(Channel channel) {
        return new CommandLine(spec).getUsageMessage(channel.hasColour() ? Ansi.ON : Ansi.OFF);
    }

    /** Reads as much as it can of some words. */
    public Arguments parse(List<String> words) {
        return new Arguments(new CommandLine(spec).parseArgs(words.toArray(new String[0])), yielded);
    }
}
