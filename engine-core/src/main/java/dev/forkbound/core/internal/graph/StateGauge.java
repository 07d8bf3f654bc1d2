package dev.forkbound.core.internal.graph;

import dev.forkbound.core.internal.run.HeapShare;
import dev.forkbound.core.internal.space.StateSize;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Keeps an estimate of the size of the states that a search holds up to date. */
final class StateGauge {
    /** How many of the newest states make a sample. */
    static final int STATES_SAMPLED = 32;

    /** States are measured again once the number that have been held has grown by one part in this many. */
    private static final int SAMPLES_PER_DOUBLING = 8;

    private long stateBytes;
    private long lastInUse = HeapShare.heapInUse();
    private long growth;
    private long heldBefore;

    /**
     * Returns the bytes of one state, or 0 until that matters.
     *
     * @param everHeld the states that the search holds or has held
     * @param sampler adds the newest of them to a list
     */
    long stateBytes(long everHeld, long budget, Consumer<List<Object>> sampler) {
        long inUse = HeapShare.heapInUse();
        growth += Math.max(0, inUse - lastInUse);
        lastInUse = inUse;
        // Until the heap has grown by a fair part of the budget, the states certainly take less.
        if (stateBytes == 0 ? growth < budget / 32 : everHeld <= heldBefore + heldBefore / SAMPLES_PER_DOUBLING) {
            return stateBytes;
        }
        List<Object> sample = new ArrayList<>();
        sampler.accept(sample);
        if (sample.size() > 1) {
            long walked = StateSize.of(sample);
            long bytes = walked == StateSize.UNKNOWN ? growth / Math.max(1, everHeld - heldBefore) : walked;
            stateBytes = Math.max(1, stateBytes == 0 ? bytes : (stateBytes + bytes) / 2);
            heldBefore = everHeld;
            growth = 0;
        }
        return stateBytes;
    }
}
