package dev.forkbound.core.internal.run;

import dev.forkbound.core.internal.tree.Counts;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How far a search has come, in the puzzle's own values. Counts and time include the runs that this one resumes.
 *
 * @param answer the best value so far, or the count so far if that fits
 * @param count the solutions counted
 * @param bound the proven limit on the optimum, if one is known
 * @param shareDone an estimate from 0 to 1; in a deepening search, of the current iteration
 */
public record ProgressSnapshot(
        OptionalLong answer, BigInteger count, OptionalLong bound, double shareDone, Counts counts, Duration elapsed) {
    /** Returns the answer, however large. */
    public Optional<BigInteger> exactAnswer() {
        return answer.isPresent()
                ? Optional.of(BigInteger.valueOf(answer.getAsLong()))
                : Optional.of(count).filter(any -> any.signum() > 0);
    }
}
