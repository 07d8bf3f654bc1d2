package dev.forkbound.core.internal.strategy.layered;

import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.store.NodeStore;
import dev.forkbound.core.internal.store.StoreThreads;
import dev.forkbound.core.internal.store.StoreWorker;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Scores;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/**
 * One pass of beam search: of the states at each depth that no other covers, it keeps about as many as its width.
 *
 * <p>No solution beats the best of the bounds that it has dropped or still holds. A state that a dropped one covered is no
 * exception, since that one leads to a solution as good. So a pass that drops nothing of interest is a proof.
 */
final class BeamPass extends LayeredSearch {
    /** In a wider layer, the least rank that has a place is judged from a sample of about this size. */
    private static final int SAMPLE = 1024;

    private static final int FEWEST_STEP_NODES = 256;
    private static final int FEWEST_TO_NARROW_IN_PARALLEL = 4096;

    private final long width;
    private final OptionalLong droppedBefore;

    /**
     * Prepares a pass.
     *
     * @param roots shortest first
     * @param depth that of the layer to expand first, which is less than any root's
     * @param droppedBefore the best bound that the pass dropped before it was saved
     */
    public BeamPass(StoreThreads storeThreads, List<Branch> roots, long width, int depth, OptionalLong droppedBefore) {
        super(storeThreads, roots, depth, NodeStore.Rule.DOMINANCE, 0);
        this.width = width;
        this.droppedBefore = droppedBefore;
    }

    @Override
    protected boolean proceed(Incumbent incumbent) {
        if (!roots.isEmpty() && roots.element().path().length() <= layer.depth + 1) {
            visitRoot(incumbent);
        } else if (hasReadyNode()) {
            // Narrowing now and then raises the least rank, and most later children need not be looked up or kept.
            if (candidates() > 2 * width) {
                narrow(incumbent.cutoff());
            }
            expand(incumbent, Math.max(FEWEST_STEP_NODES, 2 * width));
        } else {
            narrow(incumbent.cutoff());
            descend();
            layer.leastRank = Long.MIN_VALUE;
            layer.leastTie = Long.MIN_VALUE;
        }
        return hasOpenNode();
    }

    private void narrow(long cutoff) {
        long candidates = candidates();
        if (candidates > width) {
            raiseLeastRank((int) Math.max(1, candidates / SAMPLE), cutoff);
        }
        if (candidates < FEWEST_TO_NARROW_IN_PARALLEL) {
            workers.forEach(worker -> frontierOf(worker).narrow(worker, store, cutoff));
        } else {
            storeThreads.runStep(
                    workers::exists,
                    number -> frontierOf(workers.get(number)).narrow(workers.get(number), store, cutoff));
        }
    }

    private void raiseLeastRank(int stride, long cutoff) {
        LongStream.Builder sampledRanks = LongStream.builder();
        LongStream.Builder sampledTies = LongStream.builder();
        for (StoreWorker<?> worker : workers) {
            frontierOf(worker).sample(stride, (node, bound, rank, tie) -> {
                if (bound >= cutoff && store.isLive(node)) {
                    sampledRanks.add(rank);
                    sampledTies.add(tie);
                }
            });
        }
        long[] ranks = sampledRanks.build().toArray();
        long[] ties = sampledTies.build().toArray();
        int places = (int) Math.max(1, width / stride);
        if (ranks.length > places) {
            long[] sorted = ranks.clone();
            Arrays.sort(sorted);
            layer.leastRank = sorted[ranks.length - places];
            // The higher ranks come before every tie and the lower after, so the same place gives the least tie.
            for (int i = 0; i < ranks.length; i++) {
                ties[i] = ranks[i] == layer.leastRank
                        ? ties[i]
                        : ranks[i] > layer.leastRank ? Long.MAX_VALUE : Long.MIN_VALUE;
            }
            Arrays.sort(ties);
            layer.leastTie = ties[ranks.length - places];
        }
    }

    /** Returns the best bound that it has dropped for want of a place, if it has dropped any. */
    public OptionalLong bestDropped() {
        OptionalLong best = droppedBefore;
        for (StoreWorker<?> worker : workers) {
            best = LongStream.concat(best.stream(), frontierOf(worker).bestDropped().stream())
                    .max();
        }
        return best;
    }

    /** Returns a score that no solution beats, other than those found. It does not hold once memory is spent. */
    public long openBound() {
        long[] best = {bestDropped().orElse(Scores.LOWEST)};
        workers.forEach(worker -> worker.frontier.forEach((node, bound) -> best[0] = Math.max(best[0], bound)));
        roots.forEach(root -> best[0] = Math.max(best[0], root.bound()));
        return best[0];
    }
}
