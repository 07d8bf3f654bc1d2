package dev.forkbound.api;

/**
 * Scores states and says how good their futures can be. Like the problem, it is immutable and shared by all workers.
 *
 * <pre>{@code
 * public long value(Bag bag) { return bag.worth(); }
 * public long bound(Bag bag) { return bag.worth() + worthOfItemsFrom[bag.nextItem()]; }
 * }</pre>
 *
 * @param <S> a position in the puzzle
 */
public interface Evaluator<S> {
    /**
     * Returns the score so far, which is the answer if the state is a solution. It must be honest on unfinished states
     * too, because it decides which of two states with one key is cut. For {@link Instance#cheapest} it is the cost so far, and
     * no move may lower it; a cost of {@link Long#MAX_VALUE} counts as out of reach.
     */
    long value(S state);

    /**
     * Returns a value that no solution at or below this state beats: an upper limit when maximising, a lower one when
     * minimising. A tighter bound cuts more, but one that is too tight gives wrong answers; {@code forkbound check}
     * looks for that. For {@link Instance#cheapest} it is the cost so far plus an underestimate of the rest, or
     * {@link Long#MAX_VALUE} when no solution can be reached. Default: no limit.
     */
    default long bound(S state) {
        return sense() == Sense.MAXIMIZE ? Long.MAX_VALUE : Long.MIN_VALUE;
    }

    /**
     * Returns a {@link #bound}, for a search that has no use for anything that is not better than the cutoff. A bound that is
     * worked out in steps may be returned as soon as it is no better than that. It must still be a true bound. Until
     * there is a cutoff it is {@link Long#MIN_VALUE}, or {@link Long#MAX_VALUE} when minimising, so compare with it and do no
     * arithmetic on it. Default: the bound.
     */
    default long boundAgainst(S state, long cutoff) {
        return bound(state);
    }

    /**
     * Lets a solver of your own search all that lies below a state, as an end-game solver does. Return true only if it has, and has
     * reported every solution there that beats the {@linkplain EndGame#cutoff cutoff}. After false, the engine searches below the state
     * itself. Only depth first asks, only once there is a cutoff, and only of a state that no bound or key has cut. A call cannot be
     * shared or saved, so take on a second's work at most. Default: false.
     */
    default boolean finish(S state, EndGame out) {
        return false;
    }

    /**
     * Returns how promising a state is, in this evaluator's {@link #sense}. A beam keeps those that it ranks best among states
     * with as many moves made. Any guess is safe, on any scale: a poor one costs only time. Default: the bound.
     */
    default long guidance(S state) {
        return bound(state);
    }

    /** Whether larger or smaller values are better. Default: larger. */
    default Sense sense() {
        return Sense.MAXIMIZE;
    }
}
