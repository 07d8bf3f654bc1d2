package dev.forkbound.api;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Lists a state's moves, and fails if that changes the state, which would give a wrong answer with no sign of it. Reading a state
 * twice more is slow, so only the first calls are watched.
 */
final class ChangeGuard<S> implements BiConsumer<S, StateSpace.Next<S>> {
    private final BiConsumer<S, StateSpace.Next<S>> moves;
    private final Function<S, ?> key;

    /** Threads race for it, which at worst watches a few calls more. */
    private int callsToWatch = 1 << 14;

    ChangeGuard(BiConsumer<S, StateSpace.Next<S>> moves, Function<S, ?> key) {
        this.moves = moves;
        this.key = key;
    }

    @Override
    public void accept(S state, StateSpace.Next<S> next) {
        if (callsToWatch <= 0) {
            moves.accept(state, next);
            return;
        }
        callsToWatch--;
        long[] before = ContentKey.wordsOf(key.apply(state));
        moves.accept(state, next);
        if (!Arrays.equals(before, ContentKey.wordsOf(key.apply(state)))) {
            throw new IllegalStateException(
                    "moves(...) changed the state that it was given. Copy the state and change the"
                            + " copy; clone() does not copy the rows of an array of arrays");
        }
    }
}
