package dev.forkbound.core.internal.remote;

import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.tree.Explorer;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * The search across processes, found with {@link java.util.ServiceLoader} when its jars are on the class path. A key
 * file or an address that cannot be used gives an {@link UncheckedIOException} with a message for the user.
 */
public interface Cluster {
    /** Writes a new key into a file that does not exist yet. */
    void writeKey(Path file);

    /** Works for one coordinator after another at this address, until the thread is interrupted. */
    void serve(InetSocketAddress coordinator, Path keyFile, int threads, Consumer<String> news);

    /** Becomes a coordinator, and waits for workers. An interrupt ends the wait, and stays set. */
    Session open(Setup setup, Rules rules, Consumer<String> warnings);

    /** A coordinator and its workers. It runs one search at a time. */
    interface Session extends AutoCloseable {
        /** Returns the workers for one input. Warnings are given on the thread that explores. */
        Explorer explorer(Plan plan, String inputName, String text, int tableMegabytes, Consumer<String> warnings);

        /** Ends the local workers, and lets the others go. */
        @Override
        void close();
    }
}
