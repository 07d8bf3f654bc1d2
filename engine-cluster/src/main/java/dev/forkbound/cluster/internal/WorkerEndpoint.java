package dev.forkbound.cluster.internal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.google.common.primitives.Longs;
import dev.forkbound.api.Input;
import dev.forkbound.api.Puzzle;
import dev.forkbound.cluster.internal.schedule.Job;
import dev.forkbound.cluster.internal.schedule.SolutionReport;
import dev.forkbound.cluster.internal.schedule.Task;
import dev.forkbound.cluster.internal.schedule.TaskRunner;
import dev.forkbound.cluster.internal.schedule.TaskUpdate;
import dev.forkbound.cluster.internal.spi.PluginBundle;
import dev.forkbound.cluster.internal.spi.PluginLoader;
import dev.forkbound.cluster.internal.spi.WorkerThreads;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.spi.Engine;
import java.io.IOException;
import java.io.Serializable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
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
    private volatile @Nullable ToIntFunction<Job> preparer;
    private volatile boolean answered;

    /** Starts to take calls. */
    WorkerEndpoint(Ignite node, PluginCache cache, WorkerThreads threads, Consumer<String> news) {
        this.node = node;
        this.cache = cache;
        this.news = news;
        this.runner = new TaskRunner(threads, this::report);
        node.cluster().nodeLocalMap().put(WorkerEndpoint.class, this);
        Topics.listen(
                node, Topics.UPDATE, (coordinator, update) -> runner.update(Wire.decode(update, TaskUpdate.class)));
    }

    static WorkerEndpoint of(Ignite node) {
        return (WorkerEndpoint) requireNonNull(node.cluster().nodeLocalMap().get(WorkerEndpoint.class));
    }

    /**
     * Tells the coordinator that it is ready for calls, unless it has sent one. Either node can get messages before its
     * start has returned and it has listeners, so the worker speaks first, and repeats itself.
     */
    void greet() {
        if (!answered) {
            byte[] hello = Handshake.of(
                    node.configuration().getLocalHost(),
                    Longs.toByteArray(ProcessHandle.current().pid()));
            node.message(node.cluster().forServers()).send(Topics.HELLO, hello);
        }
    }

    byte[] answer(Errand.Kind kind, byte[] request) {
        answered = true;
        return switch (kind) {
            case ENLIST -> {
                String refusal = enlist(request);
                if (!refusal.isEmpty()) {
                    news.accept("cannot take part: " + refusal);
                }
                yield Handshake.of(refusal);
            }
            case PREPARE -> attempt(() -> requireNonNull(preparer).applyAsInt(Wire.decode(request, Job.class)));
            case SEARCH -> attempt(() -> runner.search(Wire.decode(request, Task.class)));
        };
    }

    /** Returns why this worker cannot take part, or empty text if it can. */
    private String enlist(byte[] request) {
        String release = Handshake.text(request);
        if (!release.equals(RELEASE)) {
            return "the worker runs Forkbound " + RELEASE + " and the coordinator " + release + "; use one release";
        }
        PluginBundle bundle = Wire.decode(Handshake.rest(request), PluginBundle.class);
        try {
            Puzzle puzzle = cache.load(bundle);
            if (!puzzle.version().equals(bundle.puzzleVersion())) {
                return "the worker has version " + puzzle.version() + " of " + puzzle.name() + " and the coordinator "
                        + bundle.puzzleVersion() + "; use one build of Forkbound";
            }
            preparer = job -> PluginLoader.withContext(
                    puzzle.getClass().getClassLoader(),
                    () -> runner.prepare(bundle.read(puzzle, Input.of(job.inputName(), job.text())), job));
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
    static byte[] attempt(Supplier<Serializable> work) {
        try {
            return Wire.encode(work.get());
        } catch (Throwable e) {
            PuzzleException failure = Engine.failureOf(e);
            String problem = String.valueOf(failure.getMessage());
            // The coordinator may lack the cause's class, so it gets only the stack. That of a full heap says nothing.
            Exception standIn = null;
            if (failure.getCause() != null && !(failure.getCause() instanceof OutOfMemoryError)) {
                standIn = new Exception("on a worker, " + problem);
                standIn.setStackTrace(failure.getCause().getStackTrace());
            }
            return Wire.encode(new PuzzleException(problem, failure.path(), standIn));
        }
    }

    /** Solutions may come faster than they can be sent. Only the newest waits; the result has the best in any case. */
    private void report(SolutionReport report) {
        if (unsent.getAndSet(report) == null) {
            sender.execute(() -> {
                SolutionReport newest = requireNonNull(unsent.getAndSet(null));
                Topics.offer(node, node.cluster().forServers(), Topics.FIND, Wire.encode(newest));
            });
        }
    }

    @Override
    public void close() {
        runner.close();
        sender.shutdownNow();
    }
}
