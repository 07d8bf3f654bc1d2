package dev.forkbound.core.internal.driver;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.checkpoint.CheckpointFile;
import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.tree.Explorer;
import dev.forkbound.core.internal.tree.Round;
import dev.forkbound.core.internal.tree.Solution;
import dev.forkbound.core.internal.tree.Trail;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs one search as a series of rounds. A round lasts until the next thing is due: a report, a checkpoint or a limit.
 * Between rounds nothing runs and all open work is in the {@link Ledger}, so those need no locks and lose no branch.
 */
public final class Driver {
    private static final Logger LOG = LoggerFactory.getLogger(Driver.class);
    private static final long NEVER = Long.MAX_VALUE;
    private static final long REGROUP_NANOS = 20_000_000;

    private final Plan plan;
    private final Watcher watcher;
    private final Paths<?> paths;
    private final @Nullable CheckpointFile checkpoint;
    private final Ledger ledger;
    private final long nanosBefore;
    private long started = System.nanoTime();
    private boolean unsaved;

    /**
     * Prepares a search, resuming it if its checkpoint exists.
     *
     * @throws UncheckedIOException with a message for the user, if the checkpoint is refused or cannot be written
     */
    public Driver(Plan plan, Watcher watcher) {
        this.plan = plan;
        this.watcher = watcher;
        this.paths = new Paths<>(plan.instance(), plan.pruning());
        this.checkpoint = plan.saving() == null ? null : checkpointOf(plan, plan.saving());
        Snapshot snapshot = Ledger.opening(plan, paths);
        try {
            if (checkpoint != null) {
                snapshot = checkpoint.load().orElse(snapshot);
            }
            this.ledger = new Ledger(plan, paths, snapshot);
            this.nanosBefore = snapshot.nanos();
            if (checkpoint != null && !ledger.open().isEmpty()) {
                checkpoint.save(ledger.snapshot(nanosBefore));
                LOG.debug(
                        "Starting from {} open branches after {} nodes",
                        ledger.open().size(),
                        ledger.nodes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    private static CheckpointFile checkpointOf(Plan plan, Plan.Saving saving) {
        Map<String, String> identity = new LinkedHashMap<>(saving.identity());
        identity.put("kind", plan.instance().kind().name().toLowerCase(Locale.ROOT));
        identity.put("sense", plan.instance().evaluator().sense().name().toLowerCase(Locale.ROOT));
        identity.put("pruning", plan.pruning() ? "on" : "off");
        return new CheckpointFile(saving.file(), identity);
    }

    /** Searches until the end, a limit or an interrupt, which stays set. */
    public Outcome run(Explorer explorer) {
        started = System.nanoTime();
        boolean hadWork = !ledger.open().isEmpty();
        searchInRounds(explorer);
        long nanos = totalNanos();
        // A file channel does not work while an interrupt is set.
        boolean interrupted = Thread.interrupted();
        try {
            if (hadWork) {
                save();
            }
            return outcome(explorer, nanos);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void searchInRounds(Explorer explorer) {
        long nodesBefore = ledger.nodes();
        Duration saveInterval = plan.saving() == null ? null : plan.saving().every();
        long deadline = after(0, plan.timeLimit());
        long nextSave = after(0, saveInterval);
        long nextReport = after(0, watcher.interval());
        while (!ledger.open().isEmpty() && !Thread.currentThread().isInterrupted()) {
            long nodes = plan.nodeLimit() == NEVER ? NEVER : plan.nodeLimit() - (ledger.nodes() - nodesBefore);
            if (nodes <= 0 || elapsed() >= deadline || explorer.isStranded()) {
                return;
            }
            if (elapsed() >= nextSave) {
                save();
                nextSave = after(elapsed(), saveInterval);
            }
            if (elapsed() >= nextReport) {
                watcher.progress(ledger.standing(totalNanos()));
                nextReport = after(elapsed(), watcher.interval());
            }
            long due = Math.min(deadline, Math.min(nextSave, nextReport));
            Round round = ledger.nextRound(nodes, Math.min(due - elapsed(), longestRound(explorer)));
            ledger.absorb(round, explorer.explore(round, ledger.open()));
            LOG.debug(
                    "Round ended at {} nodes, {} branches open",
                    ledger.nodes(),
                    ledger.open().size());
        }
    }

    /**
     * Each round starts all workers on the first open branches, so short rounds keep them close to one thread's order. A
     * deterministic search has to finish those branches whatever is found later. Deepening ends at its first solution,
     * and whatever was searched beyond that is wasted.
     */
    private long longestRound(Explorer explorer) {
        Instance.Kind kind = plan.instance().kind();
        boolean inOrder = kind == Instance.Kind.DEEPENING || (kind == Instance.Kind.OPTIMIZING && plan.deterministic());
        return inOrder && explorer.regroupsCheaply() ? Math.max(REGROUP_NANOS, elapsed() / 64) : NEVER;
    }

    private static long after(long nanos, @Nullable Duration wait) {
        return wait == null ? NEVER : nanos + Math.min(TimeUnit.NANOSECONDS.convert(wait), NEVER - nanos);
    }

    private long elapsed() {
        return System.nanoTime() - started;
    }

    private long totalNanos() {
        return nanosBefore + elapsed();
    }

    /** A disk that fills up should not end hours of search, so a failure is a warning, and the next save tries again. */
    private void save() {
        if (checkpoint != null) {
            try {
                checkpoint.save(ledger.snapshot(totalNanos()));
                unsaved = false;
                LOG.debug("Checkpoint written");
            } catch (IOException e) {
                unsaved = true;
                watcher.warn(e.getMessage() + "; the previous one is kept");
            }
        }
    }

    private Outcome outcome(Explorer explorer, long nanos) {
        Solution best = ledger.best();
        List<String> path = List.of();
        List<Integer> moves = new ArrayList<>();
        if (best != null) {
            path = paths.verify(best);
            for (Trail step : best.trail().stepsAfter(0)) {
                moves.add(step.move());
            }
        }
        return new Outcome(
                ledger.open().isEmpty(),
                unsaved,
                ledger.standing(nanos),
                List.copyOf(moves),
                path,
                explorer.workerNodes(),
                explorer.threads());
    }
}
