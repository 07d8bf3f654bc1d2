package dev.forkbound.core;

import com.google.common.collect.Maps;
import dev.forkbound.core.internal.graph.StateTable;
import java.util.Map;
import java.util.Optional;

/**
 * Every state that can be reached, with the cheapest way there or, after {@link Solve#totals}, the best. States are compared as the space compares them, so arrays work.
 *
 * @param <S> a position in the puzzle
 */
public final class Reached<S> {
    private final StateTable<S> table;

    Reached(StateTable<S> table) {
        this.table = table;
    }

    /**
     * Returns the least cost, or the best total, of each state. The map goes from the best to the worst, and cannot be changed. Under {@code
     * decimals} it throws an {@link IllegalStateException}.
     */
    public Map<S, Long> costs() {
        table.scale().requireWhole("realCosts()");
        return Maps.transformValues(table, table::totalOf);
    }

    /** Returns the same as real numbers. */
    public Map<S, Double> realCosts() {
        return Maps.transformValues(table, node -> table.scale().real(table.totalOf(node)));
    }

    /** Returns such a route to a state, if it can be reached. That calls the space's moves again. */
    public Optional<Route<S>> routeTo(S state) {
        return table.routeTo(state).map(Route::new);
    }
}
