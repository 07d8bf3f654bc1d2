package dev.forkbound.core.internal.graph;

import dev.forkbound.core.internal.run.HeapShare;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps one graph within the search's budget. States give way to nodes, down to half of it, and are replayed when they are needed. */
final class GraphMemory implements AutoCloseable {
    /** A smaller graph is not worth the time that it takes to ask the JVM about its heap. */
    private static final int NEGLIGIBLE_BYTES = 1 << 18;

    /** The bytes of the budget that are taken by something else, such as the parts of a count that wait. */
    long elsewhere;

    /** The size of a state that is an object, or 0 until that matters. */
    long stateBytes;

    long peakBytes;

    private final GraphWorkers workers;
    private final long named;
    private @Nullable HeapShare heap;
    private @Nullable StateGauge gauge;
    private long held;
    private boolean closed;

    GraphMemory(GraphWorkers workers) {
        this.workers = workers;
        this.named = workers.settings.memoryBytes();
        workers.memories.add(this);
    }

    /** Returns a budget to size things by. Unlike the real one, it does not depend on the garbage in the heap. */
    long roughBudget() {
        return named > 0 ? named : HeapShare.MOST;
    }

    private long limitFor(long wanted) {
        if (named > 0) {
            return named
                    - workers.memories.stream().mapToLong(other -> other.held).sum()
                    + held;
        } else if (wanted < NEGLIGIBLE_BYTES) {
            return NEGLIGIBLE_BYTES;
        }
        heap = heap == null ? new HeapShare() : heap;
        return heap.limitFor(wanted);
    }

    /**
     * Makes room for so many more nodes, and returns false if there is none. A thread that was left behind may come here after the
     * search has ended, and must take no share of the heap.
     *
     * @param others the bytes that the search holds beside the graph
     * @param everHeld the states that the graph holds or has held
     * @param keepsStates whether no state may be dropped
     */
    synchronized boolean makeRoom(Graph graph, int more, long others, long everHeld, boolean keepsStates) {
        int each = more / graph.shards.length + 1;
        long nodes = elsewhere + others + graph.sum(shard -> shard.bytesAfter(2 * each));
        long objects = graph.sum(shard -> shard.held);
        if (objects > 0) {
            gauge = gauge == null ? new StateGauge() : gauge;
            stateBytes = gauge.stateBytes(everHeld, roughBudget(), sample -> addNewest(graph, sample));
        }
        long states = objects == 0 ? 0 : (objects + more) * stateBytes;
        long limit = closed ? 0 : limitFor(nodes + states);
        if (nodes + (keepsStates ? states : Math.min(states, limit / 2)) > limit) {
            return false;
        } else if (nodes + states > limit) {
            states = (limit - nodes) / 2;
            double share = (double) states / (double) (objects * stateBytes);
            for (Shard shard : graph.shards) {
                shard.dropOldestStates((int) (shard.held * share));
            }
        }
        held = nodes + states;
        peakBytes = Math.max(peakBytes, held);
        if (heap != null) {
            heap.hold(held);
        }
        return true;
    }

    /** Adds some of the newest states to a list. */
    static void addNewest(Graph graph, List<Object> sample) {
        for (int age = 1; age <= 64 * StateGauge.STATES_SAMPLED / graph.shards.length; age++) {
            for (Shard shard : graph.shards) {
                Object state = age > shard.size ? null : shard.state(shard.size - age);
                if (state != null && sample.add(state) && sample.size() == StateGauge.STATES_SAMPLED) {
                    return;
                }
            }
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        workers.memories.remove(this);
        if (heap != null) {
            heap.close();
        }
    }
}
