package dev.forkbound.cluster.internal;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.nio.file.Path;
import java.security.Security;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import org.apache.ignite.Ignite;
import org.apache.ignite.configuration.IgniteConfiguration;
import org.apache.ignite.events.DiscoveryEvent;
import org.apache.ignite.events.Event;
import org.apache.ignite.events.EventType;
import org.apache.ignite.failure.AbstractFailureHandler;
import org.apache.ignite.failure.FailureContext;
import org.apache.ignite.failure.StopNodeFailureHandler;
import org.apache.ignite.internal.IgniteNodeAttributes;
import org.apache.ignite.lang.IgnitePredicate;
import org.apache.ignite.lang.IgniteProductVersion;
import org.apache.ignite.logger.NullLogger;
import org.apache.ignite.logger.slf4j.Slf4jLogger;
import org.apache.ignite.plugin.segmentation.SegmentationPolicy;
import org.apache.ignite.spi.communication.tcp.TcpCommunicationSpi;
import org.apache.ignite.spi.discovery.tcp.TcpDiscoverySpi;
import org.apache.ignite.spi.discovery.tcp.ipfinder.vm.TcpDiscoveryVmIpFinder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Ignite's settings. Its defaults listen everywhere, multicast and look for updates; all of that is turned off here. */
final class IgniteSettings {
    /** A worker that has been silent for this long is dropped. It joins again if it comes back. */
    private static final long SILENCE_MILLIS = 5_000;

    private static final long HEARTBEAT_MILLIS = 1_000;
    private static final int RETRY_MILLIS = 250;
    private static final int NO_PORT = -1;
    private static final int POOL_THREADS = 4;

    private IgniteSettings() {}

    /** Each worker that leaves or falls silent is given to {@code onDeparture}. */
    static IgniteConfiguration coordinator(Address address, SSLContext tls, Path folder, Consumer<UUID> onDeparture) {
        return common(address, address.host(), tls, folder, address.taskPort())
                .setLocalEventListeners(listener(onDeparture, EventType.EVT_NODE_LEFT, EventType.EVT_NODE_FAILED))
                .setFailureHandler(new StopNodeFailureHandler());
    }

    /** A worker tries to join for ever. Once it is cut off it is of no more use, and {@code onFailure} is run. */
    static IgniteConfiguration worker(Address address, SSLContext tls, Path folder, Runnable onFailure)
            throws SocketException {
        return common(address, address.nearSide(), tls, folder, NO_PORT)
                .setClientMode(true)
                .setLocalEventListeners(listener(self -> onFailure.run(), EventType.EVT_NODE_SEGMENTED))
                .setFailureHandler(new AbstractFailureHandler() {
                    @Override
                    protected boolean handle(Ignite ignite, FailureContext failure) {
                        onFailure.run();
                        return false;
                    }
                });
    }

    private static Map<IgnitePredicate<? extends Event>, int[]> listener(Consumer<UUID> nodes, int... events) {
        IgnitePredicate<DiscoveryEvent> listener = event -> {
            nodes.accept(event.eventNode().id());
            return true;
        };
        return Map.of(listener, events);
    }

    private static IgniteConfiguration common(
            Address address, InetAddress own, SSLContext tls, Path folder, int taskPort) {
        String host = own.getHostAddress();
        setProperties(host);
        TcpDiscoveryVmIpFinder finder = new TcpDiscoveryVmIpFinder();
        finder.registerAddresses(List.of(new InetSocketAddress(address.host(), address.port())));
        TcpDiscoverySpi discovery = new Discovery()
                .setLocalAddress(host)
                .setLocalPort(address.port())
                .setLocalPortRange(0)
                .setReconnectDelay(RETRY_MILLIS)
                .setIpFinder(finder);
        discovery.setClientReconnectDisabled(true);
        TcpCommunicationSpi communication = new TcpCommunicationSpi()
                .setLocalAddress(host)
                .setLocalPort(taskPort)
                .setLocalPortRange(0)
                .setSelectorsCount(2)
                .setForceClientToServerConnections(taskPort == NO_PORT);
        Logger log = LoggerFactory.getLogger("org.apache.ignite");
        return new IgniteConfiguration()
                .setIgniteInstanceName("forkbound-" + UUID.randomUUID())
                .setLocalHost(host)
                .setDiscoverySpi(discovery)
                .setCommunicationSpi(communication)
                .setSslContextFactory(() -> tls)
                .setConnectorConfiguration(null)
                .setClientConnectorConfiguration(null)
                .setPeerClassLoadingEnabled(false)
                // By default every node tells all the others its environment variables.
                .setIncludeProperties()
                .setWorkDirectory(folder.toString())
                .setGridLogger(log.isInfoEnabled() ? new Slf4jLogger(log) : new NullLogger())
                .setMetricsLogFrequency(0)
                .setMetricsUpdateFrequency(HEARTBEAT_MILLIS)
                .setClientFailureDetectionTimeout(SILENCE_MILLIS)
                .setSegmentationPolicy(SegmentationPolicy.NOOP)
                .setPublicThreadPoolSize(POOL_THREADS)
                .setStripedPoolSize(1)
                .setDataStreamerThreadPoolSize(1)
                .setIncludeEventTypes(EventType.EVT_NODE_LEFT, EventType.EVT_NODE_FAILED, EventType.EVT_NODE_SEGMENTED);
    }

    /** These have no setter. */
    private static void setProperties(String host) {
        // Without it Ignite pings each of the machine's addresses, and looks up their names.
        System.setProperty("IGNITE_LOCAL_HOST", host);
        // Ignite installs a serial filter of its own, and will not start if the user's is in its way.
        if (System.getProperty("jdk.serialFilter") != null || Security.getProperty("jdk.serialFilter") != null) {
            System.setProperty("IGNITE_ENABLE_OBJECT_INPUT_FILTER_AUTOCONFIGURATION", "false");
        }
        System.setProperty("IGNITE_UPDATE_NOTIFIER", "false");
        System.setProperty("IGNITE_MBEANS_DISABLED", "true");
        System.setProperty("IGNITE_NO_SHUTDOWN_HOOK", "true");
        System.setProperty("IGNITE_QUIET", "false");
        System.setProperty("IGNITE_NO_ASCII", "true");
        System.setProperty("IGNITE_PERFORMANCE_SUGGESTIONS_DISABLED", "true");
        System.setProperty("IGNITE_JVM_PAUSE_DETECTOR_DISABLED", "true");
        System.setProperty("IGNITE_DUMP_THREADS_ON_FAILURE", "false");
    }

    /** Ignite would tell every node this JVM's arguments, among which a password may be. */
    static Map<String, Object> withoutJvmArguments(Map<String, Object> attributes) {
        Map<String, Object> told = new HashMap<>(attributes);
        told.put(IgniteNodeAttributes.ATTR_JVM_ARGS, "");
        return told;
    }

    private static final class Discovery extends TcpDiscoverySpi {
        @Override
        public void setNodeAttributes(Map<String, Object> attributes, IgniteProductVersion version) {
            super.setNodeAttributes(withoutJvmArguments(attributes), version);
        }
    }
}
