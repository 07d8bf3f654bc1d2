package dev.forkbound.core.internal.store;

import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Scores;
import java.util.List;

/**
 * A search that expands every node at one depth before any at the next. Its table holds only the layer being made, and the
 * labels of earlier layers are let go; their links stay, for replays.
 */
public abstract class LayeredSearch extends StoreSearch {
    /** A smaller search is over before another thread could help. */
    private static final int FEWEST_NODES_TO_SHARE = 1 << 13;

    final LayerFrontier.Layer layer = new LayerFrontier.Layer();
    private int firstCandidateBlock = 1;

    LayeredSearch(StoreThreads storeThreads, List<Branch> roots, int depth, NodeStore.Rule rule, long budgetBytes) {
        super(storeThreads, roots, Scores.UNLIMITED, rule, budgetBytes);
        layer.depth = depth;
    }

    @Override
    final Frontier newFrontier() {
        return new LayerFrontier(layer, shared.paths == null);
    }

    static LayerFrontier frontierOf(StoreWorker<?> worker) {
        return (LayerFrontier) worker.frontier;
    }

    @Override
    final int firstBlockInTable() {
        return firstCandidateBlock;
    }

    /** Whether any node or root is left. */
    public final boolean hasOpenNode() {
        return !roots.isEmpty() || workers.sum(worker -> worker.frontier.size()) > 0;
    }

    final boolean hasReadyNode() {
        return workers.sum(worker -> worker.frontier.ready(1)) > 0;
    }

    final long candidates() {
        return workers.sum(worker -> frontierOf(worker).candidates());
    }

    /** Makes up to so many children of the current layer. */
    final void expand(Incumbent incumbent, long mostNodes) {
        step(incumbent, mostNodes, made() >= FEWEST_NODES_TO_SHARE || storeThreads.settings.eager());
    }

    /** Goes on to the next layer. */
    final void descend() {
        int blocks = store.arrays.blocks() - firstCandidateBlock;
        for (StoreWorker<?> worker : workers) {
            frontierOf(worker).descend();
            worker.writer.closeBlock();
        }
        store.arrays.dropLabelsBefore(firstCandidateBlock);
        if (shared.paths != null) {
            shared.paths.dropBefore(firstCandidateBlock);
        }
        firstCandidateBlock = store.arrays.blocks();
        // The table keeps its size while the layers do.
        store.resetTable(blocks * NodeStore.BLOCK < store.buckets() / 2 ? store.buckets() / 2 : store.buckets());
        layer.depth++;
    }

    /** Returns the depth of the layer that is being expanded. */
    public final int depth() {
        return layer.depth;
    }

    /** Returns the open nodes as a checkpoint holds them. */
    public final byte[] image() {
        return image(false);
    }
}
