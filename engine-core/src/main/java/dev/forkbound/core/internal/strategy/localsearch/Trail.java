package dev.forkbound.core.internal.strategy.localsearch;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A path with its states. The move at a depth leads from the state at that depth.
 *
 * @param <S> a position in the puzzle
 */
final class Trail<S> {
    int[] codes = new int[0];

    /** What a {@link Plan} knows each move by. */
    int[] identities = new int[0];

    /** How many moves there were to choose from. */
    int[] choices = new int[0];

    private @Nullable Object[] states = {};

    /** Makes room for a state at this depth. */
    void reach(int depth) {
        if (depth >= states.length) {
            int room = 2 * depth + 2;
            codes = Arrays.copyOf(codes, room);
            identities = Arrays.copyOf(identities, room);
            choices = Arrays.copyOf(choices, room);
            states = Arrays.copyOf(states, room);
        }
    }

    /** Returns whatever state was last put at a depth, if any was. */
    @SuppressWarnings("unchecked") // Only states are put there.
    @Nullable
    S spare(int depth) {
        return (S) states[depth];
    }

    S state(int depth) {
        return requireNonNull(spare(depth));
    }

    void put(int depth, @Nullable S state) {
        states[depth] = state;
    }

    /** Takes another trail's move at a depth with the state after it, and leaves its own state there as a spare. */
    void takeStep(Trail<S> other, int depth) {
        reach(depth + 1);
        codes[depth] = other.codes[depth];
        identities[depth] = other.identities[depth];
        choices[depth] = other.choices[depth];
        S dead = spare(depth + 1);
        put(depth + 1, other.state(depth + 1));
        other.put(depth + 1, dead);
    }
}
