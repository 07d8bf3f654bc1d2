package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchStrategy;
import java.util.List;
import java.util.function.UnaryOperator;

/** Runs one strategy until its memory is spent, and then another, which is chosen in view of the first. */
final class Fallback implements SearchStrategy {
    private final UnaryOperator<SearchStrategy> second;
    private SearchStrategy current;

    Fallback(SearchStrategy first, UnaryOperator<SearchStrategy> second) {
        this.current = first;
        this.second = second;
    }

    SearchStrategy current() {
        return current;
    }

    @Override
    public void search(long nodes, long nanos) {
        current.search(nodes, nanos);
        if (!current.canRun() && !current.isFinished()) {
            current.close();
            current = second.apply(current);
        }
    }

    @Override
    public boolean isFinished() {
        return current.isFinished();
    }

    @Override
    public double shareDone() {
        return current.shareDone();
    }

    @Override
    public List<WorkSection> save() {
        return current.save();
    }

    @Override
    public boolean isResult() {
        return current.isResult();
    }
}
