package dev.forkbound.core.internal.run;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import java.util.List;

/** An algorithm that works alone or takes turns in a portfolio. It puts what it finds in the search's state, where any others see it. */
public interface Member {
    /** Whether it has anything to work on, and room to. */
    boolean canRun();

    /** Visits at most so many nodes, for about so long at most. */
    void search(long nodes, long nanos);

    /** Whether it has proven the best solution. */
    boolean isFinished();

    /** Returns a rough estimate from 0 to 1, or 0 if nothing says how far it has to go. */
    default double shareDone() {
        return 0;
    }

    /** Returns its work, for a checkpoint. */
    List<WorkSection> save();

    /** Gives its memory back to the budget. */
    default void close() {}
}
