package dev.forkbound.core.internal.graph;

import static dev.forkbound.core.internal.graph.Layout.HEADER;
import static dev.forkbound.core.internal.graph.Layout.depthOf;

import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.spi.work.Branch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Picks the path when free cycles leave no first one among the best. It takes the best paths with the fewest moves, and of those the
 * first, which a breadth-first search in move order meets before any other. So it expands one node at a time, and a label cuts only the
 * states that come after it.
 */
public final class FewestMoves extends BestFirst {
    public static final String SECTION = "fewest-moves";

    private final @Nullable GraphSearch proof;

    /**
     * Prepares a search for a solution that meets the state's cutoff.
     *
     * @param proof a finished search whose labels show which states lie on no best path, if there is one
     */
    public FewestMoves(GraphWorkers workers, SearchState state, List<Branch> roots, @Nullable GraphSearch proof) {
        super(workers, state, roots, Dominance.FIRST_COME, Layout.Extras.BOUND);
        this.proof = proof;
    }

    @Override
    String section() {
        return SECTION;
    }

    @Override
    boolean mayShard() {
        return false;
    }

    @Override
    boolean admits(Expander lane, Object object) {
        return proof == null || !proof.rulesOut(object, depthOf(lane.message[HEADER]), cutoff);
    }

    @Override
    void enqueue(int node, long[] label, int at, long bound) {
        open.add(node, state.ceiling(), -depthOf(label[at + HEADER]));
    }

    @Override
    void report() {}
}
