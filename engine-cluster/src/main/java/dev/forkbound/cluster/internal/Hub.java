package dev.forkbound.cluster.internal;

import com.google.common.base.Throwables;
import dev.forkbound.cluster.internal.schedule.Coordinator;
import dev.forkbound.cluster.internal.schedule.Job;
import dev.forkbound.cluster.internal.schedule.Roster;
import dev.forkbound.cluster.internal.schedule.Timing;
import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.remote.Cluster;
import dev.forkbound.core.internal.remote.Setup;
import dev.forkbound.core.internal.tree.Explorer;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import org.apache.ignite.Ignite;
import org.apache.ignite.Ignition;
import org.apache.ignite.events.DiscoveryEvent;
import org.apache.ignite.events.EventType;
import org.apache.ignite.lang.IgnitePredicate;

/** The coordinator's end of a session: its Ignite node, through which workers get onto the {@link Roster} and off it. */
final class Hub implements Cluster.Session {
    /** The process is about to exit, and a frozen worker must not hold that up. */
    private static final Duration LONGEST_GOODBYE = Duration.ofMillis(100);

    private final Kit kit;
    private final ClusterKey key;
    private final Address address;
    private final Scratch scratch;
    private final Roster roster;
    private final boolean localOnly;
    private final LocalWorkers locals = new LocalWorkers();
    private final Map<UUID, Link> links = new ConcurrentHashMap<>();

    private Hub(Setup setup, Kit kit, Scratch scratch) {
        Path keyFile = setup.keyFile();
        InetSocketAddress typed = setup.address();
        this.kit = kit;
        this.scratch = scratch;
        this.key = keyFile == null ? ClusterKey.generate(scratch.folder()) : ClusterKey.read(keyFile);
        this.localOnly = typed == null;
        this.address =
                typed == null ? Address.onLoopback() : Address.resolve(typed).requireFree();
        String remedy = localOnly
                ? "the local workers have ended, or do not answer"
                : "no worker is at hand: on each machine, run 'forkbound worker --cluster " + address
                        + " --cluster-key FILE'" + " with a copy of this key, and let it reach ports " + address.port()
                        + " and " + address.taskPort();
        this.roster = new Roster(Timing.of(setup.longestWait()), remedy);
    }

    static Hub open(Setup setup, Kit kit, Consumer<String> warnings) {
        Scratch scratch = Scratch.create();
        Hub hub = null;
        try {
            hub = new Hub(setup, kit, scratch);
            hub.start(setup, warnings);
            return hub;
        } catch (RuntimeException | Error e) {
            if (hub != null) {
                hub.locals.close();
            }
            scratch.close();
            throw e;
        }
    }

    private void start(Setup setup, Consumer<String> warnings) {
        locals.start(
                setup.localWorkers(),
                new LocalWorker.Orders(address, key, setup.localThreads(), scratch.folder()),
                this::ended);
        ExecutorService starter = Threads.single("start");
        try {
            starter.submit(this::listen).get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            throw new IllegalStateException("cannot start the cluster: " + Throwables.getRootCause(e), e.getCause());
        } finally {
            starter.shutdown();
        }
        roster.awaitMembers(() -> Math.max(localOnly ? 0 : 1, locals.alive()), warnings);
    }

    /** Runs on a thread of its own, because Ignite is slow to heed an interrupt. */
    private void listen() {
        IgnitePredicate<DiscoveryEvent> departures = event -> {
            drop(event.eventNode().id());
            return true;
        };
        int[] events = {EventType.EVT_NODE_LEFT, EventType.EVT_NODE_FAILED};
        Ignite node = Ignition.start(Nodes.coordinator(address, key.tls(), scratch.folder())
                .setLocalEventListeners(Map.of(departures, events)));
        Topics.listen(node, Topics.FIND, (worker, find) -> roster.report(Wire.decode(find, Wire::readFind)));
        Topics.listen(
                node,
                Topics.HELLO,
                (worker, hello) -> admit(
                        worker,
                        Wire.decode(
                                hello, in -> new Link(node, worker, Wire.readText(in), in.readLong(), in.readInt()))));
    }

    /** A worker says hello until it is answered. If it leaves meanwhile, its next call fails and removes it. */
    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled.
    private void admit(UUID worker, Link link) {
        if (links.putIfAbsent(worker, link) == null) {
            link.enlist(kit).whenComplete((refusal, failure) -> {
                if (failure == null && refusal.isEmpty()) {
                    roster.join(link);
                } else if (failure == null) {
                    roster.warn("refused " + link.name() + ": " + refusal);
                    locals.end(process -> link.is(address, process));
                } else {
                    roster.warn(link.name() + " could not join: " + Roster.reason(failure));
                }
            });
        }
    }

    /** Ignite would take seconds to notice. */
    private void ended(Process process) {
        links.forEach((worker, link) -> {
            if (link.is(address, process)) {
                drop(worker);
            }
        });
        if (localOnly && locals.alive() == 0) {
            roster.closeDoors();
        }
    }

    private void drop(UUID worker) {
        Link link = links.remove(worker);
        if (link != null) {
            roster.leave(link, Link.SILENT);
            link.close();
        }
    }

    @Override
    public Explorer explorer(Plan plan, String inputName, String text, int tableMegabytes, Consumer<String> warnings) {
        return new Coordinator(
                roster, new Job(inputName, text, plan.pruning(), tableMegabytes), plan.timeLimit(), warnings);
    }

    /** The node is left to end with the process: an orderly stop takes long, and there is nothing to save. */
    @Override
    public void close() {
        long deadline = System.nanoTime() + LONGEST_GOODBYE.toNanos();
        List<Link> leaving = localOnly ? List.of() : List.copyOf(links.values());
        leaving.forEach(Link::dismiss);
        leaving.forEach(link -> link.awaitSent(deadline - System.nanoTime()));
        locals.close();
        scratch.close();
    }
}
