package dev.forkbound.cluster.internal;

import dev.forkbound.cluster.internal.spi.Cluster;
import dev.forkbound.cluster.internal.spi.ClusterSetup;
import dev.forkbound.cluster.internal.spi.PluginBundle;
import dev.forkbound.cluster.internal.spi.WorkerThreads;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The cluster, as the command line finds it. */
public final class IgniteCluster implements Cluster {
    @Override
    public void writeKey(Path file) {
        try (Scratch scratch = Scratch.create()) {
            ClusterKey.generate(scratch.folder()).write(file);
        }
    }

    @Override
    public void serve(InetSocketAddress coordinator, Path keyFile, WorkerThreads threads, Consumer<String> news) {
        ClusterKey key = ClusterKey.read(keyFile);
        Address address = Address.resolve(coordinator);
        try (Scratch scratch = Scratch.create()) {
            new WorkerNode(address, key, threads, scratch.folder(), news).serve();
        }
    }

    @Override
    public Session open(ClusterSetup setup, PluginBundle rules) {
        return new CoordinatorNode(setup, rules);
    }
}
