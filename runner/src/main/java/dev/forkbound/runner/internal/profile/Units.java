package dev.forkbound.runner.internal.profile;

import dev.forkbound.runner.internal.solve.Figures;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Measurements for people, in ASCII and the same in every locale. */
final class Units {
    private Units() {}

    /** Returns a time to three figures, as in 12.3 ms. */
    static String time(double seconds) {
        if (seconds >= 0.9995 || seconds == 0) {
            return threeFigures(seconds) + " s";
        }
        return seconds >= 0.9995e-3 ? threeFigures(seconds * 1e3) + " ms" : threeFigures(seconds * 1e6) + " us";
    }

    /** Returns a number to three figures, or to its last whole digit. */
    static String threeFigures(double number) {
        return String.format(Locale.ROOT, number < 9.995 ? "%.2f" : number < 99.95 ? "%.1f" : "%,.0f", number);
    }

    static BigDecimal rounded(double number, int figures) {
        return BigDecimal.valueOf(number).round(new MathContext(figures)).stripTrailingZeros();
    }

    /** Returns an axis of nanoseconds, from zero to the end of a run. */
    static Axis timeAxis(long end) {
        return Axis.linear(
                0,
                (double) end,
                1000,
                nanos -> nanos == 0 ? "0" : time(nanos / 1e9).replaceFirst("\\.0+ |(\\.[1-9])0 ", "$1 "));
    }

    /** Returns a whole number in full or, if that would be long, to four figures with an exponent. */
    static String whole(double number) {
        return Math.abs(number) < 1e12
                ? Figures.count(Math.round(number))
                : rounded(number, 4).toString();
    }

    static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
