package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.graph.GraphSearch;
import dev.forkbound.core.internal.spi.work.Branch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a finished strategy leaves behind that helps in seeking an earlier path to the same score.
 *
 * @param strategy the one that should seek it
 * @param graph a search whose labels are still there
 * @param ties the only branches that could hold such a path, if those are known
 */
record Proof(
        Strategy strategy,
        @Nullable GraphSearch graph,
        @Nullable List<Branch> ties) {
    /** A strategy that leaves something. */
    interface Source {
        /** Is called once it is finished. It lets go of any memory that the proof does not hold. */
        Proof proof();
    }
}
