package dev.forkbound.core.internal.spi.profile;

/** The further measurements that tell one cause from another. Each is made only if the diagnosis asks for it. */
interface Experiments {
    /** Watches a run on the most threads for workers that wait inside the puzzle. */
    Waits waits() throws InterruptedException;

    /** Runs as many separate searches side by side. */
    Interference interference() throws InterruptedException;

    /** Returns the share of extra nodes on the most threads when the best solution is known from the start. */
    double extraNodesOnceSolved() throws InterruptedException;

    /** Returns what the puzzle's bound says of the start. */
    FirstBound firstBound();
}
