package dev.forkbound.core.internal.strategy.layered;

import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.store.NodeStore;
import dev.forkbound.core.internal.store.StoreThreads;
import dev.forkbound.core.internal.store.StoreWorker;
import dev.forkbound.core.internal.tree.Branch;
import java.math.BigInteger;
import java.util.List;

/** Counts solutions depth by depth. States with equal keys at one depth are one node, which knows how many paths reach it. */
final class MergingCount extends LayeredSearch {
    /**
     * Prepares a count.
     *
     * @param depth that of the layer to expand first, which is less than any root's
     */
    public MergingCount(StoreThreads storeThreads, List<Branch> roots, int depth, long budgetBytes) {
        super(storeThreads, roots, depth, NodeStore.Rule.MERGE, budgetBytes);
    }

    @Override
    protected boolean proceed(Incumbent incumbent) {
        if (!roots.isEmpty()) {
            visitRoot(incumbent);
        } else if (hasReadyNode()) {
            expand(incumbent, Long.MAX_VALUE);
        } else {
            descend();
        }
        long limit = incumbent.round().solutions();
        if (limit != Long.MAX_VALUE && solutions().compareTo(BigInteger.valueOf(limit)) >= 0) {
            incumbent.halt();
        }
        return hasOpenNode();
    }

    /** Returns the solutions counted since the last call. */
    public BigInteger drainSolutions() {
        BigInteger sum = solutions();
        workers.forEach(worker -> worker.solutions.clear());
        return sum;
    }

    private BigInteger solutions() {
        BigInteger sum = BigInteger.ZERO;
        for (StoreWorker<?> worker : workers) {
            sum = sum.add(worker.solutions.sum());
        }
        return sum;
    }
}
