package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.Counts;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.tree.Question;
import java.util.List;
import java.util.function.ToLongFunction;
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

    /** Runs a finder's turn, which offers its solutions to a round and returns the nodes that it has made. */
    void searchAside(String name, long nodes, long nanos, ToLongFunction<Incumbent> turn) {
        Round orders = state.round(Round.TableAction.KEEP, state.cutoff(), state.ceiling(), nodes, nanos);
        Incumbent round =
                new Incumbent(orders, crew.graphs().observer, question().flip(), crew.threads);
        long[] made = {0};
        crew.threads.run(() -> made[0] = turn.applyAsLong(round), round::best);
        state.absorb(name, round.result(new Counts(made[0], 0, 0, 0, 0, 0)), 0);
    }
}
