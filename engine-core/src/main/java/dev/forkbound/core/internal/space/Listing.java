package dev.forkbound.core.internal.space;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.StateSpace;
import dev.forkbound.api.internal.SpaceEngine.Aim;
import org.jspecify.annotations.Nullable;

/**
 * Receives the moves of a state. A move's code is its place among all the calls, and checkpoints hold those, so one that cannot be
 * made keeps its place.
 *
 * @param <S> a position in the puzzle
 */
public abstract class Listing<S> implements StateSpace.Next<S> {
    protected final Space<S> space;

    /** The amount that says that a move cannot be made. */
    private final long impossible;

    /** The least amount that a move may have. */
    private final long least;

    protected Listing(Space<S> space) {
        this.space = space;
        this.impossible = space.aim == Aim.BEST || space.aim == Aim.REPLAY ? Long.MIN_VALUE : Space.NEVER;
        this.least = Math.min(0, impossible);
    }

    @Override
    public final void add(String name, S state, long amount) {
        receive(requireNonNull(name, "moves(...) gave next.add a null name; next.to needs none"), state, amount);
    }

    @Override
    public final void to(S state, long amount) {
        receive(null, state, amount);
    }

    @Override
    public final void by(Object label, S state, long amount) {
        receive(requireNonNull(label, "moves(...) gave next.by a null label; next.to needs none"), state, amount);
    }

    private void receive(@Nullable Object label, S state, long amount) {
        if (amount < least) {
            String move = label == null ? "the move to " + ContentText.of(state) : "the move '" + label + "'";
            throw new IllegalArgumentException(move + " has a negative cost: " + amount);
        } else if (amount == impossible) {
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
