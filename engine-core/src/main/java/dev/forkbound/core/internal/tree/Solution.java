package dev.forkbound.core.internal.tree;

import org.jspecify.annotations.Nullable;

/**
 * A score, with the path that earns it.
 *
 * @param knownSince the {@link System#nanoTime} at which this process learnt of it
 */
public record Solution(long score, MovePath path, long knownSince) {
    /** Makes one that has just been found. */
    public Solution(long score, MovePath path) {
        this(score, path, System.nanoTime());
    }

    /** Returns the one with the higher score or, in a tie, the one that a single thread would meet first. */
    public static @Nullable Solution better(@Nullable Solution a, @Nullable Solution b) {
        if (a == null || b == null) {
            return a == null ? b : a;
        }
        if (a.score != b.score) {
            return a.score > b.score ? a : b;
        }
        return a.path.compareTo(b.path) <= 0 ? a : b;
    }
}
