package dev.forkbound.core.internal.tree;

import dev.forkbound.core.internal.spi.work.MovePath;

/**
 * A path that comes near a goal, in a search for the cheapest solution.
 *
 * @param estimate what is left from its end, at the least
 */
public record Approach(long estimate, long score, MovePath path) {
    /** The empty path, whose estimate has not been asked. */
    public static final Approach START = new Approach(Long.MAX_VALUE, ~0L, MovePath.START);

    /** Whether one path ends nearer than another, or as near and is cheaper. */
    public static boolean isNearer(long estimate, long score, long otherEstimate, long otherScore) {
        return estimate < otherEstimate || (estimate == otherEstimate && score > otherScore);
    }
}
