package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.Key;
import dev.forkbound.api.SearchProblem;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/** A key of one or two words, as a hand-written solver would put it in a {@link HashMap}. */
record HandKey(long first, long second) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HandKey key && first == key.first && second == key.second;
    }

    /** A record's own hash collides too often on bit sets to make a fair baseline. */
    @Override
    public int hashCode() {
        return (int) (((first * 0x9E3779B97F4A7C15L + second) * 0xD6E8FEB86659FD93L) >>> 32);
    }

    /** Collects such keys. */
    static final class Reader implements Key {
        private final long[] words = new long[2];
        private int length;

        <S> HandKey keyOf(SearchProblem<S> problem, S state) {
            length = 0;
            problem.key(state, this);
            return new HandKey(words[0], words[1]);
        }

        @Override
        public void add(long word) {
            words[length++] = word;
        }
    }
}
