package dev.forkbound.core.internal.run;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.forkbound.core.FoundSolution;
import dev.forkbound.core.Progress;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.internal.checkpoint.CheckpointFile;
import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.parallel.StuckCall;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.ProgressListener;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.spi.work.Workers;
import dev.forkbound.core.internal.tree.PathVerifier;
import dev.forkbound.core.internal.tree.SolutionViewer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs one search as a series of rounds. A round lasts until the next thing is due: a report, a checkpoint or a limit. Between
 * rounds nothing runs and the strategy holds all open work, so those need no locks and lose no branch.
 */
public final class Driver {
    private static final long NEVER = Long.MAX_VALUE;

    /** Solutions are listed and the gap is looked at between rounds, so this is the longest that either waits. */
    private static final long WATCHED_NANOS = 100_000_000;

    private static final int VIEWED_AT_ONCE = 64;

    /** Where the strategies put what they find. */
    public final SearchState state;

    /** What starts the workers, and waits for them. */
    public final SearchThreads threads;

    /** What was asked for. */
    public final Settings settings;

    private final Reports reports;
    private final PathVerifier<?> verifier;
    private final SolutionViewer<?> viewer;
    private final @Nullable CheckpointFile checkpoint;
    private final Snapshot origin;
    private boolean saved;

    @SuppressWarnings("NullAway.Init") // It is set as the run begins.
    private SearchStrategy strategy;

    /**
     * Prepares a search, from its checkpoint if that exists.
     *
     * @throws UncheckedIOException with a message for the user, if the checkpoint is refused
     */
    public Driver(Settings settings) {
        this.settings = settings;
        this.threads = new SearchThreads(settings);
        this.verifier = new PathVerifier<>(settings.question());
        this.viewer = new SolutionViewer<>(settings.question());
        Settings.Saving saving = settings.saving();
        this.checkpoint = saving == null
                ? null
                : new CheckpointFile(saving.with(settings.question().identity()));
        Snapshot stored;
        try {
            stored = checkpoint == null ? Snapshot.START : checkpoint.load();
        } catch (IOException e) {
            throw refusal(e);
        }
        boolean doubtful = checkpoint != null && checkpoint.format() < 4 && mayBeWrong(stored);
        this.origin = doubtful ? stored.reopened(ifItReplays(stored.best())) : stored;
        this.state = new SearchState(settings, origin);
        this.reports = new Reports(settings, state);
        if (doubtful) {
            state.warnings.add(
                    "the checkpoint is from a release that could get this search wrong, so the search starts again"
                            + (origin.best() == null ? "" : " from its best solution"));
        }
    }

    /** Before format 4, some states were compared in another way, and a best total could hide an overflow. */
    private boolean mayBeWrong(Snapshot stored) {
        Space<?> space = settings.question().space();
        Solution best = stored.best();
        return space != null && (space.wasComparedOtherwise() || (best != null && best.score() == Scores.UNLIMITED));
    }

    private @Nullable Solution ifItReplays(@Nullable Solution solution) {
        try {
            if (solution != null) {
                verifier.verify(solution);
            }
            return solution;
        } catch (PuzzleException e) {
            return null;
        }
    }

    /** A provider can take longer to start than a small search lasts, so only a search with a checkpoint logs. */
    private static Logger log() {
        return LoggerFactory.getLogger(Driver.class);
    }

    private static UncheckedIOException refusal(IOException cause) {
        return new UncheckedIOException(cause.getMessage(), cause);
    }

    /**
     * Searches until the end, a limit or an interrupt, which stays set.
     *
     * @param first makes the strategy that takes up the saved work
     * @throws UncheckedIOException before any searching, if that work does not fit or the checkpoint cannot be written
     */
    public Outcome run(Function<List<WorkSection>, SearchStrategy> first, Workers workers) {
        // A strategy whose round never ended does not know what is left, so it is not asked.
        SearchStrategy last = null;
        try {
            begin(first);
            workers.startClock();
            state.tally.clock.start();
            threads.startClock();
            boolean hadWork = !strategy.isFinished() || origin.unreported().signum() > 0;
            searchInRounds(workers);
            last = strategy;
            state.tally.clock.stop();
            saved = checkpoint != null;
            if (hadWork) {
                save();
            }
        } catch (StuckCall e) {
            abandon(e);
        }
        // The puzzle is called again below, and may not expect an interrupt.
        boolean interrupted = settings.timeLimit() == null && Thread.interrupted();
        try {
            return conclude(last, workers);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** The time limit starts only after this, since a puzzle may build large tables for its first bound. */
    private void begin(Function<List<WorkSection>, SearchStrategy> first) {
        try {
            List<WorkSection> work = origin.work();
            if (!work.isEmpty() && work.get(0).name().equals(WorkSection.START)) {
                state.lowerCeiling(threads.call(verifier::startBound));
            }
            if (settings.known() != null && !work.isEmpty()) {
                state.startWith(settings.known());
            }
            strategy = first.apply(state.isHopeless() ? List.of() : work);
            if (checkpoint != null && !work.isEmpty()) {
                checkpoint.save(origin);
                log().debug("Starting after {} nodes", origin.counts().nodes());
            }
        } catch (TooLittleMemory e) {
            throw refusal(requireNonNull(checkpoint)
                    .refusal(e.messageFor(origin.work(), settings.question().isCount())));
        } catch (IOException e) {
            throw refusal(e);
        }
    }

    private void abandon(StuckCall call) {
        saved = false;
        state.keep(call.best);
        state.warnings.add(call.getMessage() + "; it was left running");
    }

    private Outcome conclude(@Nullable SearchStrategy last, Workers workers) {
        if (threads.wasRefused()) {
            state.warnings.add("the system refused a thread, so the search ran on those that it had");
        }
        Solution best = state.best();
        try {
            PathVerifier.Played path =
                    best == null ? PathVerifier.Played.NOTHING : threads.call(() -> verifier.play(best));
            return reports.outcome(last, path, workers.workerNodes(), saved, threads.isStuck());
        } catch (StuckCall e) {
            abandon(e);
            state.forgetBest();
            return reports.outcome(null, PathVerifier.Played.NOTHING, workers.workerNodes(), saved, true);
        }
    }

    private void searchInRounds(Workers workers) {
        ProgressListener listener = settings.listener();
        boolean watched = settings.watchesSolutions();
        list();

        long nextSave = checkpoint == null ? NEVER : after(0, settings.saveInterval());
        long nextReport = after(0, listener.interval());
        while (!strategy.isFinished() && !Thread.currentThread().isInterrupted()) {
            long spent = state.tally.counts().nodes() - origin.counts().nodes();
            long nodes = settings.nodeLimit() == NEVER ? NEVER : settings.nodeLimit() - spent;
            long now = elapsed();
            long improved = Math.max(0, state.tally.lastImproved() - origin.nanos());
            long deadline = Math.min(after(0, settings.timeLimit()), after(improved, settings.stallLimit()));
            if (nodes <= 0
                    || now >= deadline
                    || state.tally.solutionsLeft() == 0
                    || state.isGoodEnough()
                    || workers.isStranded()) {
                break;
            }
            if (now >= nextSave) {
                save();
                now = elapsed();
                nextSave = after(now, settings.saveInterval());
            }
            if (now >= nextReport) {
                listener.report(reports.progress(strategy));
                now = elapsed();
                nextReport = after(now, listener.interval());
            }
            listener.beforeRound(() -> reports.progress(strategy));
            long nanos = Math.min(deadline, Math.min(nextSave, nextReport)) - now;
            strategy.search(nodes, watched ? Math.min(nanos, WATCHED_NANOS) : nanos);
            listener.afterRound(state.tally.lastToWork, state.tally.counts().nodes());
            list();
        }
    }

    private void list() {
        Consumer<FoundSolution> onSolution = settings.onSolution();
        if (onSolution == null) {
            return;
        }
        Progress now = reports.progress(null);
        // A few at a time, since each call may wake a thread and each drawing takes memory.
        for (List<Solution> some : Lists.partition(state.takeUnlisted(), VIEWED_AT_ONCE)) {
            threads.call(() -> some.stream().map(each -> viewer.view(each, now)).toList())
                    .forEach(onSolution);
        }
    }

    private static long after(long nanos, @Nullable Duration wait) {
        return wait == null ? NEVER : nanos + Math.min(TimeUnit.NANOSECONDS.convert(wait), NEVER - nanos);
    }

    /** Returns the time that this run has searched. */
    public long elapsed() {
        return state.tally.nanos() - origin.nanos();
    }

    /** A disk that fills up should not end hours of search, so a failure is a warning, and the next save tries again. */
    private void save() {
        if (checkpoint != null) {
            saved = false;
            try {
                checkpoint.save(reports.snapshot(strategy));
                saved = true;
                log().debug("Checkpoint written");
            } catch (OutOfMemoryError e) {
                state.warnings.add("the heap has no room to write a checkpoint; the previous one is kept");
            } catch (IOException e) {
                state.warnings.add(e.getMessage() + "; the previous one is kept");
            }
        }
    }
}
