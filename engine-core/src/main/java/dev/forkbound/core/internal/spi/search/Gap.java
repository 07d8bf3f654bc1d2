package dev.forkbound.core.internal.spi.search;

import com.google.common.math.LongMath;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** How far a bound is from an answer, as a share of the answer. */
public final class Gap {
    private Gap() {}

    /** Returns the gap, if there are both. It is infinite if the answer is 0 and the bound is not. */
    public static OptionalDouble of(OptionalLong answer, OptionalLong bound) {
        return answer.isPresent() && bound.isPresent()
                ? OptionalDouble.of(of(answer.getAsLong(), bound.getAsLong()))
                : OptionalDouble.empty();
    }

    private static double of(long answer, long bound) {
        long distance = LongMath.saturatedSubtract(Math.max(answer, bound), Math.min(answer, bound));
        return distance == 0 ? 0 : (double) distance / Math.abs((double) answer);
    }

    /** Returns the least score whose gap to a ceiling is within a limit below 1. Within that, the gap grows with the distance. */
    public static long leastScore(long ceiling, long flip, double limit) {
        long least = ceiling;
        for (long step = 1L << 62; step > 0; step /= 2) {
            long lower = LongMath.saturatedSubtract(least, step);
            least = of(lower ^ flip, ceiling ^ flip) <= limit ? lower : least;
        }
        return least;
    }
}
