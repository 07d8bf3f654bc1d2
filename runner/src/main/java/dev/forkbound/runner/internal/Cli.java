package dev.forkbound.runner.internal;

import com.google.common.collect.Lists;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.HeapReserve;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.shell.Suggestions;
import dev.forkbound.runner.internal.shell.Syntax;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Picks the command, and turns whatever goes wrong into a message and an exit code. */
final class Cli {
    private final Shell shell;
    private final List<Command> commands = List.of(
            new SolveCommand(),
            new ReplayCommand(),
            new ListCommand(),
            new GenerateCommand(),
            new NewCommand(),
            new CheckCommand(),
            new StressCommand(),
            new ProfileCommand(),
            new WorkerCommand(),
            new ClusterKeyCommand());

    Cli(Shell shell) {
        this.shell = shell;
    }

    Exit run(List<String> words) {
        Exit exit;
        try {
            exit = dispatch(words);
        } catch (Throwable e) {
            HeapReserve.release();
            exit = shell.report(CommandError.of(e));
        }
        if (shell.out().isBroken()) {
            exit = exit.and(shell.report(CommandError.failure("cannot write to standard output", null)));
        }
        return exit;
    }

    private Exit dispatch(List<String> words) {
        if (words.isEmpty()) {
            shell.err().print(overview().usage(shell.err()));
            return Exit.REFUSED;
        }
        String first = words.get(0);
        List<String> rest = words.subList(1, words.size());
        if (first.equals("help") && !rest.isEmpty()) {
            return dispatch(List.of(rest.get(0), "--help"));
        }
        if (List.of("help", "-h", "--help").contains(first)) {
            shell.out().print(overview().usage(shell.out()));
            return Exit.OK;
        }
        if (List.of("-V", "--version").contains(first)) {
            String version = Cli.class.getPackage().getImplementationVersion();
            shell.out().println("forkbound " + Objects.requireNonNullElse(version, "(not packaged)"));
            return Exit.OK;
        }
        for (Command command : commands) {
            if (command.name.equals(first)) {
                return new Parser(command, shell).parseAndRun(rest);
            }
        }
        throw CommandError.refusal(
                Suggestions.unknown("command", first, Lists.transform(commands, command -> command.name))
                        + " The command comes first, as in 'forkbound solve PUZZLE FILE'; --help lists them");
    }

    private Syntax overview() {
        Syntax syntax = new Syntax("forkbound", "An exact parallel search engine.", Set.of());
        syntax.toggle("Show this help. After a command, show that command's.", "-h", "--help");
        syntax.toggle("Show the version.", "-V", "--version");
        commands.forEach(command -> syntax.command(command.name, command.summary));
        return syntax;
    }
}
