package dev.forkbound.cluster.internal;

import dev.forkbound.cluster.internal.schedule.Coordinator;
import dev.forkbound.cluster.internal.schedule.Job;
import dev.forkbound.cluster.internal.schedule.Membership;
import dev.forkbound.cluster.internal.schedule.SolutionReport;
import dev.forkbound.cluster.internal.schedule.Timeouts;
import dev.forkbound.cluster.internal.spi.Cluster;
import dev.forkbound.cluster.internal.spi.Cluster.RemoteExplorer;
import dev.forkbound.cluster.internal.spi.ClusterSetup;
import dev.forkbound.cluster.internal.spi.PluginBundle;
import dev.forkbound.core.internal.spi.search.Settings;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.ignite.Ignite;
import org.apache.ignite.Ignition;
import org.jspecify.annotations.Nullable;

/** The coordinator's end of a session: its Ignite node, through which workers join the {@link Membership} and leave it. */
final class CoordinatorNode implements Cluster.Session {
    /** The process is about to exit, and a frozen worker must not hold that up. */
    private static final Duration LONGEST_GOODBYE = Duration.ofMillis(100);

    private final ClusterSetup setup;
    private final PluginBundle bundle;
    private final @Nullable ClusterKey givenKey;
    private final Address address;
    private final Scratch scratch;
    private final Membership membership;
    private final boolean localOnly;
    private final LocalWorkers locals = new LocalWorkers();
    private final Map<UUID, WorkerConnection> connections = new ConcurrentHashMap<>();
    private boolean started;

    /** Refuses a key or an address that cannot be used, but starts nothing. */
    CoordinatorNode(ClusterSetup setup, PluginBundle bundle) {
        Path keyFile = setup.keyFile();
        InetSocketAddress typed = setup.address();
        this.setup = setup;
        this.bundle = bundle;

        this.givenKey = keyFile == null ? null : ClusterKey.read(keyFile);
        this.localOnly = typed == null;
        this.address =
                typed == null ? Address.onLoopback() : Address.resolve(typed).requireFree();
        String remedy = localOnly
                ? "the local workers have ended, or do not answer"
                : "no worker is at hand: on each machine, run 'forkbound worker --cluster " + address
                        + " --cluster-key FILE' with a copy of this key, and let it reach ports " + address.port()
                        + " and " + address.taskPort();
        this.membership = new Membership(Timeouts.of(setup.longestWait()), remedy);
        // Last, so that a refusal leaves no folder behind.
        this.scratch = Scratch.create();
    }

    private void start(Consumer<String> warnings) {
        InetSocketAddress typed = setup.address();
        if (typed != null && address.isLoopbackUnasked(typed.getHostString())) {
            warnings.accept(
                    "here '" + typed.getHostString() + "' means "
                            + address.host().getHostAddress()
                            + ", which no other machine can reach; for those, give --cluster this machine's address on the network");
        }
        ClusterKey key = givenKey == null ? ClusterKey.generate(scratch.folder()) : givenKey;
        locals.start(
                setup.localWorkers(),
                new LocalWorker.Orders(
                        address, key, setup.localThreads(), scratch.folder().toString()),
                this::ended);
        Threads.await("start", () -> listen(key), "cannot start the cluster");
        // This waits for nobody, but the time without a worker is counted from here.
        membership.awaitMembers(() -> 0, warnings);
    }

    private void listen(ClusterKey key) {
        Ignite node = Ignition.start(IgniteSettings.coordinator(address, key.tls(), scratch.folder(), this::drop));
        Topics.listen(node, Topics.FIND, (worker, find) -> membership.report(Wire.decode(find, SolutionReport.class)));
        Topics.listen(node, Topics.HELLO, (worker, hello) -> admit(worker, new WorkerConnection(node, worker, hello)));
    }

    /** A worker says hello until it is answered. If it leaves meanwhile, its next call fails and removes it. */
    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled.
    private void admit(UUID worker, WorkerConnection connection) {
        if (connections.putIfAbsent(worker, connection) == null) {
            connection.enlist(bundle).whenComplete((refusal, failure) -> {
                if (failure == null && refusal.isEmpty()) {
                    membership.join(connection);
                } else if (failure == null) {
                    membership.warn("refused " + connection.name() + ": " + refusal);
                    locals.end(process -> connection.is(address, process));
                } else {
                    membership.warn(connection.name() + " could not join: " + Membership.reason(failure));
                }
            });
        }
    }

    /** Ignite would take seconds to notice. */
    private void ended(Process process) {
        connections.forEach((worker, connection) -> {
            if (connection.is(address, process)) {
                drop(worker);
            }
        });
        if (localOnly && locals.alive() == 0) {
            membership.stopAdmitting();
        }
    }

    private void drop(UUID worker) {
        WorkerConnection connection = connections.remove(worker);
        if (connection != null) {
            membership.leave(connection, WorkerConnection.SILENT);
            connection.close();
        }
    }

    @Override
    public RemoteExplorer explorer(Settings settings, String inputName, String text, Consumer<String> warnings) {
        Job job = new Job(inputName, text, settings.prunes(), settings.tableMegabytes());
        Runnable awaitWorkers = started
                ? () -> {}
                : () -> membership.awaitMembers(() -> Math.max(localOnly ? 0 : 1, locals.alive()), warnings);
        Coordinator coordinator = new Coordinator(membership, job, settings.timeLimit(), awaitWorkers, warnings);
        if (!started) {
            started = true;
            start(warnings);
        }
        return coordinator;
    }

    /** The node is left to end with the process: an orderly stop takes long, and there is nothing to save. */
    @Override
    public void close() {
        if (!localOnly) {
            CompletableFuture<?>[] farewells =
                    connections.values().stream().map(WorkerConnection::dismiss).toArray(CompletableFuture<?>[]::new);
            Threads.awaitAtMost(CompletableFuture.allOf(farewells), LONGEST_GOODBYE);
        }
        locals.close();
        scratch.close();
    }
}
