package dev.forkbound.benchmarks.internal;

import java.util.Locale;

/** A Markdown table under a heading and a sentence on how it was measured. */
final class Table {
    private final StringBuilder text = new StringBuilder();
    private final int width;

    Table(String title, String method, String... columns) {
        width = columns.length;
        text.append("### ").append(title).append("\n\n").append(method).append("\n\n");
        row(columns);
        text.append("|---".repeat(width)).append("|\n");
    }

    /** Adds a row. Cells left out at its end are empty. */
    Table row(String... cells) {
        for (int column = 0; column < width; column++) {
            text.append("| ").append(column < cells.length ? cells[column] : "").append(' ');
        }
        text.append("|\n");
        return this;
    }

    static String seconds(double seconds) {
        return String.format(Locale.ROOT, seconds < 1 ? "%.3f s" : "%.2f s", seconds);
    }

    static String count(double count) {
        return String.format(Locale.ROOT, "%,.0f", count);
    }

    static String number(double number) {
        return String.format(Locale.ROOT, "%.2f", number);
    }

    /** Shows a figure with its target, and says so if it falls short. */
    static String atLeast(double target, double figure) {
        return number(figure) + " (target " + number(target) + " or more" + (figure >= target ? ")" : ": missed)");
    }

    /** Shows a figure with its limit, and says so if it is over. */
    static String atMost(double limit, double figure) {
        return number(figure) + " (target " + number(limit) + " or less" + (figure <= limit ? ")" : ": missed)");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
