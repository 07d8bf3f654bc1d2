package dev.forkbound.core.internal.store;

import dev.forkbound.api.internal.StateSize;
import dev.forkbound.core.internal.run.HeapShare;
import java.util.ArrayList;
import java.util.List;

/** Keeps an estimate of the size of a store's cached states up to date, between steps. */
final class StateGauge {
    private static final int STATES_SAMPLED = 32;

    /** States are measured again once the number that have been cached has grown by one part in this many. */
    private static final int SAMPLES_PER_DOUBLING = 8;

    /** The bytes of one state, or 0 until that matters. */
    long stateBytes;

    private long lastInUse = HeapShare.heapInUse();
    private long growth;
    private long cachedBefore;

    void measure(StoreWorkers workers, long budget) {
        long inUse = HeapShare.heapInUse();
        growth += Math.max(0, inUse - lastInUse);
        lastInUse = inUse;
        long cached = workers.sum(worker -> worker.cache.everCached);
        // Until the heap has grown by a fair part of the budget, the states certainly take less.
        if (stateBytes == 0 ? growth < budget / 32 : cached <= cachedBefore + cachedBefore / SAMPLES_PER_DOUBLING) {
            return;
        }
        List<Object> sample = new ArrayList<>();
        workers.forEach(worker -> worker.cache.addNewest(sample, STATES_SAMPLED));
        if (sample.size() > 1) {
            long walked = StateSize.of(sample);
            long bytes = walked == StateSize.UNKNOWN ? growth / Math.max(1, cached - cachedBefore) : walked;
            stateBytes = Math.max(1, stateBytes == 0 ? bytes : (stateBytes + bytes) / 2);
            workers.forEach(worker -> worker.cache.stateBytes = stateBytes);
            cachedBefore = cached;
            growth = 0;
        }
    }
}
