package dev.forkbound.core.internal.run;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import java.util.List;

/**
 * An algorithm at work on one search. The {@link Driver} runs it a round at a time, and it puts what it finds in the
 * {@link SearchState}. Between rounds none of its threads runs.
 */
public interface SearchStrategy {
    /** Whether it has nothing left to search. */
    boolean isFinished();

    /**
     * Visits at most so many nodes, for about so long at most. An interrupt ends the round, and stays set.
     *
     * @return the strategy that carries on, which is usually this one
     */
    SearchStrategy advance(long nodes, long nanos);

    /** Returns a rough estimate from 0 to 1. */
    double shareDone();

    /** Returns the work that is left, for a checkpoint. */
    List<WorkSection> save();

    /** Whether what it holds is the answer, so that a checkpoint needs it even once the search is finished. */
    default boolean isResult() {
        return false;
    }
}
