package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.checkpoint.WorkSection;
import java.util.List;

/** An algorithm that takes turns in a {@link Portfolio}. It puts what it finds in the search's state, where the others see it. */
public interface Member {
    /** Whether it has anything to work on, and room to. */
    boolean canRun();

    /** Visits at most so many nodes, for about so long at most. */
    void search(long nodes, long nanos);

    /** Whether it has proven the best solution. */
    boolean isFinished();

    /** Returns its work, for a checkpoint. */
    List<WorkSection> save();
}
