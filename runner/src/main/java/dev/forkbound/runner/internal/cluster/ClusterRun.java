package dev.forkbound.runner.internal.cluster;

import dev.forkbound.api.Options;
import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.driver.Watcher;
import dev.forkbound.core.internal.remote.Cluster;
import dev.forkbound.core.internal.remote.Rules;
import dev.forkbound.core.internal.remote.Setup;
import dev.forkbound.core.internal.tree.Explorer;
import dev.forkbound.runner.internal.plugins.Plugin;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Interrupts;
import dev.forkbound.runner.internal.shell.Problem;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The one session that serves all the inputs of a {@code solve}. It opens when the first has been read. */
public final class ClusterRun implements AutoCloseable {
    private final Cluster cluster = findCluster();
    private final Setup setup;
    private final Rules rules;
    private Cluster.@Nullable Session session;

    /** Starts nothing yet. */
    public ClusterRun(Setup setup, Plugin plugin, Options options) {
        this.setup = setup;
        this.rules = new Rules(plugin.puzzle(), options, plugin.jars());
    }

    /** Returns the cluster, or says how to get it. */
    public static Cluster findCluster() {
        return ServiceLoader.load(Cluster.class, ClusterRun.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> Problem.refusal("the cluster is not part of forkbound.jar: run the same arguments"
                        + " with the launcher, ./forkbound, which adds the jars and the Java options that it needs"));
    }

    /** Returns the workers for one input. */
    public Explorer explorer(Plan plan, Document input, int tableMegabytes, Watcher watcher) {
        if (session == null) {
            session = cluster.open(setup, rules, watcher::warn);
            // There are now processes to end and files to delete, also after Ctrl-C.
            Interrupts.holdExit();
        }
        return session.explorer(plan, input.name(), input.text(), tableMegabytes, watcher::warn);
    }

    @Override
    public void close() {
        if (session != null) {
            try {
                session.close();
            } finally {
                Interrupts.release();
            }
        }
    }
}
