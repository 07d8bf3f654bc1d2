package dev.forkbound.runner.internal.profile;

import com.google.common.collect.Range;
import dev.forkbound.core.internal.spi.profile.Profile;
import dev.forkbound.core.internal.spi.profile.Projection;
import dev.forkbound.core.internal.spi.profile.Scaling;
import dev.forkbound.core.internal.spi.profile.ScalingRow;
import dev.forkbound.core.internal.spi.profile.Timeline;
import dev.forkbound.runner.internal.solve.Figures;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/** The charts of what threads gain, and of what each worker did. */
final class ScalingCharts {
    private static final double TRACKS_LEFT = 112;
    private static final double TRACKS_RIGHT = Page.FULL_WIDTH - 24;

    private ScalingCharts() {}

    static Chart measured(Summary summary) {
        Scaling scaling = summary.scaling();
        Chart chart = Page.chart("speedup", "Speed-up", summary.method());
        SortedMap<Integer, Double> measured = speedups(scaling);
        int most = Math.max(2, measured.lastKey());
        double highest = scaling.rows().stream()
                .mapToDouble(row -> scaling.speedupRange(row).upperEndpoint())
                .reduce(most, Math::max);
        Plot plot = new Plot(
                chart,
                "threads",
                Axis.linear(1, most, 1, Units::whole),
                Axis.around(0, highest, 0.5, ScalingCharts::factor));
        Profile profile = summary.profile();
        draw(
                chart,
                plot,
                most,
                profile.whyNoProjection().isPresent()
                        ? Map.of()
                        : profile.projection().speedups().headMap(most + 1),
                measured);
        for (ScalingRow row : scaling.rows()) {
            Range<Double> range = scaling.speedupRange(row);
            plot.line("mark first", row.threads(), range.lowerEndpoint(), row.threads(), range.upperEndpoint());
        }
        return chart;
    }

    static Chart projected(Summary summary) {
        if (summary.profile().whyNoProjection().isPresent()) {
            return Page.chart("projection", "Projection", summary.caveat()).empty("There is none.");
        }
        Projection projection = summary.profile().projection();
        Chart chart = Page.chart(
                "projection", "Projection, not a measurement", summary.workAndSpan() + " " + summary.caveat());
        int most = projection.speedups().lastKey();
        Plot plot = new Plot(
                chart, "cores", Axis.powersOfFour(most, Units::whole), Axis.powersOfFour(most, ScalingCharts::factor));
        draw(chart, plot, most, projection.speedups(), speedups(summary.scaling()));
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
        if (!projected.isEmpty()) {
            chart.key("second", "projected");
        }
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
        int workers = timeline.tracks().size();
        int tracks = workers + 1;
        int pitch = workers <= 4 ? 32 : workers <= 16 ? 26 : 16;
        Chart chart = new Chart(
                "timeline",
                "Workers over time",
                "The last run on " + Figures.plural(timeline.threads(), "thread")
                        + ". A bar's height is the share of the time with work; a mark is one steal or more.",
                Page.FULL_WIDTH,
                tracks * pitch + 26);
        chart.key("first", "working");
        chart.key("faint", "idle");
        chart.key("third", "steal");
        chart.key("plain", "serial work between steps");
        Axis time = Units.timeAxis(timeline.nanos());
        track(chart, timeline, "serial", timeline.serial(), 0, pitch);
        for (int i = 0; i < workers; i++) {
            Timeline.Track track = timeline.tracks().get(i);
            String name =
                    track.first() == track.last() ? "worker " + track.first() : track.first() + " to " + track.last();
            track(chart, timeline, name, track.slices(), (i + 1) * pitch, pitch);
        }
        for (double tick : time.ticks()) {
            double x = TRACKS_LEFT + time.share(tick) * (TRACKS_RIGHT - TRACKS_LEFT);
            chart.line("grid", x, tracks * pitch, x, tracks * pitch + 5);
            chart.label("middle", x, tracks * pitch + 16, time.label().apply(tick));
        }
        return chart;
    }

    private static void track(
            Chart chart, Timeline timeline, String name, List<Timeline.Slice> slices, double top, double pitch) {
        double barTop = top + 0.3 * pitch;
        double bottom = top + pitch;
        String style = name.equals("serial") ? "area plain" : "area first";
        chart.label("end", TRACKS_LEFT - 12, (barTop + bottom) / 2, name);
        chart.box("area faint", TRACKS_LEFT, barTop, TRACKS_RIGHT, bottom);
        double sliceWidth = (TRACKS_RIGHT - TRACKS_LEFT) * (double) timeline.sliceNanos() / (double) timeline.nanos();
        double left = TRACKS_LEFT;
        for (Timeline.Slice slice : slices) {
            double right = Math.min(left + sliceWidth, TRACKS_RIGHT);
            if (slice.busy() > 0) {
                chart.box(style, left, bottom - slice.busy() * (bottom - barTop), right, bottom);
            }
            if (slice.steals() > 0) {
                chart.line(
                        "mark third", (left + right) / 2, top + 0.12 * pitch, (left + right) / 2, top + 0.55 * pitch);
            }
            left = right;
        }
    }
}
