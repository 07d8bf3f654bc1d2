package dev.forkbound.runner.internal.solve;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;

/** Numbers for people, written the same way in every locale. */
public final class Figures {
    private Figures() {}

    /** Returns a gap as a percentage. It is rounded up, so that only a proof shows none. */
    static String gap(double share) {
        return BigDecimal.valueOf(share).movePointRight(2).setScale(2, RoundingMode.CEILING) + "%";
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
