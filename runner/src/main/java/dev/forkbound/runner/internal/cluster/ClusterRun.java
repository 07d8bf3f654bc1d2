package dev.forkbound.runner.internal.cluster;

import dev.forkbound.api.Options;
import dev.forkbound.cluster.internal.spi.Cluster;
import dev.forkbound.cluster.internal.spi.Cluster.RemoteExplorer;
import dev.forkbound.cluster.internal.spi.ClusterSetup;
import dev.forkbound.cluster.internal.spi.PluginBundle;
import dev.forkbound.cluster.internal.spi.PluginLoader;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.runner.internal.plugins.Plugin;
import dev.forkbound.runner.internal.shell.Case;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Interrupts;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one session that serves all the inputs of a {@code solve}. It opens when the first has been read. */
public final class ClusterRun implements AutoCloseable {
    private final Cluster cluster = findCluster();
    private final ClusterSetup setup;
    private final PluginBundle rules;
    private Cluster.@Nullable Session session;
    private @Nullable RemoteExplorer latest;

    /** Starts nothing yet. */
    public ClusterRun(ClusterSetup setup, Plugin plugin, Options options) {
        this.setup = setup;
        this.rules =
                PluginBundle.of(plugin.puzzle(), options, plugin.classPath().jars());
    }

    /** Returns the cluster, or says how to get it. */
    public static Cluster findCluster() {
        return ServiceLoader.load(Cluster.class, ClusterRun.class.getClassLoader())
                .findFirst()
                .orElseThrow(
                        () -> CommandError.refusal(
                                "the cluster is not part of forkbound.jar: run the same arguments"
                                        + " with the launcher, ./forkbound, which adds the jars and the Java options that it needs"));
    }

    /** Returns the settings of a search of one input that runs on the workers. */
    public Settings attachTo(Settings search, Case input, Consumer<String> warnings) {
        if (session == null) {
            session = cluster.open(setup, rules);
            // There are now files to delete and soon processes to end, also after Ctrl-C.
            Interrupts.holdExit();
        }
        Cluster.Session open = session;
        latest = null;
        return search.with(next -> next.explorer = settings -> {
            // Ignite must find its own libraries, not the plug-in's.
            RemoteExplorer explorer = PluginLoader.withContext(
                    ClusterRun.class.getClassLoader(),
                    () -> open.explorer(settings, input.origin().name(), input.text(), warnings));
            latest = explorer;
            return explorer;
        });
    }

    /** Returns the workers of the last search, if it had work for them. */
    public @Nullable RemoteExplorer workers() {
        return latest;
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
