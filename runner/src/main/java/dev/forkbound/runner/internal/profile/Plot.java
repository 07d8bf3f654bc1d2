package dev.forkbound.runner.internal.profile;

/** The part of a chart between two axes, which it draws. It turns values into the chart's coordinates. */
final class Plot {
    private static final double LETTER_WIDTH = 7;
    private static final double GAP = 8;
    private static final double TOP = 12;
    private static final double RIGHT_MARGIN = 22;
    private static final double BOTTOM_MARGIN = 40;

    private final Chart chart;
    private final Axis across;
    private final Axis up;
    private final double left;
    private final double right;
    private final double bottom;

    Plot(Chart chart, String acrossTitle, Axis across, Axis up) {
        this.chart = chart;
        this.across = across;
        this.up = up;
        int letters = up.ticks().stream()
                .mapToInt(tick -> up.label().apply(tick).length())
                .max()
                .orElse(0);
        this.left = letters * LETTER_WIDTH + 1.5 * GAP;
        this.right = chart.width - RIGHT_MARGIN;
        this.bottom = chart.height - BOTTOM_MARGIN;
        for (double tick : up.ticks()) {
            chart.line("grid", left, y(tick), right, y(tick));
            chart.label("end", left - GAP, y(tick), up.label().apply(tick));
        }
        for (double tick : across.ticks()) {
            chart.line("grid", x(tick), bottom, x(tick), bottom + GAP / 2);
            chart.label("middle", x(tick), bottom + 14, across.label().apply(tick));
        }
        chart.label("middle", (left + right) / 2, bottom + 31, acrossTitle);
    }

    /** Draws a line through values given as across, up, across, up and so on. */
    void line(String style, double... values) {
        double[] points = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            points[i] = i % 2 == 0 ? x(values[i]) : y(values[i]);
        }
        chart.line(style, points);
    }

    void box(String style, double from, double to, double low, double high) {
        chart.box(style, x(from), y(high), x(to), y(low));
    }

    void dot(String style, double along, double value) {
        chart.dot(style, x(along), y(value));
    }

    private double x(double value) {
        return left + across.share(value) * (right - left);
    }

    private double y(double value) {
        return bottom - up.share(value) * (bottom - TOP);
    }
}
