package dev.forkbound.core.internal.depthfirst;

import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.parallel.Sampler;
import dev.forkbound.core.internal.parallel.Trace;
import dev.forkbound.core.internal.spi.work.Branch;

/**
 * Runs each burst in the plain or the traced copy of the loop, and reports it to a sampler. The two copies share their
 * frames and counters, so either carries on where the other stopped.
 */
record SampledLoop(SearchLoop plain, SearchLoop traced, Frames<?> frames, Sampler sampler) implements SearchLoop {
    @Override
    public int run(int quota, Incumbent incumbent) {
        SearchLoop loop = sampler.tracesNextBurst() ? traced : plain;
        long started = System.nanoTime();
        int visited = loop.run(quota, incumbent);
        sampler.trace().enter(Trace.OUTSIDE);
        sampler.spent(visited, System.nanoTime() - started);
        if (!frames.finished && sampler.wantsPath(frames.depth)) {
            sampler.reached(frames.path(frames.depth));
        }
        return visited;
    }

    @Override
    public boolean cuts(Branch branch, long cutoff) {
        return (sampler.tracesNextBurst() ? traced : plain).cuts(branch, cutoff);
    }
}
