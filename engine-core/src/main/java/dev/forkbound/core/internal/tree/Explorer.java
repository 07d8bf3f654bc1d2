package dev.forkbound.core.internal.tree;

import java.util.List;

/** Whatever does the searching for one instance: the threads of this process, or a cluster. */
public interface Explorer extends AutoCloseable {
    /**
     * Searches the branches, starting with the first, until they are finished, the round's ceiling, nodes or time is
     * reached, or the caller is interrupted. An interrupt stays set. Nothing is running when this returns.
     *
     * @throws PuzzleFailure if the puzzle's code throws
     */
    Harvest explore(Round round, List<Branch> open);

    /** Whether there are several workers, and ending a round to deal the branches afresh costs next to nothing. */
    default boolean regroupsCheaply() {
        return false;
    }

    /** Returns the nodes that each worker has visited, in all rounds. */
    List<Long> workerNodes();

    /** Returns the number of threads that all the workers have. */
    default int threads() {
        return workerNodes().size();
    }

    /** Whether the last round ended for want of workers, so that another would get nowhere. */
    default boolean isStranded() {
        return false;
    }

    /** Ends the workers, and waits for them. */
    @Override
    void close();
}
