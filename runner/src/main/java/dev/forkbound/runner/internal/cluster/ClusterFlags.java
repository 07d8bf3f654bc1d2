package dev.forkbound.runner.internal.cluster;

import static java.util.Objects.requireNonNullElse;

import com.google.common.net.HostAndPort;
import dev.forkbound.cluster.internal.spi.ClusterSetup;
import dev.forkbound.cluster.internal.spi.WorkerThreads;
import dev.forkbound.core.internal.spi.search.Capacity;
import dev.forkbound.runner.internal.shell.Arguments;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.shell.Syntax;
import dev.forkbound.runner.internal.solve.SearchFlags;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;

/** The flags that spread a search over processes. The launcher knows their names too. */
public final class ClusterFlags {
    /** The flag for the coordinator's address. */
    public static final String ADDRESS = "--cluster";

    /** The flag for the key file. */
    public static final String KEY = "--cluster-key";

    private static final String LOCAL_WORKERS = "--local-workers";
    private static final String WAIT = "--cluster-wait";
    private static final int MOST_LOCAL_WORKERS = 64;
    private static final int LOWEST_PORT = 1024;
    private static final int HIGHEST_PORT = 65_534;

    private ClusterFlags() {}

    /** Declares the flags of {@code solve}. */
    public static void declare(Syntax syntax) {
        syntax.value("N", "Search in N worker processes on this machine, with --threads each.", LOCAL_WORKERS);
        syntax.value("HOST:PORT", "Search on the workers that join at this address of this machine.", ADDRESS);
        syntax.value("FILE", "The cluster's key, made by 'forkbound cluster-key'. Every machine needs a copy.", KEY);
        syntax.value("TIME", "Give up after this long without any worker (default: 60s).", WAIT);
    }

    /** Whether any of them was typed. */
    public static boolean areGiven(Arguments arguments) {
        return arguments.has(LOCAL_WORKERS) || arguments.has(ADDRESS) || arguments.has(KEY) || arguments.has(WAIT);
    }

    /** Reads the flags of {@code solve}. */
    public static ClusterSetup read(Arguments arguments) {
        int workers = (int) arguments.number(LOCAL_WORKERS, 0, 1, MOST_LOCAL_WORKERS);
        boolean listens = arguments.has(ADDRESS) || arguments.has(KEY) || workers == 0;
        InetSocketAddress address = listens ? address(arguments) : null;
        if (workers == 0 && arguments.has("--threads")) {
            throw CommandError.refusal("with " + ADDRESS + " the workers do the searching: give --threads to 'forkbound"
                    + " worker', or add " + LOCAL_WORKERS + " 1 to search on this machine too");
        }

        return new ClusterSetup(
                address,
                listens ? keyFile(arguments) : null,
                workers,
                threads(arguments, Math.max(1, workers)),
                requireNonNullElse(arguments.duration(WAIT), Duration.ofSeconds(60)));
    }

    /** Returns the threads of each of so many workers that share this machine. */
    public static WorkerThreads threads(Arguments arguments, int workers) {
        return new WorkerThreads(SearchFlags.namedThreads(arguments), Math.max(1, Capacity.processors() / workers));
    }

    /** Returns the coordinator's address, with its host not yet looked up. */
    public static InetSocketAddress address(Arguments arguments) {
        String text = arguments.required(ADDRESS);
        CommandError mistyped = Arguments.mistyped(
                ADDRESS,
                "HOST:PORT with a port from " + LOWEST_PORT + " to " + HIGHEST_PORT + ", such as 127.0.0.1:47500",
                text);
        HostAndPort typed;
        try {
            typed = HostAndPort.fromString(text.strip());
        } catch (IllegalArgumentException e) {
            throw mistyped;
        }
        int port = typed.getPortOrDefault(0);
        if (!typed.getHost().matches("[\\w.:%-]+") || port < LOWEST_PORT || port > HIGHEST_PORT) {
            throw mistyped;
        }
        return InetSocketAddress.createUnresolved(typed.getHost(), port);
    }

    /** Returns the key's file. */
    public static Path keyFile(Arguments arguments) {
        return Document.path(arguments.required(KEY));
    }
}
