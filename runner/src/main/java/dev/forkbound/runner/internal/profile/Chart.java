package dev.forkbound.runner.internal.profile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A drawing between two axes, as data for the page's template: no markup is made in Java. It takes values, and keeps the coordinates of its
 * SVG. A style is a list of the page's CSS classes. All shapes of one style form one path, and styles are painted in order of first use.
 */
final class Chart {
    private static final double LETTER_WIDTH = 7;
    private static final double GAP = 8;
    private static final double TOP = 12;
    private static final double RIGHT_MARGIN = 22;
    private static final double BOTTOM_MARGIN = 40;

    record Shape(String style, CharSequence outline) {}

    record Label(String style, String x, String y, String text) {}

    final int width;
    final int height;
    final List<Label> labels = new ArrayList<>();

    private final Map<String, StringBuilder> outlines = new LinkedHashMap<>();
    private final Axis across;
    private final Axis up;
    private final double left;
    private final double right;
    private final double bottom;

    /** Makes one of which three fill a row. */
    Chart(String acrossTitle, Axis across, Axis up) {
        this(360, 240, acrossTitle, across, up);
    }

    Chart(int width, int height, String acrossTitle, Axis across, Axis up) {
        this.width = width;
        this.height = height;
        this.across = across;
        this.up = up;
        int letters = up.ticks().stream()
                .mapToInt(tick -> up.label().apply(tick).length())
                .max()
                .orElse(0);
        this.left = letters * LETTER_WIDTH + 1.5 * GAP;
        this.right = width - RIGHT_MARGIN;
        this.bottom = height - BOTTOM_MARGIN;
        for (double tick : up.ticks()) {
            line("grid", across.low(), tick, across.high(), tick);
            text("end", left - GAP, y(tick), up.label().apply(tick));
        }
        for (double tick : across.ticks()) {
            outline("grid").append("M" + number(x(tick)) + " " + number(bottom) + "v" + number(GAP / 2));
            text("middle", x(tick), bottom + 14, across.label().apply(tick));
        }
        text("middle", (left + right) / 2, bottom + 31, acrossTitle);
    }

    /** Draws a line through values given as across, up, across, up and so on. A style with round ends shows one of no length as a dot. */
    void line(String style, double... values) {
        for (int i = 0; i < values.length; i += 2) {
            outline(style).append((i == 0 ? "M" : "L") + number(x(values[i])) + " " + number(y(values[i + 1])));
        }
    }

    void box(String style, double from, double to, double low, double high) {
        line(style, from, high);
        outline(style).append("H" + number(x(to)) + "V" + number(y(low)) + "H" + number(x(from)) + "z");
    }

    /** Writes just to the right of a point. */
    void label(String style, double along, double value, String text) {
        text(style, x(along) + GAP, y(value), text);
    }

    List<Shape> shapes() {
        return outlines.entrySet().stream()
                .map(entry -> new Shape(entry.getKey(), entry.getValue()))
                .toList();
    }

    private void text(String style, double x, double y, String text) {
        labels.add(new Label(style, number(x), number(y), text));
    }

    private StringBuilder outline(String style) {
        return outlines.computeIfAbsent(style, first -> new StringBuilder());
    }

    private double x(double value) {
        return left + across.share(value) * (right - left);
    }

    private double y(double value) {
        return bottom - up.share(value) * (bottom - TOP);
    }

    private static String number(double coordinate) {
        return String.format(Locale.ROOT, "%.1f", coordinate);
    }
}
