package dev.forkbound.core.internal.space;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.StateSpace;
import dev.forkbound.api.internal.SpaceEngine.Aim;
import dev.forkbound.core.internal.spi.work.Scale;
import org.jspecify.annotations.Nullable;

/**
 * Receives the moves of a state. A move's code is its place among all the calls, and checkpoints hold those, so one that cannot be
 * made keeps its place.
 *
 * @param <S> a position in the puzzle
 */
public abstract class Listing<S> implements StateSpace.Next<S> {
    private static final String NULL_LABEL = "moves(...) gave a move a null label or name; next.to needs none";

    protected final Space<S> space;

    /** Whether it is to receive the moves into a state, and not those out of it. */
    public boolean backward;

    /** The amount that says that a move cannot be made. */
    private final long impossible;

    /** The least amount that a move may have. */
    private final long least;

    private final boolean isReal;

    protected Listing(Space<S> space) {
        this.space = space;
        this.impossible = space.aim == Aim.BEST || space.aim == Aim.REPLAY ? Long.MIN_VALUE : Space.NEVER;
        this.least = Math.min(0, impossible);
        this.isReal = space.scale.isReal();
    }

    @Override
    public final void add(String name, S state, long amount) {
        receive(requireNonNull(name, NULL_LABEL), state, unitsOf(amount));
    }

    @Override
    public final void to(S state, long amount) {
        receive(null, state, unitsOf(amount));
    }

    @Override
    public final void by(Object label, S state, long amount) {
        receive(requireNonNull(label, NULL_LABEL), state, unitsOf(amount));
    }

    @Override
    public final void to(S state, double amount) {
        receive(null, state, unitsOf(state, amount));
    }

    @Override
    public final void by(Object label, S state, double amount) {
        receive(requireNonNull(label, NULL_LABEL), state, unitsOf(state, amount));
    }

    private long unitsOf(long amount) {
        return !isReal || amount == impossible ? amount : finite(space.scale.unitsOf(amount), (double) amount);
    }

    /** A cost is rounded up and a gain down, so that an estimate which is rounded the other way still holds. */
    private long unitsOf(S state, double amount) {
        if (!isReal) {
            StateSpace.Next.super.by("", state, amount);
        }
        boolean isNoMove = Double.isInfinite(amount) && (space.aim == Aim.REPLAY || (amount > 0) == (impossible > 0));
        return isNoMove ? impossible : finite(space.scale.unitsOf(amount, amount > 0 && impossible > 0), amount);
    }

    private long finite(long units, double amount) {
        if (units >= Scale.TOO_LARGE || units <= -Scale.TOO_LARGE) {
            throw new IllegalArgumentException(
                    "the amount " + amount + " is too large for decimals(" + space.scale.places() + ")");
        }
        return units;
    }

    private void receive(@Nullable Object label, S state, long amount) {
        if (amount < least) {
            String move = label == null ? "the move to " + ContentText.of(state) : "the move '" + label + "'";
            throw new IllegalArgumentException(
                    move + " has a negative " + (space.definition.amountsAreWays ? "number of ways: " : "cost: ")
                            + space.scale.decimal(amount).toPlainString());
        } else if (amount == impossible || (amount == 0 && space.definition.amountsAreWays)) {
            skip();
        } else {
            accept(
                    label,
                    requireNonNull(state, "moves(...) added a null state; leave out a move that cannot be made"),
                    amount);
        }
    }

    /** Takes the next move. */
    protected abstract void accept(@Nullable Object label, S state, long amount);

    /** Takes the place of a move that cannot be made. */
    protected abstract void skip();
}
