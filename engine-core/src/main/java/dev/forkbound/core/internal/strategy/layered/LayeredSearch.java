package dev.forkbound.core.internal.strategy.layered;

import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.store.Frontier;
import dev.forkbound.core.internal.store.NodeStore;
import dev.forkbound.core.internal.store.StoreSearch;
import dev.forkbound.core.internal.store.StoreThreads;
import dev.forkbound.core.internal.store.StoreWorker;
import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Scores;
import java.util.List;

/**
 * A search that expands every node at one depth before any at the next. Its table holds only the layer being made, and the
 * labels of earlier layers are let go; their links stay, for replays.
 */
abstract class LayeredSearch extends StoreSearch {

    final LayerFrontier.Layer layer = new LayerFrontier.Layer();

    LayeredSearch(StoreThreads storeThreads, List<Branch> roots, int depth, NodeStore.Rule rule, long bytesElsewhere) {
        super(storeThreads, storeThreads.layeredHeap, roots, Scores.UNLIMITED, rule, bytesElsewhere);
        layer.depth = depth;
    }

    @Override
    protected final Frontier newFrontier() {
        return new LayerFrontier(layer, shared.paths == null);
    }

    static LayerFrontier frontierOf(StoreWorker<?> worker) {
        return (LayerFrontier) worker.frontier;
    }

    /** Whether any node or root is left. */
    public final boolean hasOpenNode() {
        return !roots.isEmpty() || openNodes() > 0;
    }

    final boolean hasReadyNode() {
        return workers.sum(worker -> worker.frontier.ready(1)) > 0;
    }

    final long candidates() {
        return workers.sum(worker -> frontierOf(worker).candidates());
    }

    /** Makes up to so many children of the current layer. */
    final void expand(Incumbent incumbent, long mostNodes) {
        step(incumbent, mostNodes, made() >= storeThreads.settings.thresholds.layeredNodes());
    }

    /** Goes on to the next layer. */
    final void descend() {
        workers.forEach(worker -> frontierOf(worker).descend());
        // Forgetting wastes the rest of a block. A count compares depths, so it can let narrow layers share one.
        if (shared.paths == null || blocksInTable() > workers.count()) {
            forgetLabels();
        }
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
