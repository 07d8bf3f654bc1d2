package dev.forkbound.cluster.internal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Puzzle;
import dev.forkbound.cluster.internal.schedule.Job;
import dev.forkbound.cluster.internal.schedule.SolutionReport;
import dev.forkbound.cluster.internal.schedule.TaskRunner;
import dev.forkbound.cluster.internal.spi.PluginBundle;
import dev.forkbound.cluster.internal.spi.PluginLoader;
import dev.forkbound.cluster.internal.spi.WorkerThreads;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.Engine;
import dev.forkbound.core.internal.spi.work.Fields;
import java.io.DataInput;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.ignite.Ignite;
import org.jspecify.annotations.Nullable;

/** Where a worker answers one coordinator. Nothing in it outlives the session, so no message can reach a later one. */
final class WorkerEndpoint implements AutoCloseable {
    /** Forkbound's version, from the manifest of forkbound.jar. */
    static final String RELEASE =
            requireNonNullElse(Engine.class.getPackage().getImplementationVersion(), "(not packaged)");

    private final Ignite node;
    private final PluginCache cache;
    private final Consumer<String> news;

    private final TaskRunner runner;
    private final ExecutorService sender = Threads.single("finds");
    private final AtomicReference<@Nullable SolutionReport> unsent = new AtomicReference<>();
    private volatile @Nullable Function<Job, Instance<?>> reader;
    private volatile @Nullable ClassLoader puzzleLoader;
    private volatile boolean answered;

    /** Starts to take calls. */
    static WorkerEndpoint open(Ignite node, PluginCache cache, WorkerThreads threads, Consumer<String> news) {
        WorkerEndpoint endpoint = new WorkerEndpoint(node, cache, threads, news);
        node.cluster().<String, WorkerEndpoint>nodeLocalMap().put(WorkerEndpoint.class.getName(), endpoint);
        Topics.listen(
                node, Topics.UPDATE, (sender, bytes) -> endpoint.runner.update(Wire.decode(bytes, Wire::readUpdate)));
        return endpoint;
    }

    static WorkerEndpoint of(Ignite node) {
        return requireNonNull(
                node.cluster().<String, WorkerEndpoint>nodeLocalMap().get(WorkerEndpoint.class.getName()));
    }

    private WorkerEndpoint(Ignite node, PluginCache cache, WorkerThreads threads, Consumer<String> news) {
        this.node = node;
        this.cache = cache;
        this.news = news;

        this.runner = new TaskRunner(threads, this::report);
    }

    /**
     * Tells the coordinator that it is ready for calls, unless it has sent one. Either node can get messages before its
     * start has returned and it has listeners, so the worker speaks first, and repeats itself.
     */
    void greet() {
        if (!answered) {
            node.message(node.cluster().forServers()).send(Topics.HELLO, Wire.encode(out -> {
                Fields.writeText(out, node.configuration().getLocalHost());
                out.writeLong(ProcessHandle.current().pid());
            }));
        }
    }

    byte[] answer(Errand.Kind kind, byte[] request) {
        answered = true;
        return switch (kind) {
            case ENLIST -> {
                String refusal = Wire.decode(request, this::enlist);
                if (!refusal.isEmpty()) {
                    news.accept("cannot take part: " + refusal);
                }
                yield Wire.encode(out -> Fields.writeText(out, refusal));
            }
            case PREPARE ->
                attempt(out -> {
                    Job job = Wire.decode(request, Wire::readJob);
                    out.writeInt(PluginLoader.withContext(
                            puzzleLoader,
                            () -> runner.prepare(requireNonNull(reader).apply(job), job)));
                });
            case SEARCH -> attempt(out -> Wire.writeResult(out, runner.search(Wire.decode(request, Wire::readTask))));
        };
    }

    /** Returns why this worker cannot take part, or empty text if it can. */
    private String enlist(DataInput in) throws IOException {
        String release = Fields.readText(in);
        if (!release.equals(RELEASE)) {
            return "the worker runs Forkbound " + RELEASE + " and the coordinator " + release + "; use one release";
        }
        PluginBundle bundle = Wire.readBundle(in);
        try {
            Puzzle puzzle = cache.load(bundle);
            if (!puzzle.version().equals(bundle.puzzleVersion())) {
                return "the worker has version " + puzzle.version() + " of " + puzzle.name() + " and the coordinator "
                        + bundle.puzzleVersion() + "; use one build of Forkbound";
            }
            puzzleLoader = puzzle.getClass().getClassLoader();
            reader = job -> bundle.read(puzzle, Input.of(job.inputName(), job.text()));
            news.accept("working on " + puzzle.name());
            return "";
        } catch (UnsupportedClassVersionError e) {
            return "the worker runs Java " + Runtime.version().feature()
                    + ", and the puzzle was compiled for a later one; give the worker the coordinator's Java";
        } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError e) {
            return "the worker cannot load the puzzle: " + Throwables.getRootCause(e);
        }
    }

    /** A failure travels as an answer, so that it cannot be mistaken for the loss of this worker. */
    private static byte[] attempt(Wire.Writer work) {
        try {
            return Wire.encode(out -> {
                out.writeBoolean(true);
                work.write(out);
            });
        } catch (Throwable e) {
            PuzzleException failure = Engine.failureOf(e);
            return Wire.encode(out -> {
                out.writeBoolean(false);
                Wire.writeFailure(out, failure);
            });
        }
    }

    /** Solutions may come faster than they can be sent. Only the newest waits; the result has the best in any case. */
    private void report(SolutionReport report) {
        if (unsent.getAndSet(report) == null) {
            sender.execute(() -> {
                SolutionReport newest = requireNonNull(unsent.getAndSet(null));
                Topics.offer(node, node.cluster().forServers(), Topics.FIND, out -> Wire.writeReport(out, newest));
            });
        }
    }

    @Override
    public void close() {
        runner.close();
        sender.shutdownNow();
    }
}
