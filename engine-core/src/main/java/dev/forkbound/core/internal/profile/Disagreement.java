package dev.forkbound.core.internal.profile;

import java.util.OptionalLong;

/** Two runs of one search proved different answers, which a sound puzzle cannot bring about. */
public final class Disagreement extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Disagreement(OptionalLong first, OptionalLong second) {
        super("one run answered " + words(first) + " and another " + words(second)
                + ", so the puzzle's bound, key or shared state is at fault; run 'check' on it");
    }

    private static String words(OptionalLong answer) {
        return answer.isPresent() ? Long.toString(answer.getAsLong()) : "none";
    }
}
