package dev.forkbound.runner.internal;

import dev.forkbound.runner.internal.cluster.ClusterRun;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Syntax;
import java.util.List;

final class ClusterKeyCommand extends Command {
    ClusterKeyCommand() {
        super("cluster-key", "Write a new key for a cluster into FILE.", /* takesPuzzle= */ false);
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operand("FILE", "A file that does not exist yet. Required.");
    }

    @Override
    Exit run(Invocation call) {
        List<String> files = call.arguments().operands("FILE");
        if (files.isEmpty()) {
            throw CommandError.refusal("cluster-key needs the name of the file to write, such as cluster.key");
        }
        ClusterRun.findCluster().writeKey(Document.path(files.get(0)));
        return Exit.OK;
    }
}
