package dev.forkbound.core.internal.spi.search;

import dev.forkbound.core.Result;
import dev.forkbound.core.internal.tree.Approach;
import dev.forkbound.core.internal.tree.Walk;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A result, with what the command line and the profiler know of it beyond that.
 *
 * @param route that of the best solution, if the rules are a state space
 * @param nearest what stands in for a cheapest solution if there is none
 * @param advice why a stopped search has no solution, and what to try. It is empty for any other
 * @param usage by strategy, the one that ran last at the end
 * @param saved whether a checkpoint holds all the work
 * @param stuck whether the search was stopped with a thread still inside the puzzle
 * @param overflowed whether a path has been dropped because its cost does not fit a long
 */
public record Outcome(
        Result result,
        @Nullable Walk<?> route,
        Approach nearest,
        String advice,
        List<Usage> usage,
        boolean saved,
        boolean stuck,
        boolean overflowed) {
    /** Whether the answer is proven. */
    public boolean finished() {
        return result.status() != Result.Status.STOPPED;
    }

    /** Returns the best value or the count, however large. */
    public Optional<BigInteger> exactAnswer() {
        return answerOf(result);
    }

    /** Returns the same of any result. */
    public static Optional<BigInteger> answerOf(Result result) {
        return result.answer().isPresent()
                ? Optional.of(BigInteger.valueOf(result.answer().getAsLong()))
                : Optional.of(result.count()).filter(count -> count.signum() > 0);
    }
}
