package dev.forkbound.cluster.internal;

import com.google.common.base.Throwables;
import com.google.common.primitives.Longs;
import dev.forkbound.cluster.internal.schedule.Job;
import dev.forkbound.cluster.internal.schedule.Remote;
import dev.forkbound.cluster.internal.schedule.Task;
import dev.forkbound.cluster.internal.schedule.TaskUpdate;
import dev.forkbound.cluster.internal.spi.PluginBundle;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.work.RoundResult;
import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.apache.ignite.Ignite;
import org.apache.ignite.cluster.ClusterGroup;
import org.apache.ignite.cluster.ClusterTopologyException;
import org.slf4j.LoggerFactory;

/** The coordinator's line to one worker. Sending to a frozen one can block, so each has a thread for calls and one for messages. */
final class WorkerConnection implements Remote {
    static final String SILENT = "it ended, or stopped answering";

    private final Ignite node;
    private final ClusterGroup worker;
    private final String host;
    private final long pid;
    private final ExecutorService caller = Threads.single("calls");
    private final ExecutorService sender = Threads.single("link");
    private volatile int threads;

    WorkerConnection(Ignite node, UUID worker, byte[] hello) {
        this.node = node;
        this.worker = node.cluster().forNodeId(worker);
        this.host = Handshake.text(hello);
        this.pid = Longs.fromByteArray(Handshake.rest(hello));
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
        byte[] request = Handshake.of(WorkerEndpoint.RELEASE, Wire.encode(bundle));
        return call(Errand.Kind.ENLIST, request).thenApply(Handshake::text);
    }

    @Override
    public CompletableFuture<?> prepare(Job job) {
        return call(Errand.Kind.PREPARE, Wire.encode(job)).thenApply(answer -> threads = (int) unlessFailed(answer));
    }

    @Override
    public CompletableFuture<RoundResult> search(Task task) {
        return call(Errand.Kind.SEARCH, Wire.encode(task)).thenApply(answer -> (RoundResult) unlessFailed(answer));
    }

    private static Object unlessFailed(byte[] bytes) {
        Object answer = Wire.decode(bytes, Object.class);
        if (answer instanceof PuzzleException failure) {
            throw failure;
        }
        return answer;
    }

    private CompletableFuture<byte[]> call(Errand.Kind kind, byte[] request) {
        Errand errand = new Errand(kind, request);
        CompletableFuture<byte[]> answer = CompletableFuture.supplyAsync(
                        () -> node.compute(worker).withNoFailover().call(errand), caller)
                .exceptionallyCompose(thrown -> CompletableFuture.failedFuture(lost(thrown)));
        return caller.isShutdown() ? CompletableFuture.failedFuture(new IOException(SILENT)) : answer;
    }

    private static IOException lost(Throwable thrown) {
        LoggerFactory.getLogger(WorkerConnection.class).debug("A call failed", thrown);
        boolean gone = thrown.getCause() instanceof ClusterTopologyException;
        return new IOException(gone ? SILENT : Throwables.getRootCause(thrown).toString(), thrown);
    }

    @Override
    public void update(TaskUpdate update) {
        sender.execute(() -> Topics.offer(node, worker, Topics.UPDATE, Wire.encode(update)));
    }

    /** Lets the worker go, so that it is ready for the next coordinator. The future is done when that has been sent. */
    CompletableFuture<?> dismiss() {
        return CompletableFuture.runAsync(() -> Topics.offer(node, worker, Topics.FAREWELL, new byte[0]), sender);
    }

    void close() {
        caller.shutdown();
        sender.shutdown();
    }
}
