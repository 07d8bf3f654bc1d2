package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.graph.GraphSearch;
import dev.forkbound.core.internal.run.SearchStrategy;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A search of the graph beside depth first. It is made at its first turn, which most searches never come to, and gives up when its memory is spent. */
final class GraphProver implements SearchStrategy {
    private final Supplier<GraphSearch> maker;
    private @Nullable GraphSearch graph;
    private boolean closed;

    GraphProver(Supplier<GraphSearch> maker, @Nullable GraphSearch saved) {
        this.maker = maker;
        this.graph = saved;
    }

    @Nullable
    GraphSearch graph() {
        return graph;
    }

    @Override
    public void search(long nodes, long nanos) {
        graph = graph == null ? maker.get() : graph;
        graph.search(nodes, nanos);
        if (!graph.canRun() && !graph.isFinished()) {
            close();
        }
    }

    @Override
    public boolean canRun() {
        return !closed;
    }

    @Override
    public boolean isFinished() {
        return graph != null && graph.isExhausted();
    }

    @Override
    public List<WorkSection> save() {
        return graph == null ? List.of() : graph.save();
    }

    @Override
    public void close() {
        if (graph != null) {
            graph.close();
        }
        graph = null;
        closed = true;
    }
}
