package dev.forkbound.core;

import dev.forkbound.core.internal.space.ContentText;
import java.util.List;

/**
 * A path through a {@code StateSpace}. It has been replayed from its start.
 *
 * @param total the sum of its moves' amounts
 * @param states its start, and the state after each move
 * @param moves the names of its moves
 * @param <S> a position in the puzzle
 */
public record Route<S>(long total, List<S> states, List<String> moves) {
    /** Copies the lists. */
    public Route {
        states = List.copyOf(states);
        moves = List.copyOf(moves);
    }

    /** Returns the last state. */
    public S end() {
        return states.get(states.size() - 1);
    }

    /** Returns a summary for people, in which arrays show their contents. Its form may change. */
    @Override
    public String toString() {
        return "Route[total=" + total + ", states=" + ContentText.of(states) + ", moves=" + moves + "]";
    }
}
