package dev.forkbound.runner.internal;

import dev.forkbound.cluster.internal.spi.Cluster;
import dev.forkbound.runner.internal.cluster.ClusterFlags;
import dev.forkbound.runner.internal.cluster.ClusterRun;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Syntax;
import dev.forkbound.runner.internal.solve.SearchFlags;

final class WorkerCommand extends Command {
    WorkerCommand() {
        super("worker", "Join a cluster, and serve one search after another.", /* takesPuzzle= */ false);
    }

    @Override
    void declare(Syntax syntax) {
        syntax.value("HOST:PORT", "The address that 'solve --cluster' is given. Required.", ClusterFlags.ADDRESS);
        syntax.value("FILE", "The cluster's key, made by 'forkbound cluster-key'. Required.", ClusterFlags.KEY);
        syntax.value("N", SearchFlags.THREADS_HELP, "-t", "--threads");
    }

    @Override
    Exit run(Invocation call) {
        Cluster cluster = ClusterRun.findCluster();
        Arguments arguments = call.arguments();
        Interrupts.holdExit();
        try {
            cluster.serve(
                    ClusterFlags.address(arguments),
                    ClusterFlags.keyFile(arguments),
                    ClusterFlags.threads(arguments, 1),
                    news -> call.shell().err().println("forkbound: " + Channel.oneLine(news)));
        } finally {
            Interrupts.release();
        }
        return Exit.INTERRUPTED;
    }
}
