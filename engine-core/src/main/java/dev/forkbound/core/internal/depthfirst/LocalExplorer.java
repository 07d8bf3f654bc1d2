package dev.forkbound.core.internal.depthfirst;

import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.parallel.WorkerPool;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Explorer;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.RoundResult;
import dev.forkbound.core.internal.tree.Question;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs depth-first rounds on this process's threads, which share one duplicate table. */
public final class LocalExplorer implements Explorer {
    private final boolean parallel;
    private final @Nullable DuplicateTable table;
    private final WorkerPool pool;
    private final SearchThreads threads;

    /** Prepares a search. Without a key there is no table. */
    public LocalExplorer(Settings settings, SearchThreads threads, Observer observer) {
        Question<?> question = settings.question();
        int megabytes = settings.tableMegabytes();
        this.threads = threads;
        this.parallel = settings.threads() > 1;
        this.table = megabytes > 0 && question.hasKey()
                ? DuplicateTable.ofMegabytes(megabytes, question.isCheapest(), threads::isStopping)
                : null;
        this.pool = new WorkerPool(
                question,
                threads,
                settings.thresholds().shareNanos(),
                observer,
                () -> new DepthFirstWorker<>(
                        question, settings.thresholds().singleBranches(), table, observer.sampler()));
    }

    @Override
    public RoundResult explore(Round round, List<Branch> open) {
        return explore(round, open, true);
    }

    /** Runs a round on one thread, and so in move order. */
    public RoundResult exploreAlone(Round round, List<Branch> open) {
        return explore(round, open, false);
    }

    private RoundResult explore(Round round, List<Branch> open, boolean shares) {
        if (table != null && round.table() == Round.TableAction.CLEAR) {
            table.clear();
        } else if (table != null && round.table() == Round.TableAction.AGE) {
            table.age();
        }
        return pool.run(round, open, shares);
    }

    @Override
    public long tableBytes() {
        return table == null ? 0 : table.bytes();
    }

    @Override
    public boolean restartsCheaply() {
        return parallel;
    }

    @Override
    public List<Long> workerNodes() {
        return pool.workerNodes();
    }

    @Override
    public void close() {
        pool.close();

        if (table != null) {
            table.close();
            // A thread that was left behind may yet write to the table, so no other search may have it.
            if (!threads.isStuck()) {
                table.passOn();
            }
        }
    }
}
