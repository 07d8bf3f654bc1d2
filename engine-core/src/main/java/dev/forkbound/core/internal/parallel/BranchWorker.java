package dev.forkbound.core.internal.parallel;

import dev.forkbound.core.internal.tree.Branch;

/** One thread's part in a {@link ParallelRound}. */
public interface BranchWorker {
    /** Deals with all of a branch: each part is searched, given to another worker, or handed back to the round. */
    void search(Branch branch, ParallelRound round);

    /** Returns what it has counted in this round. */
    Counters counters();
}
