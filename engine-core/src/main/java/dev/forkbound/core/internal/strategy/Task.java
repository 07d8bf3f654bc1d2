package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.tree.Question;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a strategy is asked to search, where it puts what it finds, and who does the work.
 *
 * @param branches all that it has to cover, or null for the whole tree
 */
record Task(Crew crew, SearchState state, @Nullable List<Branch> branches) {
    Settings settings() {
        return crew.settings;
    }

    Question<?> question() {
        return crew.settings.question();
    }

    /** Returns where a strategy begins that starts afresh. */
    List<Branch> roots() {
        return branches == null ? List.of(Branch.root(state.ceiling())) : branches;
    }
}
