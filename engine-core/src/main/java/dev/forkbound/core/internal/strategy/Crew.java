package dev.forkbound.core.internal.strategy;

import static java.util.Objects.requireNonNull;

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

    /** Whether the depth-first rounds run in other processes. */
    final boolean isRemote;

    private final LongSupplier elapsed;
    private final Observer observer;
    private @Nullable Explorer explorer;
    private @Nullable GraphWorkers graphs;

    Crew(Driver driver, Observer observer) {
        this.settings = driver.settings;
        this.threads = driver.threads;
        this.isRemote = settings.explorer() != null && !settings.listsInOrder();
        this.elapsed = driver::elapsed;
        this.observer = observer;
    }

    /** Returns what runs the depth-first rounds. A cluster takes seconds to start, so that is left until this is first called. */
    Explorer explorer() {
        if (explorer == null && isRemote) {
            Duration left =
                    settings.timeLimit() == null ? null : settings.timeLimit().minusNanos(elapsed.getAsLong());
            explorer = requireNonNull(settings.explorer()).apply(settings.with(next -> next.timeLimit = left));
        } else if (explorer == null) {
            explorer = new LocalExplorer(settings, threads, observer);
        }
        return explorer;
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
        if (explorer == null || !isRemote) {
            return Longs.asList(threads.nodes);
        }
        List<Long> processes = new ArrayList<>(explorer.workerNodes());
        long sum = Arrays.stream(threads.nodes).sum();
        if (sum > 0) {
            processes.add(sum);
        }
        return processes;
    }

    @Override
    public void startClock() {
        if (explorer != null) {
            explorer.startClock();
        }
    }

    @Override
    public boolean isStranded() {
        return explorer != null && explorer.isStranded();
    }

    @Override
    public void close() {
        if (explorer != null) {
            explorer.close();
        }
        threads.close();
        if (graphs != null) {
            graphs.close();
        }
    }
}
