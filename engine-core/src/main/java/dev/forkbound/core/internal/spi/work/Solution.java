package dev.forkbound.core.internal.spi.work;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A score, with the path that earns it. */
public record Solution(long score, MovePath path) implements Serializable {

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
