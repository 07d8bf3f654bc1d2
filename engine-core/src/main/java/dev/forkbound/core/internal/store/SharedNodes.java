package dev.forkbound.core.internal.store;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What all the workers of one store share. The fields that are not final change only between steps. */
public final class SharedNodes {
    final NodeStore store;
    final StateCache.Directory states = new StateCache.Directory();

    /** For each node whose expansion was cut short, one more than the rank of its first move not yet made. A step adds few. */
    final Map<Integer, Integer> resumeRanks = new ConcurrentHashMap<>();

    /** Null unless this is a count by key. */
    public final @Nullable PathCounts paths;

    /** No node is given a higher bound than this. */
    final long boundCap;

    /** The labels of earlier blocks are not in the table. */
    public int firstBlockInTable = 1;

    /** The size of a state, for a worker that joins during a step. */
    long stateBytes;

    /** The room for the states of such a worker. */
    long firstAllowance;

    SharedNodes(NodeStore store, long boundCap, boolean counts) {
        this.paths = counts ? new PathCounts(store) : null;
        this.store = store;
        this.boundCap = boundCap;
    }
}
