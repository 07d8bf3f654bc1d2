package dev.forkbound.core.internal.profile;

import dev.forkbound.core.internal.tree.PuzzleFailure;
import java.math.BigInteger;
import java.util.Optional;

/** The puzzle failed in one run, or two runs proved different answers, which a sound puzzle cannot bring about. */
public final class ProfileFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    ProfileFailure(PuzzleFailure failure) {
        super(failure.getMessage(), failure.getCause());
    }

    ProfileFailure(Optional<BigInteger> first, Optional<BigInteger> second) {
        super("one run answered " + words(first) + " and another " + words(second)
                + ", so the puzzle's bound, key or shared state is at fault; run 'check' on it");
    }

    private static String words(Optional<BigInteger> answer) {
        return answer.map(BigInteger::toString).orElse("none");
    }
}
