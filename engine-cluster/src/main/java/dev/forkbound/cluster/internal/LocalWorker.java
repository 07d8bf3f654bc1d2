package dev.forkbound.cluster.internal;

import com.google.common.io.ByteStreams;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.cluster.internal.spi.WorkerThreads;
import dev.forkbound.core.internal.spi.work.Fields;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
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
    record Orders(Address address, ClusterKey key, WorkerThreads threads, Path folder) {
        void write(DataOutput out) throws IOException {
            Fields.writeText(out, address.host().getHostAddress());
            out.writeInt(address.port());
            out.writeInt(address.taskPort());
            Fields.writeBytes(out, key.bytes());
            out.writeInt(threads.named());
            out.writeInt(threads.processors());
            Fields.writeText(out, folder.toString());
        }

        static Orders read(DataInput in) throws IOException {
            Address address = new Address(InetAddress.getByName(Fields.readText(in)), in.readInt(), in.readInt());
            return new Orders(
                    address,
                    new ClusterKey(Fields.readBytes(in)),
                    new WorkerThreads(in.readInt(), in.readInt()),
                    Path.of(Fields.readText(in)));
        }
    }

    /** Works until standard input ends. */
    public static void main(String[] args) throws IOException {
        System.setOut(System.err);
        System.setProperty("slf4j.internal.verbosity", "WARN");
        System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
        Orders orders = Orders.read(new DataInputStream(System.in));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Uninterruptibles.sleepUninterruptibly(LINGER)));
        Threads.single("parent").execute(() -> exitWithCoordinator(new Scratch(orders.folder())));
        Path own = Files.createTempDirectory(orders.folder(), "worker-");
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
