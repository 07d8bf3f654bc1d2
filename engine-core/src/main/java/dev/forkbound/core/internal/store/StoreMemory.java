package dev.forkbound.core.internal.store;

import com.google.common.math.LongMath;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;

/** Keeps one store within its budget. Before each step it makes room for the step's nodes, and gives what is left to states. */
final class StoreMemory {
    /** A search of this many nodes no longer notices the time that it takes to start measuring states. */
    private static final int NODES_BEFORE_MEASURING = 1 << 18;

    private static final int LARGE_TABLE_BUCKETS = 1 << 14;
    private static final int NODES_PER_BUCKET = 2;

    /** What a node takes in a frontier, with the room for that to grow. */
    private static final int FRONTIER_BYTES = 48;

    private final StoreThreads storeThreads;
    private final SharedNodes shared;
    private final NodeStore store;
    private final StoreWorkers workers;
    private final LongSupplier budget;

    /** The most that the store has held. */
    long peakBytes;

    StoreMemory(StoreThreads storeThreads, SharedNodes shared, StoreWorkers workers, LongSupplier budget) {
        this.storeThreads = storeThreads;
        this.shared = shared;
        this.store = shared.store;
        this.workers = workers;
        this.budget = budget;
    }

    /** Returns a budget in which so many nodes are sure to fit, beside their states. */
    long budgetFor(long nodes, long open) {
        return 2
                * (nodes * (store.arrays.bytesPerNode() + Long.BYTES)
                        + (open + 2 * NodeStore.BLOCK) * 2 * FRONTIER_BYTES);
    }

    /** Whether so many more nodes, made on so many threads, are within the budget. States give way to nodes, down to half of it. */
    boolean fits(long nodes, int threads) {
        long limit = budget.getAsLong();
        return endAfter(nodes, threads) < Integer.MAX_VALUE / 2
                && bytesAfter(nodes, threads) + Math.min(stateBytes(), limit / 2) <= limit;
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
        long limit = budget.getAsLong();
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
        shared.isLarge = store.buckets() >= LARGE_TABLE_BUCKETS;
        shared.firstAllowance = Math.max(0, spareRoom) / 2 / threads;
        long bytes = storeBytes() + workers.sum(worker -> worker.frontier.bytes()) + stateBytes();
        storeThreads.budget.use(bytes);
        peakBytes = Math.max(peakBytes, bytes);
        // Until the whole heap holds a fair part of the budget, the states certainly do not.
        Runtime runtime = Runtime.getRuntime();
        shared.measuresStates |= workers.sum(worker -> worker.made) > NODES_BEFORE_MEASURING
                || runtime.totalMemory() - runtime.freeMemory() > limit / 8;
    }

    /** Each worker that gets to make a node may need a new block for it. */
    private long endAfter(long nodes, int threads) {
        return store.arrays.endAfter(nodes / NodeStore.BLOCK + Math.min(nodes, threads) + 1);
    }

    /** Returns the bytes that the nodes would take. A frontier counts twice, for the moment in which it is copied. */
    private long bytesAfter(long nodes, int threads) {
        return storeBytes()
                + store.arrays.bytesToGrowTo(endAfter(nodes, threads))
                + 2 * workers.sum(worker -> worker.frontier.bytes())
                + nodes * FRONTIER_BYTES;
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
            boolean roomy = bytesAfter(nodes, threads) + store.arrays.bytesToGrowTo(end + ahead) + stateBytes()
                    < budget.getAsLong() / 2;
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
        if (wanted > store.buckets()
                && bytesAfter(nodes, threads) + wanted * Long.BYTES <= budget.getAsLong() - stateBytes() / 2) {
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
