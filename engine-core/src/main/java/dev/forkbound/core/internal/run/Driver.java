package dev.forkbound.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.internal.checkpoint.CheckpointFile;
import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.PathVerifier;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import dev.forkbound.core.internal.tree.SolutionView;
import dev.forkbound.core.internal.tree.SolutionViewer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs one search as a series of rounds. A round lasts until the next thing is due: a report, a checkpoint or a limit.
 * Between rounds nothing runs and the strategy holds all open work, so those need no locks and lose no branch.
 */
public final class Driver {
    private static final Logger LOG = LoggerFactory.getLogger(Driver.class);
    private static final long NEVER = Long.MAX_VALUE;

    /** Solutions are listed between rounds, so this is the longest that one waits. */
    private static final long LISTING_NANOS = 100_000_000;

    private final Settings settings;
    private final PathVerifier<?> verifier;
    private final @Nullable CheckpointFile checkpoint;
    private final Snapshot origin;
    private final SearchState state;
    private final SearchThreads threads;

    @SuppressWarnings("NullAway.Init") // It is set as the run begins.
    private SearchStrategy strategy;

    /**
     * Prepares a search, from its checkpoint if that exists.
     *
     * @throws UncheckedIOException with a message for the user, if the checkpoint is refused or cannot be written
     */
    public Driver(Settings settings) {
        this.settings = settings;
        this.threads = new SearchThreads(settings);
        this.verifier = new PathVerifier<>(settings.question());
        this.checkpoint = settings.saving() == null ? null : checkpointOf(settings, settings.saving());
        try {
            Optional<Snapshot> saved = checkpoint == null ? Optional.empty() : checkpoint.load();
            this.origin = saved.isPresent() ? saved.get() : opening();
            if (checkpoint != null && !origin.work().isEmpty()) {
                checkpoint.save(origin);
                LOG.debug("Starting after {} nodes", origin.counts().nodes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
        this.state = new SearchState(settings, origin);
    }

    private static CheckpointFile checkpointOf(Settings settings, Settings.Saving saving) {
        Map<String, String> identity = new LinkedHashMap<>(saving.identity());
        identity.putAll(settings.question().identity());
        return new CheckpointFile(saving.file(), identity, saving.upgrade());
    }

    /** The time limit has not begun, since a puzzle may build large tables for its first bound. */
    private Snapshot opening() {
        long ceiling = verifier.startBound();
        boolean hopeless = verifier.question().isCheapest() && ceiling == Scores.LOWEST;
        List<WorkSection> work = hopeless ? List.of() : List.of(WorkSection.of(WorkSection.START, List.of()));
        return new Snapshot(ceiling, false, null, work, Counts.ZERO, BigInteger.ZERO, List.of(), 0);
    }

    /** Returns what this run starts from. */
    public Snapshot origin() {
        return origin;
    }

    /** Returns where the strategies put what they find. */
    public SearchState state() {
        return state;
    }

    /** Returns what starts the workers, and waits for them. */
    public SearchThreads threads() {
        return threads;
    }

    /** Searches until the end, a limit or an interrupt, which stays set. */
    public Outcome run(Supplier<SearchStrategy> first, Workers workers) {
        boolean hadWork = true;
        state.startClock(origin.nanos());
        try {
            // Only this field holds a strategy, so the memory of one that has handed over is free for the next.
            strategy = first.get();
            state.startClock(origin.nanos());
            threads.startClock();
            workers.startClock();
            hadWork = !strategy.isFinished();
            searchInRounds(workers);
        } catch (StuckCall e) {
            abandon(e);
        }
        if (threads.wasRefused()) {
            state.warn("the system refused a thread, so the search ran on fewer than " + settings.threads());
        }
        // A strategy whose round never ended does not know what is left, so it is not asked.
        SearchStrategy last = threads.isStuck() ? null : strategy;
        ProgressSnapshot progress = state.progress(last, state.nanos());
        // The puzzle is called again below, and may not expect an interrupt.
        boolean interrupted = Thread.interrupted();
        try {
            if (hadWork && last != null) {
                save(progress.elapsed().toNanos());
            }
            Solution best = state.best();
            return new Outcome(
                    last != null && last.isFinished() && !state.isAtSolutionLimit(),
                    progress,
                    best == null ? List.of() : best.path().moves(),
                    best == null ? List.of() : verifier.verify(best),
                    workers.workerNodes(),
                    state.usage(),
                    state.warnings());
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void abandon(StuckCall call) {
        String warning = String.valueOf(call.getMessage());
        state.keep(call.best);
        state.warn(warning);
        if (settings.saving() != null) {
            settings.saving().onSave().accept(warning);
        }
    }

    private void searchInRounds(Workers workers) {
        ProgressListener listener = settings.listener();
        Consumer<SolutionView> onSolution = settings.onSolution();
        SolutionViewer<?> viewer = new SolutionViewer<>(settings.question());
        long deadline = after(0, settings.timeLimit());
        long nextSave = checkpoint == null ? NEVER : after(0, settings.saveInterval());
        long nextReport = after(0, listener.interval());

        while (!strategy.isFinished() && !Thread.currentThread().isInterrupted()) {
            long spent = state.counts().nodes() - origin.counts().nodes();
            long nodes = settings.nodeLimit() == NEVER ? NEVER : settings.nodeLimit() - spent;
            if (nodes <= 0 || elapsed() >= deadline || state.isAtSolutionLimit() || workers.isStranded()) {
                break;
            }

            if (elapsed() >= nextSave) {
                save(state.nanos());
                nextSave = after(elapsed(), settings.saveInterval());
            }
            if (elapsed() >= nextReport) {
                listener.report(state.progress(strategy, state.nanos()));
                nextReport = after(elapsed(), listener.interval());
            }
            listener.beforeRound(() -> state.progress(strategy, state.nanos()));
            long nanos = Math.min(deadline, Math.min(nextSave, nextReport)) - elapsed();
            strategy = strategy.advance(nodes, onSolution == null ? nanos : Math.min(nanos, LISTING_NANOS));
            for (Solution solution : state.takeUnlisted()) {
                requireNonNull(onSolution).accept(viewer.view(solution));
            }
            LOG.debug("Round ended at {} nodes", state.counts().nodes());
        }
    }

    private static long after(long nanos, @Nullable Duration wait) {
        return wait == null ? NEVER : nanos + Math.min(TimeUnit.NANOSECONDS.convert(wait), NEVER - nanos);
    }

    private long elapsed() {
        return state.nanos() - origin.nanos();
    }

    /** A disk that fills up should not end hours of search, so a failure is a warning, and the next save tries again. */
    private void save(long nanos) {
        if (checkpoint != null) {
            String warning = null;
            try {
                checkpoint.save(state.snapshot(strategy, nanos));
                LOG.debug("Checkpoint written");
            } catch (OutOfMemoryError e) {
                warning = "the heap has no room to write a checkpoint; the previous one is kept";
                state.warn(warning);
            } catch (IOException e) {
                warning = e.getMessage() + "; the previous one is kept";
                state.warn(warning);
            }
            requireNonNull(settings.saving()).onSave().accept(warning);
        }
    }
}
