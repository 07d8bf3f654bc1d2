package dev.forkbound.core.internal.strategy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.forkbound.core.internal.depthfirst.LocalExplorer;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.run.Explorer;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.Settings;
import dev.forkbound.core.internal.run.Workers;
import dev.forkbound.core.internal.store.StoreThreads;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.BranchLister;
import dev.forkbound.core.internal.tree.FreeCycles;
import dev.forkbound.core.internal.tree.MovePath;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.Round;
import dev.forkbound.core.internal.tree.Solution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the strategies of one search share: its state, and the workers, which are made when they are first needed. */
public final class Context implements Workers, AutoCloseable {
    public final Settings settings;
    public final Question<?> question;
    public final SearchState state;
    final Explorer explorer;

    private final SearchThreads threads;
    private final Observer observer;
    private @Nullable LocalExplorer local;
    private @Nullable StoreThreads storeThreads;

    Context(Settings settings, SearchState state, SearchThreads threads, Observer observer) {
        this.settings = settings;
        this.question = settings.question();
        this.state = state;
        this.threads = threads;
        this.observer = observer;
        this.explorer = settings.explorer == null ? local() : settings.explorer.apply(settings);
    }

    /** Returns this process's depth-first workers, which are the explorer unless there is a cluster. */
    public LocalExplorer local() {
        if (local == null) {
            local = new LocalExplorer(settings, threads, observer);
        }
        return local;
    }

    public StoreThreads storeThreads() {
        if (storeThreads == null) {
            storeThreads = new StoreThreads(settings, threads, observer);
        }
        return storeThreads;
    }

    /** Returns the branches that one thread would search before it came to the end of a path. */
    public List<Branch> before(MovePath path) {
        return threads.call(() -> new BranchLister<>(question).before(path));
    }

    /** Returns the best path up to the end of a cycle that it could repeat for ever, or null if it has none. */
    public @Nullable MovePath freeCycle() {
        Solution best = requireNonNull(state.best());
        return threads.call(() -> Optional.ofNullable(new FreeCycles<>(question).endOfFirst(best)))
                .orElse(null);
    }

    /** Returns all that the search now has to cover, for a strategy that starts afresh. */
    public List<Branch> roots() {
        return state.isSettling()
                ? before(requireNonNullElse(
                        freeCycle(), requireNonNull(state.best()).path()))
                : List.of(Branch.root(state.ceiling()));
    }

    /** Tells the user, once, that kept nodes have filled their room. */
    public void warnOfSpentMemory() {
        state.warn("the memory for kept nodes is spent, so the search goes on in a slower way. To give it more, raise"
                + " --memory-mb or Java's -Xmx");
    }

    /** Returns a round for a store, which ends if a solution meets the ceiling. */
    public Round round(long nodes, long nanos) {
        return state.round(Round.TableAction.KEEP, state.cutoff(), state.ceiling(), nodes, nanos);
    }

    /** In a cluster each process is one worker, and the coordinator is the last, if it has searched. */
    @Override
    public List<Long> workerNodes() {
        List<Long> none = Collections.nCopies(settings.threads(), 0L);
        List<Long> depthFirst = local == null ? none : local.workerNodes();
        List<Long> stored = storeThreads == null ? none : storeThreads.workerNodes();
        List<Long> here = new ArrayList<>();
        long sum = 0;
        for (int thread = 0; thread < none.size(); thread++) {
            here.add(depthFirst.get(thread) + stored.get(thread));
            sum += here.get(thread);
        }
        if (settings.explorer == null) {
            return here;
        }
        List<Long> processes = new ArrayList<>(explorer.workerNodes());
        if (sum > 0) {
            processes.add(sum);
        }
        return processes;
    }

    @Override
    public void startClock() {
        explorer.startClock();
    }

    @Override
    public boolean isStranded() {
        return explorer.isStranded();
    }

    @Override
    public void close() {
        if (settings.explorer != null) {
            explorer.close();
        }
        if (local != null) {
            local.close();
        }
        threads.close();
        if (storeThreads != null) {
            storeThreads.release();
        }
    }
}
