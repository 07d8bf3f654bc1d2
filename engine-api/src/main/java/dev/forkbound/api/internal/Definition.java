package dev.forkbound.api.internal;

import dev.forkbound.api.StateSpace;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a {@link StateSpace}, which documents each. Only a fresh {@link #copy} is ever written to.
 *
 * @param <S> a position in the puzzle
 */
public final class Definition<S> implements Cloneable {
    public List<S> starts;

    /** Whether a path begins with the place of its start, as it does under {@code fromAny}. */
    public boolean choosesStart;

    public @Nullable BiConsumer<S, StateSpace.Next<S>> moves;
    public @Nullable BiConsumer<S, StateSpace.Next<S>> movesBack;
    public @Nullable Predicate<S> goal;
    public @Nullable S goalState;
    public @Nullable ToLongFunction<S> estimate;
    public @Nullable ToLongFunction<S> gainAtMost;
    public @Nullable ToDoubleFunction<S> realEstimate;
    public @Nullable ToDoubleFunction<S> realGainAtMost;
    public @Nullable Integer decimals;
    public @Nullable Function<S, ?> key;
    public @Nullable BigInteger modulus;
    public @Nullable Long maxCost;
    public int maxMoves = Integer.MAX_VALUE;
    public boolean reversible;
    public boolean parallel;
    public boolean byIdentity;
    public boolean amountsAreWays;

    /** Makes one with the defaults. */
    public Definition(List<S> starts, boolean choosesStart) {
        this.starts = starts;
        this.choosesStart = choosesStart;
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
