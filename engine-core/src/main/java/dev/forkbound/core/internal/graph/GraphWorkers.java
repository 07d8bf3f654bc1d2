package dev.forkbound.core.internal.graph;

import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.parallel.Team;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.tree.Label;
import dev.forkbound.core.internal.tree.Question;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The threads and the memory that serve each graph of one search in turn, or two side by side in a portfolio. */
public final class GraphWorkers implements AutoCloseable {
    public final Settings settings;
    public final SearchThreads threads;
    public final Team team;
    public final Observer observer;

    /** The memory of the graphs that are in use. */
    final List<GraphMemory> memories = new CopyOnWriteArrayList<>();

    private int resources = -1;

    /** Starts no thread yet. */
    public GraphWorkers(Settings settings, SearchThreads threads, Observer observer) {
        this.settings = settings;
        this.threads = threads;
        this.observer = observer;
        this.team = new Team(threads, observer);
    }

    /** Returns how many resources the puzzle's keys have. */
    public int resources() {
        if (resources < 0) {
            Question<?> question = settings.question();
            resources = question.mayHaveResources() ? threads.call(() -> Label.resourcesOf(question)) : 0;
        }
        return resources;
    }

    /** Gives the memory of all graphs back to the budget. */
    @Override
    public void close() {
        memories.forEach(GraphMemory::close);
    }
}
