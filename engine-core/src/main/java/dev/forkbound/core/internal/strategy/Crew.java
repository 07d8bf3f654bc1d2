package dev.forkbound.core.internal.strategy;

import com.google.common.primitives.Longs;
import dev.forkbound.core.internal.depthfirst.LocalExplorer;
import dev.forkbound.core.internal.graph.GraphWorkers;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.run.Driver;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Explorer;
import dev.forkbound.core.internal.spi.work.Workers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The workers of one search, under whichever strategy. Each kind is made when it is first needed. */
final class Crew implements Workers, AutoCloseable {
    final Settings settings;
    final SearchThreads threads;

    private final LongSupplier elapsed;
    private final Observer observer;
    private @Nullable Explorer remote;
    private @Nullable LocalExplorer local;
    private @Nullable GraphWorkers graphs;

    Crew(Driver driver, Observer observer) {
        this.settings = driver.settings;
        this.threads = driver.threads;
        this.elapsed = driver::elapsed;
        this.observer = observer;
    }

    /** Returns what runs the depth-first rounds. A cluster takes seconds to start, so that is left until this is first called. */
    Explorer explorer() {
        if (remote == null && settings.explorer() != null) {
            Duration left =
                    settings.timeLimit() == null ? null : settings.timeLimit().minusNanos(elapsed.getAsLong());
            remote = settings.explorer().apply(settings.with(next -> next.timeLimit = left));
        }
        return remote == null ? local() : remote;
    }

    /** Returns this process's depth-first workers, which are the explorer unless there is a cluster. */
    LocalExplorer local() {
        if (local == null) {
            local = new LocalExplorer(settings, threads, observer);
        }
        return local;
    }

    GraphWorkers graphs() {
        if (graphs == null) {
            graphs = new GraphWorkers(settings, threads, observer);
        }
        return graphs;
    }

    /** In a cluster each process is one worker, and the coordinator is the last, if it has searched. */
    @Override
    public List<Long> workerNodes() {
        long[] nodes = new long[threads.count];
        if (local != null) {
            addTo(nodes, local.workerNodes());
        }
        if (graphs != null) {
            addTo(nodes, graphs.team.workerNodes());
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
        if (remote != null) {
            remote.close();
        }
        if (local != null) {
            local.close();
        }
        threads.close();
        if (graphs != null) {
            graphs.close();
        }
    }
}
