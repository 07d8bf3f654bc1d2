package dev.forkbound.core.internal.strategy.layered;

import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.store.NodeStore;
import dev.forkbound.core.internal.store.StoreThreads;
import dev.forkbound.core.internal.store.StoreWorker;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.EndlessCount;
import java.math.BigInteger;
import java.util.List;

/** Counts solutions depth by depth. States with equal keys at one depth are one node, which knows how many paths reach it. */
final class MergingCount extends LayeredSearch {
    private static final int FIRST_DEPTH_CHECKED = 32;
    /**
     * Prepares a count.
     *
     * @param depth that of the layer to expand first, which is less than any root's
     * @param bytesElsewhere the part of the budget that waiting parts take
     */
    public MergingCount(StoreThreads storeThreads, List<Branch> roots, int depth, long bytesElsewhere) {
        super(storeThreads, roots, depth, NodeStore.Rule.MERGE, bytesElsewhere);
    }

    @Override
    protected boolean proceed(Incumbent incumbent) {
        if (!roots.isEmpty()) {
            visitRoot(incumbent);
        } else if (hasReadyNode()) {
            expand(incumbent, Long.MAX_VALUE);
        } else {
            descend();
            if (depth() >= FIRST_DEPTH_CHECKED && Integer.bitCount(depth()) == 1) {
                refuseCycle();
            }
        }
        long limit = incumbent.round().solutions();
        if (limit != Long.MAX_VALUE && solutions().compareTo(BigInteger.valueOf(limit)) >= 0) {
            incumbent.halt();
        }
        return hasOpenNode();
    }

    /** Once paths are longer than there are states, any one of them has a cycle. Doubling depths keep the cost linear. */
    private void refuseCycle() {
        int[] open = {NodeStore.NONE};
        workers.forEach(worker -> worker.frontier.forEach((node, bound) -> open[0] = node));
        if (open[0] != NodeStore.NONE) {
            new EndlessCount<>(storeThreads.settings.question().problem())
                    .refuseCycleIn(workers.get(0).pathTo(open[0]), storeThreads.searchThreads::isStopping);
        }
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
