package dev.forkbound.core.internal.spi.work;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.math.LongMath;
import com.google.common.primitives.Longs;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * The fixed point of a space's amounts. The engine counts in <i>units</i> of the last decimal place, and the user in natural numbers. The
 * two extreme longs stand for the infinities in both.
 *
 * @param isReal whether the space has {@code decimals}
 * @param unit how many units make 1
 */
public record Scale(boolean isReal, int places, long unit) {
    public static final Scale WHOLE = new Scale(false, 0, 1);

    /** Stands for a finite number that does not fit, and its negative for one that is too far below 0. Neither may pass for an infinity. */
    public static final long TOO_LARGE = Long.MAX_VALUE - 1;

    /** Less of a unit than this is taken for the noise of floating point. It takes a path of millions of moves to add up to one. */
    private static final double NOISE = 0x1p-24;

    /** So are the last few bits of a large number. */
    private static final double RELATIVE_NOISE = 0x1p-50;

    public static Scale of(@Nullable Integer places) {
        return places == null ? WHOLE : new Scale(true, places, LongMath.pow(10, places));
    }

    /** Returns the units of a whole number. */
    public long unitsOf(long natural) {
        return !isReal || natural == Long.MAX_VALUE || natural == Long.MIN_VALUE
                ? natural
                : finite(LongMath.saturatedMultiply(natural, unit));
    }

    private static long finite(long units) {
        return Longs.constrainToRange(units, -TOO_LARGE, TOO_LARGE);
    }

    /** Does the same for a real number, which is rounded up or down unless it is within noise of a whole unit. */
    public long unitsOf(double natural, boolean up) {
        checkArgument(!Double.isNaN(natural), "an amount or an estimate is NaN");
        double units = natural * (double) unit;
        double nearest = Math.rint(units);
        boolean isWhole = Math.abs(units - nearest) <= NOISE + RELATIVE_NOISE * Math.abs(units);
        long rounded = (long) (isWhole ? nearest : up ? Math.ceil(units) : Math.floor(units));
        return Double.isInfinite(natural) ? rounded : finite(rounded);
    }

    /** Does the same for an exact number. */
    public long unitsOf(BigDecimal natural, boolean up) {
        BigDecimal units = natural.movePointRight(places).setScale(0, up ? RoundingMode.CEILING : RoundingMode.FLOOR);
        return units.max(BigDecimal.valueOf(Long.MIN_VALUE))
                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                .longValue();
    }

    public double real(long units) {
        return (double) units / (double) unit;
    }

    /** Returns the exact natural number, with no zeros at the end of its fraction. */
    public BigDecimal decimal(long units) {
        BigDecimal number = BigDecimal.valueOf(units, places).stripTrailingZeros();
        return number.setScale(Math.max(0, number.scale()));
    }

    /** Refuses a call that would return units. */
    public void requireWhole(String realTwin) {
        checkState(!isReal, "the space has decimals(%s), so call %s instead", places, realTwin);
    }
}
