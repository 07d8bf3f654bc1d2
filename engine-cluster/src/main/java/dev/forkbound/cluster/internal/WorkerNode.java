package dev.forkbound.cluster.internal;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.forkbound.cluster.internal.spi.WorkerThreads;
import java.net.SocketException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import org.apache.ignite.Ignite;
import org.apache.ignite.IgniteException;
import org.apache.ignite.Ignition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A worker process. It starts a fresh Ignite node for each coordinator, and whenever it has been cut off. */
final class WorkerNode {
    private static final Logger LOG = LoggerFactory.getLogger(WorkerNode.class);
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(2);
    private static final Duration GREETING_INTERVAL = Duration.ofMillis(250);
    private static final Duration LONGEST_GOODBYE = Duration.ofSeconds(2);

    private final Address coordinator;
    private final SSLContext tls;
    private final WorkerThreads threads;
    private final Path folder;
    private final PluginCache cache;
    private final Consumer<String> news;
    private String lastComplaint = "";
    private volatile @Nullable Ignite current;
    private volatile boolean leaving;

    WorkerNode(Address coordinator, ClusterKey key, WorkerThreads threads, Path folder, Consumer<String> news) {
        this.coordinator = coordinator;
        this.tls = key.tls();
        this.threads = threads;
        this.folder = folder;
        this.cache = new PluginCache(folder);
        this.news = news;
    }

    /** Serves until this thread is interrupted. Ignite runs on another, because it is slow to heed an interrupt. */
    void serve() {
        Runnable sessions = () -> {
            while (!leaving) {
                attend();
            }
        };
        Threads.await("sessions", sessions, "the worker failed");
        leave();
    }

    /** Spares the coordinator the wait for a silent worker. */
    private void leave() {
        leaving = true;
        Ignite node = current;
        if (node != null) {
            Threads.awaitAtMost(CompletableFuture.runAsync(node::close, Threads.single("goodbye")), LONGEST_GOODBYE);
        }
    }

    private void attend() {
        if (lastComplaint.isEmpty()) {
            news.accept("waiting for a search at " + coordinator);
        }
        CountDownLatch over = new CountDownLatch(1);
        try (Ignite node = Ignition.start(IgniteSettings.worker(coordinator, tls, folder, over::countDown))) {
            Topics.listen(node, Topics.FAREWELL, (sender, nothing) -> over.countDown());
            try (WorkerEndpoint endpoint = new WorkerEndpoint(node, cache, threads, news)) {
                current = node;
                do {
                    endpoint.greet();
                    lastComplaint = "";
                } while (!Uninterruptibles.awaitUninterruptibly(over, GREETING_INTERVAL));
            }
        } catch (IgniteException | IllegalStateException | SocketException e) {
            complain(e);
            Uninterruptibles.sleepUninterruptibly(PAUSE_AFTER_FAILURE);
        } finally {
            current = null;
        }
    }

    /** A stranger at the address must not end the worker, or fill its log. */
    private void complain(Exception e) {
        LOG.debug("Cannot join", e);
        boolean refused = Throwables.getCausalChain(e).stream().anyMatch(SSLException.class::isInstance);
        String reason = refused
                ? "no secure connection; do both sides have the same key?"
                : String.valueOf(Throwables.getRootCause(e).getMessage());
        if (!reason.equals(lastComplaint) && !leaving) {
            news.accept("cannot join " + coordinator + ", and will keep trying: " + reason);
        }
        lastComplaint = reason;
    }
}
