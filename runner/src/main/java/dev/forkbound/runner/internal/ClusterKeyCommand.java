package dev.forkbound.runner.internal;

import dev.forkbound.runner.internal.cluster.ClusterRun;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Syntax;

final class ClusterKeyCommand extends Command {
    ClusterKeyCommand() {
        super("cluster-key", "Write a new key for a cluster into FILE.", /* takesPuzzle= */ false);
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operand("FILE", "A file that does not exist yet, such as cluster.key. Required.");
    }

    @Override
    Exit run(Invocation call) {
        ClusterRun.findCluster().writeKey(Document.path(call.arguments().required("FILE")));
        return Exit.OK;
    }
}
