package dev.forkbound.runner.internal.solve;

import dev.forkbound.core.internal.spi.search.Gap;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/** Numbers for people, written the same way in every locale. */
public final class Figures {
    private Figures() {}

    /** Returns the gap as a percentage, if there is a finite one. It is rounded up, so that only a proof shows none. */
    static Optional<String> gap(OptionalLong answer, OptionalLong bound) {
        return Optional.of(Gap.of(answer, bound).orElse(Double.NaN))
                .filter(Double::isFinite)
                .map(share -> BigDecimal.valueOf(share).movePointRight(2).setScale(2, RoundingMode.CEILING) + "%");
    }

    /** Returns a speed, as in 1.2M nodes/s. */
    static String rate(long nodes, Duration time) {
        return brief((double) nodes / Math.max(seconds(time), 1e-9)) + " nodes/s";
    }

    /** Returns a count in full, as in 1,234,567. */
    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Returns a count of things, as in 1 node or 1,234 nodes. */
    public static String plural(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Returns a count in brief, as in 1.2M. */
    public static String brief(double count) {
        String[] suffixes = {"", "k", "M", "G", "T"};
        int power = 0;
        double scaled = count;
        for (; scaled >= 999.95 && power < suffixes.length - 1; power++) {
            scaled /= 1000;
        }
        return String.format(Locale.ROOT, power == 0 ? "%.0f%s" : "%.1f%s", scaled, suffixes[power]);
    }

    /** Returns a time in seconds. */
    public static double seconds(Duration time) {
        return (double) time.toNanos() / 1e9;
    }

    /** Returns a time as a stopwatch shows it, as in 1:02:03. */
    public static String clock(Duration time) {
        return String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }
}
