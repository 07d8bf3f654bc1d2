package dev.forkbound.runner.internal.profile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One figure, as data for the page's template: no markup is made in Java. Coordinates are those of its SVG, and a style is
 * a list of the page's CSS classes. All shapes of one style form one path, and styles are painted in order of first use.
 */
final class Chart {
    record Shape(String style, CharSequence outline) {}

    record Label(String style, String x, String y, String text) {}

    record Key(String style, String text) {}

    final String id;
    final String title;
    final String caption;
    final int width;
    final int height;
    final List<Label> labels = new ArrayList<>();
    final List<Key> legend = new ArrayList<>();

    private final Map<String, StringBuilder> outlines = new LinkedHashMap<>();

    Chart(String id, String title, String caption, int width, int height) {
        this.id = id;
        this.title = title;
        this.caption = caption;
        this.width = width;
        this.height = height;
    }

    /** Draws a line through points given as x, y, x, y and so on. */
    void line(String style, double... points) {
        for (int i = 0; i < points.length; i += 2) {
            outline(style).append(i == 0 ? 'M' : 'L').append(number(points[i]) + " " + number(points[i + 1]));
        }
    }

    void box(String style, double left, double top, double right, double bottom) {
        outline(style)
                .append("M" + number(left) + " " + number(top) + "H" + number(right) + "V" + number(bottom) + "H"
                        + number(left) + "z");
    }

    /** Draws a line of no length, which a style with round ends shows as a dot. */
    void dot(String style, double x, double y) {
        line(style, x, y, x, y);
    }

    void label(String style, double x, double y, String text) {
        labels.add(new Label(style, number(x), number(y), text));
    }

    void key(String style, String text) {
        legend.add(new Key(style, text));
    }

    /** Says, in place of the drawing, why there is none. */
    Chart empty(String reason) {
        label("middle", width / 2.0, height / 2.0, reason);
        return this;
    }

    List<Shape> shapes() {
        return outlines.entrySet().stream()
                .map(entry -> new Shape(entry.getKey(), entry.getValue()))
                .toList();
    }

    private StringBuilder outline(String style) {
        return outlines.computeIfAbsent(style, first -> new StringBuilder());
    }

    private static String number(double coordinate) {
        return String.format(Locale.ROOT, "%.1f", coordinate);
    }
}
