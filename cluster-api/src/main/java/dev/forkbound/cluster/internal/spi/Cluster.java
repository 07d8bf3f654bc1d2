package dev.forkbound.cluster.internal.spi;

import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Explorer;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * The search across processes, found with {@link java.util.ServiceLoader} when its jars are on the class path. A key
 * file or an address that cannot be used gives a {@link ClusterRefusal}.
 */
public interface Cluster {
    /** Writes a new key into a file that does not exist yet. */
    void writeKey(Path file);

    /** Works for one coordinator after another at this address, until the thread is interrupted. */
    void serve(InetSocketAddress coordinator, Path keyFile, WorkerThreads threads, Consumer<String> news);

    /** Prepares to be a coordinator. Nothing starts or listens until the session's first explorer is made. */
    Session open(ClusterSetup setup, PluginBundle rules);

    /** Runs the depth-first rounds of one search on the workers. */
    interface RemoteExplorer extends Explorer {
        /** Returns the threads of all the workers that have taken part. */
        int threads();
    }

    /** A coordinator and its workers. It runs one search at a time. */
    interface Session extends AutoCloseable {
        /** Returns what runs the depth-first rounds of one input on the workers. Warnings are given on the thread that calls it. */
        RemoteExplorer explorer(Settings settings, String inputName, String text, Consumer<String> warnings);

        /** Ends the local workers, and lets the others go. */
        @Override
        void close();
    }
}
