package dev.forkbound.core.internal.graph;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.api.internal.space.Fingerprint;
import dev.forkbound.api.internal.space.Listing;
import dev.forkbound.api.internal.space.Space;
import dev.forkbound.api.internal.space.Space.Keyed;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moves of one state, each with its key as it was handed over. It is filled again for each state, and read a move at a time.
 *
 * @param <S> a position in the puzzle
 */
final class Successors<S> extends Listing<S> {
    private static final int FIRST_ROOM = 8;

    private final Fingerprint key = new Fingerprint();

    /** For each move its state, which is null if it cannot be made, and its name. */
    private @Nullable Object[] objects = new Object[2 * FIRST_ROOM];

    /** For each move the halves of its key, and its amount. */
    private long[] numbers = new long[3 * FIRST_ROOM];

    /** Until there is a name, none has to be cleared. */
    private boolean hasNames;

    private int size;
    private int move = -1;

    Successors(Space<S> space) {
        super(space);
    }

    /** Lists the moves of a state that has this key, after so many moves. */
    Successors<S> list(S state, long low, long high, int depth) {
        clear();
        space.list(state, low, high, depth, this);
        return this;
    }

    /** Lists some states as if a free move led to each. */
    Successors<S> list(List<@Nullable Keyed<S>> roots) {
        clear();
        for (Keyed<S> root : roots) {
            if (root == null) {
                skip();
            } else {
                append(null, root.state(), root.low(), root.high(), 0);
            }
        }
        return this;
    }

    private void clear() {
        size = 0;
        move = -1;
    }

    @Override
    protected void accept(@Nullable String name, S state, long amount) {
        space.writeKey(state, key);
        append(name, state, key.low(), key.high(), amount);
    }

    @Override
    protected void skip() {
        append(null, null, 0, 0, 0);
    }

    private void append(@Nullable String name, @Nullable S state, long low, long high, long amount) {
        if (2 * size == objects.length) {
            objects = Arrays.copyOf(objects, 4 * size);
            numbers = Arrays.copyOf(numbers, 6 * size);
        }
        objects[2 * size] = state;
        if (name != null || hasNames) {
            hasNames = true;
            objects[2 * size + 1] = name;
        }
        numbers[3 * size] = low;
        numbers[3 * size + 1] = high;
        numbers[3 * size + 2] = amount;
        size++;
    }

    /** Returns the number of moves, with those that cannot be made. */
    int size() {
        return size;
    }

    private int following() {
        int next = move + 1;
        while (next < size && objects[2 * next] == null) {
            next++;
        }
        return next;
    }

    boolean hasNext() {
        return following() < size;
    }

    /** Goes on to the next move that can be made, and returns false if there is none. The methods below describe that move. */
    boolean next() {
        move = following();
        return move < size;
    }

    boolean isAtMove() {
        return move >= 0 && move < size;
    }

    /** Returns its code. */
    int move() {
        return move;
    }

    @SuppressWarnings("unchecked") // Only states are put there.
    S state() {
        return (S) requireNonNull(objects[2 * move]);
    }

    String name() {
        return Space.nameOf((String) objects[2 * move + 1], move);
    }

    long low() {
        return numbers[3 * move];
    }

    long high() {
        return numbers[3 * move + 1];
    }

    long amount() {
        return numbers[3 * move + 2];
    }

    /** Goes to the first move with this key and amount, and returns false if there is none. */
    boolean seek(long low, long high, long amount) {
        for (rewind(); next(); ) {
            if (low() == low && high() == high && amount() == amount) {
                return true;
            }
        }
        return false;
    }

    /** Goes to the move with this code, and returns false if it cannot be made. */
    boolean seek(int code) {
        move = code - 1;
        return next() && move == code;
    }

    void rewind() {
        move = -1;
    }

    /** Lists the moves that follow the one in hand, in place of these. */
    void descend(int depth) {
        Heartbeat.beat();
        list(state(), low(), high(), depth);
    }
}
