package dev.forkbound.core.internal.graph;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A growing list of messages, with their states unless those are packed. */
final class Messages {
    private static final int FIRST_ROOM = 8;

    long[] words;

    /** Empty if states are packed. */
    @Nullable
    Object[] states;

    int size;

    private final int stride;

    Messages(Layout layout) {
        this.stride = layout.messageWords;
        this.words = new long[FIRST_ROOM * stride];
        this.states = new Object[layout.packing == null ? FIRST_ROOM : 0];
    }

    /** Adds a message whose words the caller will write, and returns where they start. */
    int add(@Nullable Object state) {
        int at = size * stride;
        if (at == words.length) {
            grow();
        }
        if (states.length > 0) {
            states[size] = state;
        }
        size++;
        return at;
    }

    /** Adds a copy of a message. */
    void add(long[] message, int from, @Nullable Object state) {
        int at = add(state);
        Layout.copy(message, from, words, at, stride);
    }

    private void grow() {
        words = Arrays.copyOf(words, Math.multiplyExact(2, words.length));
        states = Arrays.copyOf(states, 2 * states.length);
    }

    @Nullable
    Object state(int index) {
        return states.length == 0 ? null : states[index];
    }

    /** Lets go of the states. Storing an object in an old array costs a memory fence in G1's write barrier, so the array is made anew. */
    void renew() {
        size = 0;
        states = states.length == 0 ? states : new Object[states.length];
    }

    long bytes() {
        return (long) words.length * Long.BYTES;
    }
}
