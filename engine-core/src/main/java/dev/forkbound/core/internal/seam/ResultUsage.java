package dev.forkbound.core.internal.seam;

import dev.forkbound.core.Result;
import dev.forkbound.core.internal.run.Outcome;
import dev.forkbound.core.internal.tree.Usage;
import java.lang.reflect.Field;
import java.util.List;

/** Reads what each strategy did. That follows today's algorithms, so no public method of a result promises it. */
public final class ResultUsage {
    private ResultUsage() {}

    /** Returns the work of each strategy that ran, with the one that ended the search last. */
    public static List<Usage> of(Result result) {
        try {
            Field outcome = Result.class.getDeclaredField("outcome");
            outcome.setAccessible(true);
            return ((Outcome) outcome.get(result)).usage();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Result has no outcome", e);
        }
    }
}
