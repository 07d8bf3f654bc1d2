package dev.forkbound.core.internal.parallel;

import dev.forkbound.core.internal.spi.work.MovePath;

/** Follows one worker from burst to burst, on that worker's thread. */
public interface Sampler {
    /** Returns where the traced bursts write. */
    Trace trace();

    /** Whether the next burst is to run in the traced copy of the loop. */
    boolean tracesNextBurst();

    /** A burst has ended. */
    void spent(int nodes, long nanos);

    /** Whether the path at which that burst ended is wanted. Finding it takes time in proportion to its depth. */
    boolean wantsPath(int depth);

    /** Receives the path to the state that the next burst will visit first. */
    void reached(MovePath path);

    /** The last burst was a part of a search of the graph, which so many threads could have shared. */
    void endStep(int width);
}
