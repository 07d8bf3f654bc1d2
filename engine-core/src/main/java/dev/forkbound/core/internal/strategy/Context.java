package dev.forkbound.core.internal.strategy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Longs;
import dev.forkbound.core.internal.depthfirst.LocalExplorer;
import dev.forkbound.core.internal.graph.GraphSearch;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.run.Driver;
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
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the strategies of one search share: its state, and the workers, which are made when they are first needed. */
public final class Context implements Workers, AutoCloseable {
    public final Settings settings;
    public final Question<?> question;
    public final SearchState state;
    final Driver driver;

    private final SearchThreads threads;
    private final Observer observer;
    private @Nullable Explorer remote;
    private @Nullable LocalExplorer local;
    private @Nullable GraphSearch<?> graph;
    private long droppedGraphNodes;
    private @Nullable StoreThreads storeThreads;

    Context(Driver driver, Observer observer) {
        this.driver = driver;
        this.settings = driver.settings;
        this.question = settings.question();
        this.state = driver.state;
        this.threads = driver.threads;
        this.observer = observer;
    }

    /** Whether this is a run of a profile. */
    boolean isObserved() {
        return !observer.equals(Observer.NONE);
    }

    /** Returns what runs the depth-first rounds. */
    Explorer explorer() {
        callCluster();
        return remote == null ? local() : remote;
    }

    /** Starts the cluster, if there is one. It takes seconds, so this is left until depth first has work for it. */
    void callCluster() {
        if (remote == null && settings.explorer != null) {
            Duration left = settings.timeLimit == null ? null : settings.timeLimit.minusNanos(driver.elapsed());
            remote = settings.explorer.apply(settings.with(next -> next.timeLimit = left));
        }
    }

    /** Whether the depth-first rounds must run on one thread. To keep many threads' solutions in order would take memory without limit. */
    boolean listsInOrder() {
        return question.isCount() && settings.onSolution != null && settings.deterministic;
    }

    /** Takes charge of a graph, and returns it. */
    GraphSearch<?> use(GraphSearch<?> search) {
        graph = search;
        return search;
    }

    void dropGraph() {
        if (graph != null) {
            droppedGraphNodes = graph.nodes();
            graph.close();
            graph = null;
        }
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

    /** Returns a round for a store, which ends if a solution meets the ceiling. */
    public Round round(long nodes, long nanos) {
        return state.round(Round.TableAction.KEEP, state.cutoff(), state.ceiling(), nodes, nanos);
    }

    /** In a cluster each process is one worker, and the coordinator is the last, if it has searched. */
    @Override
    public List<Long> workerNodes() {
        long[] nodes = new long[threads.count];
        nodes[0] = graph == null ? droppedGraphNodes : graph.nodes();
        if (local != null) {
            addTo(nodes, local.workerNodes());
        }
        if (storeThreads != null) {
            addTo(nodes, storeThreads.workerNodes());
        }
        if (remote == null) {
            return Longs.asList(nodes);
        }
        List<Long> processes = new ArrayList<>(remote.workerNodes());
        long sum = Arrays.stream(nodes).sum();
        if (sum > 0) {
            processes.add(sum);
        }
        return processes;
    }

    private static void addTo(long[] nodes, List<Long> more) {
        Arrays.setAll(nodes, thread -> nodes[thread] + more.get(thread));
    }

    @Override
    public void startClock() {
        if (remote != null) {
            remote.startClock();
        }
    }

    @Override
    public boolean isStranded() {
        return remote != null && remote.isStranded();
    }

    @Override
    public void close() {
        dropGraph();
        if (remote != null) {
            remote.close();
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
