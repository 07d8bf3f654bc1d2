package dev.forkbound.core;

import dev.forkbound.core.internal.graph.StateTable;
import java.util.Map;
import java.util.Optional;

/**
 * Every state that can be reached, with the cheapest way there. States are compared as the space compares them, so arrays work.
 *
 * @param <S> a position in the puzzle
 */
public final class Reached<S> {
    private final StateTable<S> table;

    Reached(StateTable<S> table) {
        this.table = table;
    }

    /** Returns the least cost of each state. The map cannot be changed. */
    public Map<S, Long> costs() {
        return table;
    }

    /** Returns a cheapest route to a state, if it can be reached. That calls the space's moves again. */
    public Optional<Route<S>> routeTo(S state) {
        return table.routeTo(state);
    }
}
