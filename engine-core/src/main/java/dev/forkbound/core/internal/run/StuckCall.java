package dev.forkbound.core.internal.run;

import dev.forkbound.core.internal.tree.Solution;
import org.jspecify.annotations.Nullable;

/** A search was to stop, and had to be left with a thread still inside the puzzle's code. */
public final class StuckCall extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final String BEGINNING = "a call into the puzzle has not returned";

    /** The best solution of the round that was cut short. */
    final transient @Nullable Solution best;

    StuckCall(StackTraceElement place, @Nullable Solution best) {
        super(BEGINNING + ", and was left running: " + place.getClassName() + "." + place.getMethodName() + ", in "
                + place.getFileName() + " line " + place.getLineNumber());
        this.best = best;
    }

    /** Whether one of a result's warnings tells of such a call. */
    public static boolean isToldBy(String warning) {
        return warning.startsWith(BEGINNING);
    }
}
