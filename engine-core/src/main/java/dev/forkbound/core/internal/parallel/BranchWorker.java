package dev.forkbound.core.internal.parallel;

import dev.forkbound.core.internal.spi.work.Branch;
import java.util.List;

/** One thread's part in a {@link ParallelRound}. */
public interface BranchWorker {
    /**
     * Searches a branch, and may give parts of it to other workers. If the round is halted, returns the parts that are left,
     * in the reverse of their order.
     */
    List<Branch> search(Branch branch, ParallelRound round);

    /** Returns what it has counted in this round. */
    Counters counters();
}
