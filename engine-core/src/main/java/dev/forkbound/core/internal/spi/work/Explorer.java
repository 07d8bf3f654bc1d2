package dev.forkbound.core.internal.spi.work;

import dev.forkbound.core.PuzzleException;
import java.util.List;

/** Runs the depth-first rounds of one search: on the threads of this process, or on a cluster. */
public interface Explorer extends Workers, AutoCloseable {
    /**
     * Searches the branches, starting with the first, until they are finished, the round's goal, nodes or time is
     * reached, or the caller is interrupted. An interrupt stays set. Nothing is running when this returns.
     *
     * @throws PuzzleException if the puzzle's code throws
     */
    RoundResult explore(Round round, List<Branch> open);

    /** Returns the size of the duplicate table in this process. */
    default long tableBytes() {
        return 0;
    }

    /** Ends the workers, and waits for them. */
    @Override
    void close();
}
