package dev.forkbound.runner.internal.profile;

import dev.forkbound.core.internal.profile.Projection;
import dev.forkbound.core.internal.profile.Scaling;
import dev.forkbound.core.internal.profile.ScalingRow;
import dev.forkbound.core.internal.profile.Timeline;
import dev.forkbound.runner.internal.solve.Figures;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/** The charts of what threads gain, and of what each worker did. */
final class ScalingCharts {
    private static final double TRACKS_LEFT = 112;
    private static final double TRACKS_RIGHT = Page.FULL_WIDTH - 24;

    private ScalingCharts() {}

    static Chart measured(Scaling scaling, Projection projection) {
        Chart chart = Page.chart("speedup", "Speed-up", Summary.method(scaling));
        SortedMap<Integer, Double> measured = speedups(scaling);
        int most = Math.max(2, measured.lastKey());
        double highest = Math.max(most, Collections.max(measured.values()));
        Plot plot = new Plot(
                chart,
                "threads",
                Axis.linear(1, most, 1, Units::whole),
                Axis.around(0, highest, 0.5, ScalingCharts::factor));
        draw(chart, plot, most, projection.speedups().headMap(most + 1), measured);
        return chart;
    }

    static Chart projected(Scaling scaling, Projection projection) {
        Chart chart = Page.chart("projection", "Projection, not a measurement", Summary.workAndSpan(projection));
        int most = projection.speedups().lastKey();
        Plot plot = new Plot(
                chart, "cores", Axis.powersOfFour(most, Units::whole), Axis.powersOfFour(most, ScalingCharts::factor));
        draw(chart, plot, most, projection.speedups(), speedups(scaling));
        return chart;
    }

    private static SortedMap<Integer, Double> speedups(Scaling scaling) {
        SortedMap<Integer, Double> speedups = new TreeMap<>();
        for (ScalingRow row : scaling.rows()) {
            speedups.put(row.threads(), scaling.speedup(row));
        }
        return speedups;
    }

    private static void draw(
            Chart chart, Plot plot, int most, Map<Integer, Double> projected, Map<Integer, Double> measured) {
        plot.line("line second", points(projected));
        plot.line("line dashed plain", 1, 1, most, most);
        plot.line("line first", points(measured));
        measured.forEach((threads, speedup) -> plot.dot("dot first", threads, speedup));
        chart.key("first", "measured");
        chart.key("second", "projected");
        chart.key("plain", "ideal");
    }

    private static double[] points(Map<Integer, Double> speedups) {
        return speedups.entrySet().stream()
                .flatMapToDouble(point -> DoubleStream.of(point.getKey(), point.getValue()))
                .toArray();
    }

    private static String factor(double speedup) {
        return (speedup < 10 ? Units.rounded(speedup, 2).toPlainString() : Units.whole(speedup)) + "×";
    }

    static Chart timeline(Timeline timeline) {
        int tracks = timeline.tracks().size();
        int pitch = tracks <= 4 ? 40 : tracks <= 16 ? 26 : 16;
        Chart chart = new Chart(
                "timeline",
                "Workers over time",
                "The last run on " + Figures.plural(timeline.threads(), "thread")
                        + ". A bar's height is the share of the time with work; a mark is one steal or more.",
                Page.FULL_WIDTH,
                tracks * pitch + 26);
        for (int track = 0; track < tracks; track++) {
            track(chart, timeline, timeline.tracks().get(track), track * pitch, pitch);
        }
        Axis time = Units.timeAxis(timeline.nanos());
        for (double tick : time.ticks()) {
            double x = TRACKS_LEFT + time.share(tick) * (TRACKS_RIGHT - TRACKS_LEFT);
            chart.line("grid", x, tracks * pitch, x, tracks * pitch + 5);
            chart.label("middle", x, tracks * pitch + 16, time.label().apply(tick));
        }
        chart.key("first", "working");
        chart.key("faint", "idle");
        chart.key("third", "steal");
        return chart;
    }

    private static void track(Chart chart, Timeline timeline, Timeline.Track track, double top, double pitch) {
        double barTop = top + 0.3 * pitch;
        double bottom = top + pitch;
        String name = track.first() == track.last() ? "worker " + track.first() : track.first() + " to " + track.last();
        chart.label("end", TRACKS_LEFT - 12, (barTop + bottom) / 2, name);
        chart.box("area faint", TRACKS_LEFT, barTop, TRACKS_RIGHT, bottom);
        double sliceWidth = (TRACKS_RIGHT - TRACKS_LEFT) * (double) timeline.sliceNanos() / (double) timeline.nanos();
        double left = TRACKS_LEFT;
        for (Timeline.Slice slice : track.slices()) {
            double right = Math.min(left + sliceWidth, TRACKS_RIGHT);
            if (slice.busy() > 0) {
                chart.box("area first", left, bottom - slice.busy() * (bottom - barTop), right, bottom);
            }
            if (slice.steals() > 0) {
                chart.line(
                        "mark third", (left + right) / 2, top + 0.12 * pitch, (left + right) / 2, top + 0.55 * pitch);
            }
            left = right;
        }
    }
}
