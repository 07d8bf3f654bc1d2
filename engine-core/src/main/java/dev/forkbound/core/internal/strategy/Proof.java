package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.graph.GraphSearch;
import dev.forkbound.core.internal.run.SearchStrategy;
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
    /** Takes what a finished strategy leaves, and lets go of any other memory. Where it leaves nothing, the named one is to go on. */
    static Proof of(SearchStrategy finished, Strategy named) {
        if (finished instanceof Fallback fallback) {
            return of(fallback.current(), named);
        } else if (finished instanceof IdaStar deepening) {
            return of(deepening.iteration(), named);
        } else if (finished instanceof DepthFirst pass) {
            return new Proof(Strategy.DEPTH_FIRST, null, pass.ties());
        } else if (finished instanceof Portfolio portfolio) {
            return portfolio.proof();
        } else if (finished instanceof GraphSearch graph && graph.canRun()) {
            return new Proof(Strategy.BEST_FIRST, graph, null);
        }
        finished.close();
        return new Proof(finished instanceof GraphSearch ? Strategy.DEPTH_FIRST : named, null, null);
    }
}
