package dev.forkbound.cluster.internal;

import com.google.common.base.Throwables;
import dev.forkbound.cluster.internal.schedule.Job;
import dev.forkbound.cluster.internal.schedule.Remote;
import dev.forkbound.cluster.internal.schedule.Task;
import dev.forkbound.cluster.internal.schedule.TaskUpdate;
import dev.forkbound.cluster.internal.spi.PluginBundle;
import dev.forkbound.core.internal.spi.work.Fields;
import dev.forkbound.core.internal.spi.work.RoundResult;
import java.io.IOException;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.apache.ignite.Ignite;
import org.apache.ignite.cluster.ClusterGroup;
import org.apache.ignite.cluster.ClusterTopologyException;
import org.apache.ignite.lang.IgniteFuture;
import org.slf4j.LoggerFactory;

/** The coordinator's line to one worker. Sending to a frozen one can block, so each has a thread to do it. */
final class WorkerConnection implements Remote {
    static final String SILENT = "it ended, or stopped answering";

    private final Ignite node;
    private final ClusterGroup worker;
    private final String host;
    private final long pid;
    private final ExecutorService sender = Threads.single("link");
    private volatile int threads;

    WorkerConnection(Ignite node, UUID worker, String host, long pid) {
        this.node = node;
        this.worker = node.cluster().forNodeId(worker);
        this.host = host;
        this.pid = pid;
    }

    @Override
    public String name() {
        return "the worker on " + host + " (process " + pid + ")";
    }

    /** Whether it leads to this process of the coordinator's machine. */
    boolean is(Address coordinator, Process process) {
        return pid == process.pid() && host.equals(coordinator.host().getHostAddress());
    }

    @Override
    public int threads() {
        return threads;
    }

    /** Ships the puzzle. The answer is why the worker cannot take part, or empty if it can. */
    CompletableFuture<String> enlist(PluginBundle bundle) {
        Wire.Writer request = out -> {
            Fields.writeText(out, WorkerEndpoint.RELEASE);
            Wire.writeBundle(out, bundle);
        };
        return call(Errand.Kind.ENLIST, request, Fields::readText);
    }

    @Override
    public CompletableFuture<?> prepare(Job job) {
        return call(Errand.Kind.PREPARE, out -> Wire.writeJob(out, job), unlessFailed(in -> threads = in.readInt()));
    }

    @Override
    public CompletableFuture<RoundResult> search(Task task) {
        return call(Errand.Kind.SEARCH, out -> Wire.writeTask(out, task), unlessFailed(Wire::readResult));
    }

    private static <T> Wire.Reader<T> unlessFailed(Wire.Reader<T> reader) {
        return in -> {
            if (!in.readBoolean()) {
                throw Wire.readFailure(in);
            }
            return reader.read(in);
        };
    }

    private <T> CompletableFuture<T> call(Errand.Kind kind, Wire.Writer request, Wire.Reader<T> reader) {
        CompletableFuture<byte[]> answer = new CompletableFuture<>();
        sender.execute(() -> {
            try {
                Errand errand = new Errand(kind, Wire.encode(request));
                node.compute(worker)
                        .withNoFailover()
                        .callAsync(errand)
                        .listenAsync(done -> complete(answer, done), Runnable::run);
            } catch (RuntimeException | Error e) {
                fail(answer, e);
            }
        });
        if (sender.isShutdown()) {
            answer.completeExceptionally(new IOException(SILENT));
        }
        return answer.thenApply(bytes -> Wire.decode(bytes, reader));
    }

    private static void complete(CompletableFuture<byte[]> answer, IgniteFuture<byte[]> done) {
        try {
            answer.complete(done.get());
        } catch (RuntimeException e) {
            fail(answer, e);
        }
    }

    private static void fail(CompletableFuture<byte[]> answer, Throwable thrown) {
        LoggerFactory.getLogger(WorkerConnection.class).debug("A call failed", thrown);
        String why = thrown instanceof ClusterTopologyException
                ? SILENT
                : Throwables.getRootCause(thrown).toString();
        answer.completeExceptionally(new IOException(why, thrown));
    }

    @Override
    public void update(TaskUpdate update) {
        sender.execute(() -> Topics.offer(node, worker, Topics.UPDATE, out -> Wire.writeUpdate(out, update)));
    }

    /** Lets the worker go, so that it is ready for the next coordinator. */
    void dismiss() {
        sender.execute(() -> Topics.offer(node, worker, Topics.FAREWELL, out -> {}));
        close();
    }

    /** Waits, once it is closed, for what is still to be sent. */
    void awaitSent(long nanos) {
        Threads.finish(sender, Duration.ofNanos(nanos));
    }

    void close() {
        sender.shutdown();
    }
}
