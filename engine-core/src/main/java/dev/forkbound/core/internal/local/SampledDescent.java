package dev.forkbound.core.internal.local;

/**
 * Runs each burst in the plain or the traced copy of the loop, and reports it to a sampler. The two copies share their
 * frames and counters, so either carries on where the other stopped.
 */
record SampledDescent(Descent plain, Descent traced, Frames<?> frames, Sampler sampler) implements Descent {
    @Override
    public int run(int quota, Incumbent incumbent) {
        Descent loop = sampler.tracesNextBurst() ? traced : plain;
        long started = System.nanoTime();
        int visited = loop.run(quota, incumbent);
        sampler.trace().enter(Trace.OUTSIDE);
        sampler.spent(visited, System.nanoTime() - started);
        if (!frames.finished && sampler.wantsPlace(frames.depth)) {
            sampler.reached(frames.trail(frames.depth));
        }
        return visited;
    }

    @Override
    public boolean cuts(long bound, long need) {
        return plain.cuts(bound, need);
    }
}
