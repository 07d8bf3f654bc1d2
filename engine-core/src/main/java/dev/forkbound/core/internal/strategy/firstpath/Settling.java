package dev.forkbound.core.internal.strategy.firstpath;

import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.tree.MovePath;

/** A strategy that can use what it has learnt to look for an earlier path. Any other starts afresh. */
public interface Settling extends SearchStrategy {
    /** Once finished, returns a strategy that looks for a solution as good as the best, before a path in move order. */
    SearchStrategy searchBefore(MovePath path);
}
