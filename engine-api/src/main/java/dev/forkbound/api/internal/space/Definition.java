package dev.forkbound.api.internal.space;

import dev.forkbound.api.StateSpace;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a {@link StateSpace}, which documents each. Only a fresh {@link #copy} is ever written to.
 *
 * @param <S> a position in the puzzle
 */
public final class Definition<S> implements Cloneable {
    public final S start;
    public @Nullable BiConsumer<S, StateSpace.Next<S>> moves;
    public @Nullable Predicate<S> goal;
    public ToLongFunction<S> estimate = state -> 0;
    public Function<S, ?> key = state -> state;
    public int maxMoves = Integer.MAX_VALUE;
    public boolean parallel;

    /** Makes one with the defaults. */
    public Definition(S start) {
        this.start = start;
    }

    /** Returns a copy to change. */
    @SuppressWarnings("unchecked") // A clone has the type of its original.
    public Definition<S> copy() {
        try {
            return (Definition<S>) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
