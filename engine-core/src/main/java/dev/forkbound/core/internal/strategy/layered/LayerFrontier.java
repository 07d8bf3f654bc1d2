package dev.forkbound.core.internal.strategy.layered;

import dev.forkbound.core.internal.store.Frontier;
import dev.forkbound.core.internal.store.Label;
import dev.forkbound.core.internal.store.NodeStore;
import dev.forkbound.core.internal.store.StoreWorker;
import dev.forkbound.core.internal.tree.Scores;
import java.util.List;
import java.util.OptionalLong;

/**
 * The frontier of a search that goes depth by depth. The nodes of the current layer are ready, and their children are
 * candidates for the next. The newest is expanded first, because its state is the likeliest to be cached.
 */
final class LayerFrontier implements Frontier {
    private static final int BOUND = 0;
    private static final int RANK = 1;
    private static final int TIE = 2;

    private final Layer layer;
    private final boolean ranks;
    private NodeList current;
    private NodeList candidates;
    private long polledBound;
    private long draws;
    private boolean hasDropped;
    private long bestDropped = Scores.LOWEST;

    /** What all workers share of the layer in hand. It changes only between steps. */
    static final class Layer {
        int depth;

        // No candidate that ranks lower than this has a place.
        long leastRank = Long.MIN_VALUE;
        long leastTie = Long.MIN_VALUE;

        boolean hasPlaceFor(long rank, long tie) {
            return rank > leastRank || (rank == leastRank && tie >= leastTie);
        }
    }

    /** Receives the ranks of candidates. */
    interface Ranks {
        void add(int node, long bound, long rank, long tie);
    }

    /** Without {@code ranks} it holds only the nodes, and none is bounded. */
    LayerFrontier(Layer layer, boolean ranks) {
        this.layer = layer;
        this.ranks = ranks;
        this.current = new NodeList(ranks ? 3 : 0);
        this.candidates = new NodeList(ranks ? 3 : 0);
    }

    @Override
    public boolean ranks() {
        return ranks;
    }

    /** Ties go to the score nearest its bound, and then by lot, so that a beam does not fill with one parent's kin. */
    @Override
    public boolean admits(Label label, long bound) {
        draws += 0x9E3779B97F4A7C15L;
        label.tie = (long) Scores.closeness(label.score, bound) << 32 | draws >>> 32;
        boolean admitted = layer.hasPlaceFor(label.rank, label.tie);
        if (!admitted) {
            drop(bound);
        }
        return admitted;
    }

    private void drop(long bound) {
        hasDropped = true;
        bestDropped = Math.max(bestDropped, bound);
    }

    @Override
    public void add(int node, long bound, Label label) {
        NodeList list = label.depth > layer.depth ? candidates : current;
        int place = list.add(node);
        if (ranks) {
            list.setWord(place, BOUND, bound);
            list.setWord(place, RANK, label.rank);
            list.setWord(place, TIE, label.tie);
        }
    }

    @Override
    public void putBack(int node, long bound, long score, int depth) {
        int place = current.add(node);
        if (ranks) {
            current.setWord(place, BOUND, bound);
        }
    }

    private long boundAt(NodeList list, int place) {
        return ranks ? list.word(place, BOUND) : Scores.UNLIMITED;
    }

    @Override
    public int poll(long cutoff) {
        if (current.size() == 0) {
            return NodeStore.NONE;
        }
        int place = current.removeLast();
        polledBound = boundAt(current, place);
        return current.node(place);
    }

    @Override
    public long polledBound() {
        return polledBound;
    }

    @Override
    public int ready(int most) {
        return Math.min(most, current.size());
    }

    int candidates() {
        return candidates.size();
    }

    /** Shows one candidate in so many. */
    void sample(int stride, Ranks sample) {
        for (int place = stride / 2; place < candidates.size(); place += stride) {
            sample.add(
                    candidates.node(place),
                    candidates.word(place, BOUND),
                    candidates.word(place, RANK),
                    candidates.word(place, TIE));
        }
    }

    /** Removes the candidates that have been beaten or cut, and drops those that have no place. */
    void narrow(StoreWorker<?> owner, NodeStore store, long cutoff) {
        candidates.retain(place -> {
            int node = candidates.node(place);
            long bound = candidates.word(place, BOUND);
            if (!store.isLive(node)) {
                owner.counters.duplicates++;
            } else if (bound < cutoff) {
                owner.counters.pruned++;
            } else if (layer.hasPlaceFor(candidates.word(place, RANK), candidates.word(place, TIE))) {
                return true;
            } else {
                owner.counters.pruned++;
                drop(bound);
            }
            owner.dropState(node);
            return false;
        });
    }

    /** Makes the candidates the current layer, of which the last has no node left. */
    void descend() {
        NodeList empty = current;
        current = candidates;
        candidates = empty;
    }

    /** Returns the best bound that was dropped for want of a place, if any was. */
    OptionalLong bestDropped() {
        return hasDropped ? OptionalLong.of(bestDropped) : OptionalLong.empty();
    }

    @Override
    public int size() {
        return current.size() + candidates.size();
    }

    @Override
    public void forEach(Visitor visitor) {
        for (NodeList list : List.of(current, candidates)) {
            for (int place = 0; place < list.size(); place++) {
                visitor.visit(list.node(place), boundAt(list, place));
            }
        }
    }

    @Override
    public long bytes() {
        return current.bytes() + candidates.bytes();
    }
}
