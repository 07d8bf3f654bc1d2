package dev.forkbound.core.internal.spi.work;

/**
 * The engine always maximises. A score is a value with its bits flipped when minimising: unlike negation, that reverses
 * the order of all longs without overflow, and it is its own inverse.
 */
public final class Scores {
    /** The bound of a branch about which nothing is known. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    /** The score that any solution meets. As a bound in a deepening search: no solution can be reached. */
    public static final long LOWEST = Long.MIN_VALUE;

    private Scores() {}

    /** Returns the least score that beats the given one, or that one if nothing can. */
    public static long above(long score) {
        return score == Long.MAX_VALUE ? score : score + 1;
    }

    /** Returns the best score that a cutoff rules out, or the lowest if it rules out none. */
    public static long below(long cutoff) {
        return cutoff == LOWEST ? LOWEST : cutoff - 1;
    }
}
