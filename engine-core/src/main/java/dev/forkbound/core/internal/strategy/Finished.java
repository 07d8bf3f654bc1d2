package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.run.SearchStrategy;
import java.util.List;

/** Stands for a search that has nothing left to do, such as one whose checkpoint holds its answer. */
public record Finished() implements SearchStrategy {
    @Override
    public boolean isFinished() {
        return true;
    }

    @Override
    public SearchStrategy advance(long nodes, long nanos) {
        return this;
    }

    @Override
    public double shareDone() {
        return 1;
    }

    @Override
    public List<WorkSection> save() {
        return List.of();
    }
}
