package dev.forkbound.cluster.internal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Puzzle;
import dev.forkbound.cluster.internal.schedule.Find;
import dev.forkbound.cluster.internal.schedule.Job;
import dev.forkbound.cluster.internal.schedule.Station;
import dev.forkbound.core.internal.local.Crew;
import dev.forkbound.core.internal.tree.PuzzleFailure;
import java.io.DataInput;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.ignite.Ignite;
import org.jspecify.annotations.Nullable;

/** Where a worker answers one coordinator. Nothing in it outlives the session, so no word can reach a later one. */
final class Desk implements AutoCloseable {
    /** Forkbound's version, from the manifest of forkbound.jar. */
    static final String RELEASE =
            requireNonNullElse(Crew.class.getPackage().getImplementationVersion(), "(not packaged)");

    private final Ignite node;
    private final Shelf shelf;
    private final Consumer<String> news;
    private final int threads;
    private final Station station;
    private final ExecutorService sender = Threads.single("finds");
    private final AtomicReference<@Nullable Find> unsent = new AtomicReference<>();
    private volatile @Nullable Function<Job, Instance<?>> reader;
    private volatile boolean answered;

    /** Opens for errands. */
    static Desk open(Ignite node, Shelf shelf, int threads, Consumer<String> news) {
        Desk desk = new Desk(node, shelf, threads, news);
        node.cluster().<String, Desk>nodeLocalMap().put(Desk.class.getName(), desk);
        Topics.listen(
                node, Topics.ADVICE, (sender, bytes) -> desk.station.advise(Wire.decode(bytes, Wire::readAdvice)));
        return desk;
    }

    static Desk of(Ignite node) {
        return requireNonNull(node.cluster().<String, Desk>nodeLocalMap().get(Desk.class.getName()));
    }

    private Desk(Ignite node, Shelf shelf, int threads, Consumer<String> news) {
        this.node = node;
        this.shelf = shelf;
        this.news = news;
        this.threads = threads;
        this.station = new Station(threads, this::report);
    }

    /**
     * Tells the coordinator that errands are welcome, unless it has sent one. Either node can get messages before its
     * start has returned and it has listeners, so the worker speaks first, and repeats itself.
     */
    void greet() {
        if (!answered) {
            node.message(node.cluster().forServers()).send(Topics.HELLO, Wire.encode(out -> {
                Wire.writeText(out, node.configuration().getLocalHost());
                out.writeLong(ProcessHandle.current().pid());
                out.writeInt(threads);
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
                yield Wire.encode(out -> Wire.writeText(out, refusal));
            }
            case PREPARE ->
                attempt(out -> {
                    Job job = Wire.decode(request, Wire::readJob);
                    station.prepare(requireNonNull(reader).apply(job), job);
                });
            case SEARCH -> attempt(out -> Wire.writeHarvest(out, station.search(Wire.decode(request, Wire::readTask))));
        };
    }

    /** Returns why this worker cannot take part, or empty text if it can. */
    private String enlist(DataInput in) throws IOException {
        String release = Wire.readText(in);
        if (!release.equals(RELEASE)) {
            return "the worker runs Forkbound " + RELEASE + " and the coordinator " + release + "; use one release";
        }
        Kit kit = Wire.readKit(in);
        try {
            Puzzle puzzle = shelf.load(kit);
            if (!puzzle.version().equals(kit.puzzleVersion())) {
                return "the worker has version " + puzzle.version() + " of " + puzzle.name() + " and the coordinator "
                        + kit.puzzleVersion() + "; use one build of Forkbound";
            }
            reader = job -> kit.read(puzzle, job);
            news.accept("working on " + puzzle.name());
            return "";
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
            PuzzleFailure failure = e instanceof PuzzleFailure known ? known : PuzzleFailure.thrown(e, List.of());
            return Wire.encode(out -> {
                out.writeBoolean(false);
                Wire.writeFailure(out, failure);
            });
        }
    }

    /** Solutions may come faster than they can be sent. Only the newest waits; the harvest has the best in any case. */
    private void report(Find find) {
        if (unsent.getAndSet(find) == null) {
            sender.execute(() -> {
                Find newest = requireNonNull(unsent.getAndSet(null));
                Topics.offer(node, node.cluster().forServers(), Topics.FIND, out -> Wire.writeFind(out, newest));
            });
        }
    }

    @Override
    public void close() {
        station.close();
        sender.shutdownNow();
    }
}
