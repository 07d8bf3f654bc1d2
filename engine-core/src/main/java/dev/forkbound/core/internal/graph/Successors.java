package dev.forkbound.core.internal.graph;

import com.google.common.collect.Lists;
import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.internal.space.Listing;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.space.Space.Keyed;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.Walk;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moves of one state, each with its key as it was handed over. It is filled again for each state, and read a move at a time.
 *
 * @param <S> a position in the puzzle
 */
final class Successors<S> extends Listing<S> {
    private record Move<S>(int code, @Nullable Object label, Keyed<S> target, long amount) {}

    private final List<Move<S>> moves = new ArrayList<>();
    private int codes;
    private int place = -1;

    Successors(Space<S> space) {
        super(space);
    }

    /** Prepares to list the moves into a state, if {@code backward}. */
    Successors(Space<S> space, boolean backward) {
        this(space);
        this.backward = backward;
    }

    /** Lists the moves of a state, after so many moves. */
    Successors<S> list(Keyed<S> from, int depth) {
        Heartbeat.beat();
        moves.clear();
        codes = 0;
        place = -1;
        space.list(from.state(), from.low(), from.high(), depth, this);
        return this;
    }

    /** Lists the starts, as if a free move led to each. */
    Successors<S> listStarts() {
        space.listStarts(this);
        return this;
    }

    @Override
    protected void accept(@Nullable Object label, S state, long amount) {
        moves.add(new Move<>(codes++, label, space.keyed(state), amount));
    }

    @Override
    protected void skip() {
        codes++;
    }

    /** Goes on to the next move that can be made, and returns false if there is none. The methods below describe that move. */
    boolean next() {
        return ++place < moves.size();
    }

    /** Returns its code. */
    int move() {
        return moves.get(place).code;
    }

    Keyed<S> keyed() {
        return moves.get(place).target;
    }

    S state() {
        return keyed().state();
    }

    Object label() {
        return Space.labelOf(moves.get(place).label, move());
    }

    long amount() {
        return moves.get(place).amount;
    }

    /** Goes to the first move to a state with this amount, and returns false if there is none. */
    boolean seek(Keyed<S> target, long amount) {
        while (next()) {
            if (keyed().low() == target.low() && keyed().high() == target.high() && amount() == amount) {
                return true;
            }
        }
        return false;
    }

    /** Goes to the move with this code, and returns its state. */
    Keyed<S> play(int code) {
        place = -1;
        while (next()) {
            if (move() == code) {
                return keyed();
            }
        }
        throw Failures.unrepeatable();
    }

    /** Returns the path of the moves at which some lists stand, the first of which holds the starts. */
    static <S> Walk<S> walkOf(List<Successors<S>> levels) {
        Space<S> space = levels.get(0).space;
        levels.forEach(move -> space.requireUnchanged(move.keyed()));
        List<Successors<S>> moves = levels.subList(1, levels.size());
        return new Walk<>(
                moves.stream().mapToLong(Successors::amount).sum(),
                Lists.transform(levels, Successors::state),
                Lists.transform(moves, Successors::label),
                Lists.transform(moves, Successors::amount),
                space.scale);
    }
}
