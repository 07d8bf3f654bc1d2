package dev.forkbound.core.internal.run;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import java.util.List;

/**
 * An algorithm at work on one search, alone or as a member of a portfolio. It is run a round at a time, and puts what it finds in the {@link
 * SearchState}. Between rounds none of its threads runs.
 */
public interface SearchStrategy {
    /** Visits at most so many nodes, for about so long at most. An interrupt ends the round, and stays set. */
    void search(long nodes, long nanos);

    /** Whether it has proven the answer. One that only finds solutions never has. */
    default boolean isFinished() {
        return false;
    }

    /** Whether it has anything to work on, and room to. */
    default boolean canRun() {
        return true;
    }

    /** Whether it has begun, and has yet to come to its first result. */
    default boolean isInFirstPass() {
        return false;
    }

    /** Returns a rough estimate from 0 to 1, or 0 if nothing says how far it has to go. */
    default double shareDone() {
        return 0;
    }

    /** Returns the work that is left, for a checkpoint. */
    default List<WorkSection> save() {
        return List.of();
    }

    /** Whether what it holds is the answer, so that a checkpoint needs it even once the search is finished. */
    default boolean isResult() {
        return false;
    }

    /** Gives its memory back to the budget. */
    default void close() {}
}
