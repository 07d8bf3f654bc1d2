package dev.forkbound.core.internal.store;

import com.google.common.math.LongMath;
import dev.forkbound.core.internal.run.HeapShare;
import dev.forkbound.core.internal.run.StateGauge;
import java.util.concurrent.atomic.AtomicInteger;

/** Keeps one store within its budget. Before each step it makes room for the step's nodes, and gives what is left to states. */
final class StoreMemory {
    private static final int NODES_PER_BUCKET = 2;

    /** What a node takes in a frontier, with the room for that to grow. */
    private static final int FRONTIER_BYTES = 48;

    private final StoreThreads storeThreads;
    private final HeapShare heap;
    private final SharedNodes shared;
    private final NodeStore store;
    private final StoreWorkers workers;
    private final long bytesElsewhere;
    private final StateGauge gauge = new StateGauge();

    /** The budget, as it was when {@link #fits} was last asked. */
    private long limit;

    /** The most that the store has held. */
    long peakBytes;

    StoreMemory(
            StoreThreads storeThreads, HeapShare heap, SharedNodes shared, StoreWorkers workers, long bytesElsewhere) {
        this.storeThreads = storeThreads;
        this.heap = heap;
        this.shared = shared;
        this.store = shared.store;
        this.workers = workers;
        this.bytesElsewhere = bytesElsewhere;
    }

    /** Returns a budget to size chunks by. The default one may seem next to nothing until garbage has been collected. */
    static long roughBudget(StoreThreads storeThreads, HeapShare heap) {
        long named = storeThreads.settings.memoryBytes;
        return named > 0 ? named : Math.max(heap.limit(), Runtime.getRuntime().maxMemory() / 16);
    }

    /** Returns a budget in which so many nodes are sure to fit, beside their states. */
    static long budgetFor(int resources, long nodes, long open) {
        return 2 * (nodes * NodeStore.bytesPerNode(resources) + (open + 2 * NodeStore.BLOCK) * 2 * FRONTIER_BYTES);
    }

    /** Whether so many more nodes, made on so many threads, are within the budget. States give way to nodes, down to half of it. */
    boolean fits(long nodes, int threads) {
        long needed = bytesAfter(nodes, threads);
        limit = storeThreads.budgetFor(heap, bytesElsewhere + needed + 2 * stateBytes()) - bytesElsewhere;
        return endAfter(nodes, threads) < Integer.MAX_VALUE / 2 && needed + Math.min(stateBytes(), limit / 2) <= limit;
    }

    /** Makes room for nodes that fit, and returns false if a worker has failed meanwhile. */
    boolean makeRoom(long nodes, int threads) {
        growArrays(nodes, threads);
        if (!storeThreads.hasFailed()) {
            shared.states.growTo((int) endAfter(nodes, threads) >> NodeStore.BLOCK_BITS);
            growTable(nodes, threads);
            allowStates(nodes, threads);
        }
        return !storeThreads.hasFailed();
    }

    private void allowStates(long nodes, int threads) {
        long stateBytes = gauge.stateBytes(
                workers.sum(worker -> worker.cache.everCached),
                limit,
                sample -> workers.forEach(worker -> worker.cache.addNewest(sample, StateGauge.STATES_SAMPLED)));
        if (stateBytes > 0) {
            workers.forEach(worker -> worker.cache.stateBytes = stateBytes);
        }
        long cached = stateBytes();
        long spareRoom = limit - bytesAfter(nodes, threads) - cached;
        for (StoreWorker<?> worker : workers) {
            // Room that is lacking is taken from each in proportion. Half of what is free is left for new workers.
            long own = worker.cache.bytes();
            worker.cache.allow(own
                    + (spareRoom < 0
                            ? (long) ((double) spareRoom * own / Math.max(1, cached))
                            : spareRoom / 2 / workers.count()));
        }
        shared.stateBytes = stateBytes;
        shared.firstAllowance = Math.max(0, spareRoom) / 2 / threads;
        long bytes = storeBytes() + workers.sum(worker -> worker.frontier.bytes()) + stateBytes();
        heap.hold(bytesElsewhere + bytes);
        peakBytes = Math.max(peakBytes, bytesElsewhere + bytes);
    }

    /** Each worker that gets to make a node may need a new block for it. */
    private long endAfter(long nodes, int threads) {
        return store.arrays.endAfter(nodes / NodeStore.BLOCK + Math.min(nodes, threads) + 1);
    }

    /**
     * Returns the bytes that the nodes would take. A frontier counts twice, for the moment in which it is copied. A node that has lost
     * its label is so small that the room to save it counts too.
     */
    private long bytesAfter(long nodes, int threads) {
        return storeBytes()
                + store.arrays.bytesToGrowTo(endAfter(nodes, threads))
                + 2 * workers.sum(worker -> worker.frontier.bytes())
                + nodes * FRONTIER_BYTES
                + ((long) shared.firstBlockInTable << NodeStore.BLOCK_BITS) * NodeImage.WORKING_BYTES;
    }

    private long storeBytes() {
        return store.bytes() + (shared.paths == null ? 0 : shared.paths.bytes());
    }

    private long stateBytes() {
        return workers.sum(worker -> worker.cache.bytes());
    }

    /** A store that needs another chunk takes one for each worker, if that adds at most half to it and there is room. */
    private void growArrays(long nodes, int threads) {
        long end = endAfter(nodes, threads);
        if (store.arrays.bytesToGrowTo(end) > 0) {
            long chunk = store.arrays.chunkNodes();
            long ahead = Math.min(workers.count() - 1L, end / chunk / 2) * chunk;
            boolean roomy =
                    bytesAfter(nodes, threads) + store.arrays.bytesToGrowTo(end + ahead) + stateBytes() < limit / 2;
            Runnable job = store.arrays.growTo((int) (roomy ? end + ahead : end));
            if (job != null) {
                storeThreads.runStep(workers::exists, worker -> job.run());
            }
        }
    }

    /** A table that there is no room to grow only gets slower. One that a stop leaves half filled only misses duplicates. */
    private void growTable(long nodes, int threads) {
        int first = shared.firstBlockInTable;
        int end = store.arrays.blocks();
        long wanted =
                LongMath.ceilingPowerOfTwo(((long) (end - first) << NodeStore.BLOCK_BITS) + nodes) / NODES_PER_BUCKET;
        if (wanted > store.buckets() && bytesAfter(nodes, threads) + wanted * Long.BYTES <= limit - stateBytes() / 2) {
            store.resetTable((int) wanted);
            AtomicInteger next = new AtomicInteger(first);
            storeThreads.runStep(workers::exists, worker -> {
                long[] scratch = new long[2 * NodeStore.BLOCK];
                for (int block; (block = next.getAndIncrement()) < end && !storeThreads.searchThreads.isStopping(); ) {
                    if (store.arrays.exists(block)) {
                        store.reenter(block, scratch);
                    }
                }
            });
        }
    }
}
