package dev.forkbound.core.internal.store;

import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.tree.Branch;
import java.math.BigInteger;
import java.util.List;

/** Counts solutions depth by depth. States with equal keys at one depth are one node, which knows how many paths reach it. */
public final class MergingCount extends LayeredSearch {
    /**
     * Prepares a count.
     *
     * @param depth that of the layer to expand first, which is less than any root's
     */
    public MergingCount(StoreTeam team, List<Branch> roots, int depth, long budgetBytes) {
        super(team, roots, depth, NodeStore.Rule.MERGE, budgetBytes);
    }

    @Override
    boolean proceed(Incumbent incumbent) {
        if (!roots.isEmpty()) {
            visitRoot(incumbent);
        } else if (hasReadyNode()) {
            expand(incumbent, Long.MAX_VALUE);
        } else {
            descend();
        }
        return hasOpenNode();
    }

    /** Returns the solutions counted since the last call. */
    public BigInteger drainSolutions() {
        BigInteger sum = BigInteger.ZERO;
        for (StoreWorker<?> worker : workers) {
            sum = sum.add(worker.drainSolutions());
        }
        return sum;
    }

    /** Returns how many nodes are open. */
    public long openNodes() {
        return workers.sum(worker -> worker.frontier.size());
    }

    /** Returns about how many nodes it has stored, in all layers. */
    public long storedNodes() {
        return (store.arrays.blocks() - 1L) << NodeStore.BLOCK_BITS;
    }
}
