package dev.forkbound.cluster.internal.spi;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Where a coordinator gets its workers.
 *
 * @param address where it listens for them, or null if it has only local ones
 * @param keyFile the cluster's key, or null for a throwaway one
 * @param localWorkers how many processes it starts itself
 * @param localThreads the threads of each of those
 * @param longestWait how long it stays without any worker before it gives up
 */
public record ClusterSetup(
        @Nullable InetSocketAddress address,
        @Nullable Path keyFile,
        int localWorkers,
        WorkerThreads localThreads,
        Duration longestWait) {}
