package dev.forkbound.core.internal.store;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Adds up the paths to the solutions that one worker meets, in the form of {@link PathCounts}: 64 bits, and a carry. */
public final class SolutionSum {
    private long low;
    private BigInteger carry = BigInteger.ZERO;

    void add(long paths, @Nullable BigInteger pathsCarry) {
        low += paths;
        if (Long.compareUnsigned(low, paths) < 0) {
            carry = carry.add(BigInteger.ONE);
        }
        if (pathsCarry != null) {
            carry = carry.add(pathsCarry);
        }
    }

    public BigInteger sum() {
        return PathCounts.join(low, carry);
    }

    public void clear() {
        low = 0;
        carry = BigInteger.ZERO;
    }
}
