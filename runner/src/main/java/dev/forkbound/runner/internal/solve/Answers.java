package dev.forkbound.runner.internal.solve;

import dev.forkbound.core.Result;
import java.math.BigInteger;
import java.util.Optional;

/** The answer of a search, which as a count by key may be too large for a long. */
public final class Answers {
    private Answers() {}

    /** Returns the best value or the count, however large. */
    public static Optional<BigInteger> of(Result result) {
        return result.answer().isPresent()
                ? Optional.of(BigInteger.valueOf(result.answer().getAsLong()))
                : Optional.of(result.count()).filter(count -> count.signum() > 0);
    }

    /** Returns an answer as standard output shows it. */
    public static String text(Optional<BigInteger> answer, boolean finished) {
        return answer.map(BigInteger::toString).orElse(finished ? "none" : "unknown");
    }

    /** Returns a result's answer as standard output shows it. */
    public static String text(Result result) {
        return text(of(result), result.status() != Result.Status.STOPPED);
    }
}
