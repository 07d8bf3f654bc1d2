package dev.forkbound.runner.internal.profile;

import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import com.google.common.math.IntMath;
import dev.forkbound.core.internal.spi.profile.Curve.Step;
import dev.forkbound.core.internal.spi.profile.Phase;
import dev.forkbound.core.internal.spi.profile.Profile;
import dev.forkbound.core.internal.spi.profile.SampleReport;
import dev.forkbound.core.internal.spi.profile.SampleReport.Level;
import dev.forkbound.core.internal.spi.profile.Scaling;
import dev.forkbound.core.internal.spi.profile.ScalingRow;
import dev.forkbound.core.internal.spi.profile.Timeline;
import dev.forkbound.core.internal.spi.search.Capacity;
import dev.forkbound.runner.internal.solve.Answers;
import dev.forkbound.runner.internal.solve.Figures;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws the page's charts, or returns null if there is nothing to draw. Their titles, captions and legends are in the template. */
final class Charts {
    private static final int MOST_BARS = 60;
    private static final int FULL_WIDTH = 1180;

    private Charts() {}

    static Chart measured(Profile profile) {
        Scaling scaling = profile.scaling();
        int most = Math.max(2, scaling.rows().get(scaling.rows().size() - 1).threads());
        double highest = scaling.rows().stream()
                .mapToDouble(row -> scaling.speedupRange(row).upperEndpoint())
                .reduce(most, Math::max);
        Chart chart = new Chart(
                "threads", Axis.linear(1, most, 1, Units::whole), Axis.around(0, highest, 0.5, Charts::factor));
        return speedups(chart, profile, most);
    }

    static @Nullable Chart projected(Profile profile) {
        if (profile.whyNoProjection().isPresent()) {
            return null;
        }
        int most = Capacity.MOST_THREADS;
        Chart chart =
                new Chart("cores", Axis.powersOfFour(most, Units::whole), Axis.powersOfFour(most, Charts::factor));
        return speedups(chart, profile, most);
    }

    private static Chart speedups(Chart chart, Profile profile, int most) {
        Scaling scaling = profile.scaling();
        DoubleStream.Builder projected = DoubleStream.builder();
        profile.projectedSpeedups()
                .headMap(most + 1)
                .forEach((cores, speedup) -> projected.add(cores).add(speedup));
        chart.line("line second", projected.build().toArray());
        chart.line("line dashed plain", 1, 1, most, most);
        DoubleStream.Builder measured = DoubleStream.builder();
        for (ScalingRow row : scaling.rows()) {
            double speedup = scaling.speedup(row);
            Range<Double> range = scaling.speedupRange(row);
            measured.add(row.threads()).add(speedup);
            chart.line("dot first", row.threads(), speedup, row.threads(), speedup);
            chart.line("mark first", row.threads(), range.lowerEndpoint(), row.threads(), range.upperEndpoint());
        }
        chart.line("line first", measured.build().toArray());
        return chart;
    }

    private static String factor(double speedup) {
        return (speedup < 10 ? Units.rounded(speedup, 2).toPlainString() : Units.whole(speedup)) + "×";
    }

    static Chart timeline(List<Timeline.Track> tracks) {
        List<Timeline.Slice> serial = tracks.get(0).slices();
        long end = serial.get(serial.size() - 1).to();
        int height = 52 + tracks.size() * (tracks.size() <= 17 ? 28 : 16);
        Chart chart = new Chart(
                FULL_WIDTH, height, "time", Units.timeAxis(end), Axis.rows(Lists.transform(tracks, Charts::name)));
        for (int row = 0; row < tracks.size(); row++) {
            double base = row + 0.35;
            chart.box("area faint", 0, (double) end, base, base - 0.7);
            for (Timeline.Slice slice : tracks.get(row).slices()) {
                double from = (double) slice.from();
                double to = (double) slice.to();
                if (slice.busy() > 0) {
                    chart.box(row == 0 ? "area plain" : "area first", from, to, base, base - 0.7 * slice.busy());
                }
                if (slice.steals() > 0) {
                    chart.line("mark third", (from + to) / 2, row - 0.5, (from + to) / 2, row - 0.1);
                }
            }
        }
        return chart;
    }

    private static String name(Timeline.Track track) {
        return track.last() == 0
                ? "serial"
                : track.first() == track.last() ? "worker " + track.first() : track.first() + " to " + track.last();
    }

    static @Nullable Chart depths(List<Level> levels) {
        if (levels.isEmpty()) {
            return null;
        }
        int together = IntMath.divide(levels.size(), MOST_BARS, RoundingMode.UP);
        List<Level> bars = Lists.transform(Lists.partition(levels, together), SampleReport::sum);
        long tallest = Collections.max(Lists.transform(bars, bar -> Math.max(bar.nodes(), bar.cuts())));
        Chart chart = new Chart(
                together == 1 ? "depth" : "depth, " + together + " to a bar",
                Axis.linear(-0.5, bars.size() * together - 0.5, 1, Units::whole),
                Axis.around(0, (double) tallest, 1, tick -> Figures.brief(tick).replace(".0", "")));
        for (int i = 0; i < bars.size(); i++) {
            Level bar = bars.get(i);
            double middle = (i + 0.5) * together - 0.5;
            double half = 0.42 * together;
            chart.box("area first", middle - half, middle, (double) bar.duplicates(), (double) bar.nodes());
            chart.box("area second", middle - half, middle, 0, (double) bar.duplicates());
            chart.box("area third", middle, middle + half, 0, (double) bar.cuts());
        }
        return chart;
    }

    static @Nullable Chart history(SampleReport report, boolean counting, Answers answers) {
        List<Step> best = afterTheRush(report.best(), report.nanos());
        DoubleSummaryStatistics range = Stream.concat(best.stream(), report.bound().stream())
                .mapToDouble(step -> (double) step.value())
                .summaryStatistics();
        if (range.getCount() == 0) {
            return null;
        }
        DoubleFunction<String> label =
                value -> answers.scale().isReal() ? answers.text(Math.round(value)) : Units.whole(value);
        Chart chart = new Chart(
                "time",
                Units.timeAxis(report.nanos()),
                Axis.around(counting ? 0 : range.getMin(), range.getMax(), 1, label));
        chart.line("line third", stairs(report.bound(), report.nanos()));
        chart.line("line first", stairs(best, report.nanos()));
        if (!best.isEmpty()) {
            Step last = best.get(best.size() - 1);
            chart.line("dot first", stairs(List.of(last), last.nanos()));
        }
        return chart;
    }

    /** Drops the poor values that were beaten in the first hundredth of the run: they would flatten all the rest. */
    private static List<Step> afterTheRush(List<Step> steps, long endNanos) {
        int early = (int)
                steps.stream().filter(step -> step.nanos() < endNanos / 100).count();
        return steps.subList(Math.max(0, early - 1), steps.size());
    }

    private static double[] stairs(List<Step> steps, long endNanos) {
        LongStream.Builder points = LongStream.builder();
        for (int i = 0; i < steps.size(); i++) {
            points.add(steps.get(i).nanos()).add(steps.get(i).value());
            points.add(i + 1 < steps.size() ? steps.get(i + 1).nanos() : endNanos)
                    .add(steps.get(i).value());
        }
        return points.build().asDoubleStream().toArray();
    }

    static @Nullable Chart phases(Map<Phase, Double> shares) {
        if (shares.isEmpty()) {
            return null;
        }
        List<Phase> rows = List.of(Phase.values());
        Chart chart = new Chart(
                "share of the time",
                Axis.linear(0, 1.1 * Collections.max(shares.values()), 0.01, Units::percent),
                Axis.rows(Lists.transform(rows, Phase::label)));
        shares.forEach((phase, share) -> {
            boolean ours = phase == Phase.TABLE || phase == Phase.ENGINE;
            int row = rows.indexOf(phase);
            chart.box(ours ? "area second" : "area first", 0, share, row + 0.3, row - 0.3);
            chart.label("strong", share, row, Units.percent(share));
        });
        return chart;
    }
}
