package dev.forkbound.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.forkbound.core.internal.checkpoint.CheckpointFile;
import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Counts;
import dev.forkbound.core.internal.tree.PathVerifier;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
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

    private final Settings settings;
    private final PathVerifier<?> verifier;
    private final @Nullable CheckpointFile checkpoint;
    private final Snapshot origin;
    private final SearchState state;
    private final Set<String> warnings = new LinkedHashSet<>();
    private long started;

    /**
     * Prepares a search, from its checkpoint if that exists.
     *
     * @throws UncheckedIOException with a message for the user, if the checkpoint is refused or cannot be written
     */
    public Driver(Settings settings) {
        this.settings = settings;
        this.verifier = new PathVerifier<>(settings.question());
        this.checkpoint = settings.saving() == null ? null : checkpointOf(settings, settings.saving());
        try {
            Optional<Snapshot> saved = checkpoint == null ? Optional.empty() : checkpoint.load();
            this.origin = saved.isPresent() ? saved.get() : opening(verifier);
            if (checkpoint != null && !origin.pass().open().isEmpty()) {
                checkpoint.save(origin);
                LOG.debug("Starting after {} nodes", origin.counts().nodes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
        this.state = new SearchState(settings.question(), origin);
    }

    private static CheckpointFile checkpointOf(Settings settings, Settings.Saving saving) {
        Map<String, String> identity = new LinkedHashMap<>(saving.identity());
        identity.put("kind", settings.instance().kind().name().toLowerCase(Locale.ROOT));
        identity.put("sense", settings.instance().evaluator().sense().name().toLowerCase(Locale.ROOT));
        identity.put("pruning", settings.pruning() ? "on" : "off");
        return new CheckpointFile(saving.file(), identity);
    }

    private static Snapshot opening(PathVerifier<?> verifier) {
        long ceiling = verifier.startBound();
        boolean hopeless = verifier.question().isCheapest() && ceiling == Scores.LOWEST;
        List<Branch> open = hopeless ? List.of() : List.of(Branch.root(ceiling));
        return new Snapshot(ceiling, false, null, Snapshot.Pass.over(open), Counts.ZERO, 0);
    }

    /** Returns what this run starts from. */
    public Snapshot origin() {
        return origin;
    }

    /** Returns where the strategies put what they find. */
    public SearchState state() {
        return state;
    }

    /** Searches until the end, a limit or an interrupt, which stays set. */
    public Outcome run(SearchStrategy first, Explorer explorer) {
        started = System.nanoTime();
        boolean hadWork = !first.isFinished();
        SearchStrategy last = searchInRounds(first, explorer);
        ProgressSnapshot progress = state.progress(last, totalNanos());
        // A file channel does not work while an interrupt is set.
        boolean interrupted = Thread.interrupted();
        try {
            if (hadWork) {
                save(last, progress.elapsed().toNanos());
            }
            Solution best = state.best();
            return new Outcome(
                    last.isFinished(),
                    progress,
                    best == null ? List.of() : best.path().moves(),
                    best == null ? List.of() : verifier.verify(best),
                    explorer.workerNodes(),
                    List.copyOf(warnings));
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private SearchStrategy searchInRounds(SearchStrategy first, Explorer explorer) {
        ProgressListener listener = settings.listener();
        long deadline = after(0, settings.timeLimit());
        long nextSave = checkpoint == null ? NEVER : after(0, settings.saveInterval());
        long nextReport = after(0, listener.interval());
        SearchStrategy strategy = first;
        while (!strategy.isFinished() && !Thread.currentThread().isInterrupted()) {
            long spent = state.counts().nodes() - origin.counts().nodes();
            long nodes = settings.nodeLimit() == NEVER ? NEVER : settings.nodeLimit() - spent;
            if (nodes <= 0 || elapsed() >= deadline || explorer.isStranded()) {
                break;
            }
            SearchStrategy current = strategy;
            if (elapsed() >= nextSave) {
                save(current, totalNanos());
                nextSave = after(elapsed(), settings.saveInterval());
            }
            if (elapsed() >= nextReport) {
                listener.report(state.progress(current, totalNanos()));
                nextReport = after(elapsed(), listener.interval());
            }
            listener.beforeRound(() -> state.progress(current, totalNanos()));
            strategy = current.advance(nodes, Math.min(deadline, Math.min(nextSave, nextReport)) - elapsed());
            LOG.debug("Round ended at {} nodes", state.counts().nodes());
        }
        return strategy;
    }

    private static long after(long nanos, @Nullable Duration wait) {
        return wait == null ? NEVER : nanos + Math.min(TimeUnit.NANOSECONDS.convert(wait), NEVER - nanos);
    }

    private long elapsed() {
        return System.nanoTime() - started;
    }

    private long totalNanos() {
        return origin.nanos() + elapsed();
    }

    /** A disk that fills up should not end hours of search, so a failure is a warning, and the next save tries again. */
    private void save(SearchStrategy strategy, long nanos) {
        if (checkpoint != null) {
            String warning = null;
            try {
                checkpoint.save(state.snapshot(strategy, nanos));
                LOG.debug("Checkpoint written");
            } catch (IOException e) {
                warning = e.getMessage() + "; the previous one is kept";
                warnings.add(warning);
            }
            requireNonNull(settings.saving()).onSave().accept(warning);
        }
    }
}
