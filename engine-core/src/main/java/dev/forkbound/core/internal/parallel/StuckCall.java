package dev.forkbound.core.internal.parallel;

import dev.forkbound.core.internal.spi.work.Solution;
import org.jspecify.annotations.Nullable;

/** A search was to stop, and had to be left with a thread still inside the puzzle's code. */
public final class StuckCall extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The best solution of the round that was cut short. */
    public final transient @Nullable Solution best;

    StuckCall(String place, @Nullable Solution best) {
        super(place);
        this.best = best;
    }
}
