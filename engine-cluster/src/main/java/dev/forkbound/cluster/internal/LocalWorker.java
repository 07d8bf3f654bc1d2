package dev.forkbound.cluster.internal;

import com.google.common.io.ByteStreams;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.cluster.internal.spi.WorkerThreads;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/**
 * The entry point of a process that {@code --local-workers} starts. Its orders come through standard input, so that the
 * key is in no file and on no command line. That pipe closes when the coordinator ends, however it does.
 */
public final class LocalWorker {
    /** Ctrl-C reaches the workers too. They work on for this long, so that the coordinator can collect what they have. */
    private static final Duration LINGER = Duration.ofSeconds(1);

    private LocalWorker() {}

    /** What a local worker is told. The folder is the coordinator's. */
    record Orders(Address address, ClusterKey key, WorkerThreads threads, String folder) implements Serializable {}

    /** Works until standard input ends. */
    public static void main(String[] args) throws IOException {
        System.setOut(System.err);
        System.setProperty("slf4j.internal.verbosity", "WARN");
        System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
        Orders orders = Wire.read(System.in, Orders.class);
        Path folder = Path.of(orders.folder());
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Uninterruptibles.sleepUninterruptibly(LINGER)));
        Threads.single("parent").execute(() -> exitWithCoordinator(new Scratch(folder)));
        Path own = Files.createTempDirectory(folder, "worker-");
        new WorkerNode(orders.address(), orders.key(), orders.threads(), own, news -> {}).serve();
    }

    /** Waits for the coordinator to die, and deletes its folder. One that ends in good order has ended its workers first. */
    private static void exitWithCoordinator(Scratch coordinators) {
        try {
            ByteStreams.exhaust(System.in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            coordinators.close();
            Runtime.getRuntime().halt(1);
        }
    }
}
