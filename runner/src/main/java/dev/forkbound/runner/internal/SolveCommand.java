package dev.forkbound.runner.internal;

import dev.forkbound.runner.internal.cluster.ClusterFlags;
import dev.forkbound.runner.internal.shell.Case;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Syntax;
import dev.forkbound.runner.internal.solve.SearchFlags;
import java.util.List;

final class SolveCommand extends Command {
    SolveCommand() {
        super("solve", "Print the proven best answer for each case of each input.", /* takesPuzzle= */ true);
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands("FILE", "The inputs (default: standard input).");
        Case.declare(syntax);
        syntax.value("N", SearchFlags.THREADS_HELP, "-t", "--threads");
        SearchFlags.declare(syntax);
        syntax.toggle("Draw each step of the best path. Implies --deterministic.", "--explain");
        syntax.toggle("Draw each solution of a count, or each better solution, as it is found.", "--list");
        syntax.toggle("Print the path and the counts to standard error.", "--stats");
        syntax.toggle("Print one JSON object for each case.", "--json");
        syntax.value("TIME", "Stop each search after this long: 500ms, 30s, 5m, 2h.", "--time-limit");
        syntax.value("N", "Stop each search after this many nodes.", "--node-limit");
        syntax.value("N", "Stop each count after this many solutions.", "--solution-limit");
        syntax.value(
                "TIME", "Stop each search once its best solution has not improved for this long.", "--stall-limit");
        syntax.value("SHARE", "Stop each search once its bound is this near its answer, as in 2%.", "--gap");
        syntax.value("VALUE", "Stop each search at a solution this good.", "--target");
        syntax.value("A,B,C", "The moves of a known solution to start with.", "--start");
        syntax.value("FILE", "Save the search here, and resume from here if the file exists.", "--checkpoint");
        syntax.value("TIME", "The time between saves (default: 60s).", "--checkpoint-every");
        ClusterFlags.declare(syntax);
    }

    @Override
    Exit run(Invocation call) {
        List<String> files = call.arguments().files("FILE");
        try (Solver solver = new Solver(call, files.size())) {
            Exit exit = call.forEachCase(files, solver::solve);
            // Whoever closes a pipe on a list has read as much of it as they wanted.
            boolean cutShort =
                    call.arguments().has("--list") && call.shell().out().forgiveClosedPipe();
            return cutShort ? exit.and(Exit.STOPPED) : exit;
        }
    }
}
