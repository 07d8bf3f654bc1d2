package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.run.SearchStrategy;

/** Stands for a search that has nothing left to do, such as one whose checkpoint holds its answer. */
record Finished() implements SearchStrategy {
    @Override
    public boolean isFinished() {
        return true;
    }

    @Override
    public void search(long nodes, long nanos) {}
}
