package dev.forkbound.runner.internal.profile;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.spi.profile.Curve.Step;
import dev.forkbound.core.internal.spi.profile.Phase;
import dev.forkbound.core.internal.spi.profile.SampleReport;
import dev.forkbound.core.internal.spi.profile.SampleReport.Level;
import dev.forkbound.runner.internal.solve.Answers;
import dev.forkbound.runner.internal.solve.Figures;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The charts of the sampled run on one thread. */
final class SampleCharts {
    private static final int MOST_BARS = 60;
    private static final double PHASES_LEFT = 62;
    private static final double LONGEST_PHASE = 250;
    private static final double PHASE_PITCH = 30;

    private SampleCharts() {}

    static Chart depths(SampleReport report) {
        Chart chart = Page.chart(
                "depths",
                "Nodes and cuts by depth",
                (report.exact() ? "Counted" : "Sampled")
                        + " on one thread, without the nodes of a local search or of a puzzle's own solver. Cuts include moves never made.");
        if (report.levels().isEmpty()) {
            return chart.empty("No node was traced.");
        }
        int together = IntMath.divide(report.levels().size(), MOST_BARS, RoundingMode.UP);
        List<Level> bars = Lists.partition(report.levels(), together).stream()
                .map(SampleReport::sum)
                .toList();
        long tallest = bars.stream()
                .mapToLong(bar -> Math.max(bar.nodes(), bar.cuts()))
                .max()
                .orElse(1);
        Plot plot = new Plot(
                chart,
                together == 1 ? "depth" : "depth, " + together + " to a bar",
                Axis.linear(-0.5, bars.size() * together - 0.5, 1, Units::whole),
                Axis.around(0, (double) tallest, 1, tick -> Figures.brief(tick).replace(".0", "")));
        for (int i = 0; i < bars.size(); i++) {
            Level bar = bars.get(i);
            double middle = (i + 0.5) * together - 0.5;
            double half = 0.42 * together;
            plot.box("area first", middle - half, middle, (double) bar.duplicates(), (double) bar.nodes());
            plot.box("area second", middle - half, middle, 0, (double) bar.duplicates());
            plot.box("area third", middle, middle + half, 0, (double) bar.cuts());
        }
        chart.key("first", "nodes");
        chart.key("second", "of which table hits");
        chart.key("third", "cut by a bound");
        return chart;
    }

    static Chart history(SampleReport report, Instance.Kind kind, Answers answers) {
        boolean counting = kind.isCount();
        Chart chart = counting
                ? Page.chart("history", "Count over time", "The solutions that one thread has met.")
                : Page.chart("history", "Best value and bound", "On one thread. The answer is proven when they meet.");
        List<Step> best = afterTheRush(report.best(), report.nanos());
        DoubleSummaryStatistics range = Stream.concat(best.stream(), report.bound().stream())
                .mapToDouble(step -> (double) step.value())
                .summaryStatistics();
        if (range.getCount() == 0) {
            return chart.empty("No solution and no bound were found.");
        }
        Plot plot = new Plot(
                chart,
                "time",
                Units.timeAxis(report.nanos()),
                Axis.around(
                        counting ? 0 : range.getMin(),
                        range.getMax(),
                        1,
                        value -> answers.scale().isReal() ? answers.text(Math.round(value)) : Units.whole(value)));
        steps(plot, "third", report.bound(), report.nanos());
        steps(plot, "first", best, report.nanos());
        if (!best.isEmpty()) {
            Step last = best.get(best.size() - 1);
            plot.dot("dot first", (double) last.nanos() / 1e9, (double) last.value());
        }
        chart.key("first", counting ? "count" : "best value");
        if (!counting) {
            chart.key("third", "proven bound");
        }

        return chart;
    }

    /** Drops the poor values that were beaten in the first hundredth of the run: they would flatten all the rest. */
    private static List<Step> afterTheRush(List<Step> steps, long endNanos) {
        int first = 0;
        while (first + 1 < steps.size() && steps.get(first + 1).nanos() < endNanos / 100) {
            first++;
        }
        return steps.subList(first, steps.size());
    }

    private static void steps(Plot plot, String colour, List<Step> steps, long endNanos) {
        DoubleStream.Builder points = DoubleStream.builder();
        for (int i = 0; i < steps.size(); i++) {
            long until = i + 1 < steps.size() ? steps.get(i + 1).nanos() : endNanos;
            double value = (double) steps.get(i).value();
            points.add((double) steps.get(i).nanos() / 1e9).add(value);
            points.add((double) until / 1e9).add(value);
        }
        plot.line("line " + colour, points.build().toArray());
    }

    static Chart phases(SampleReport report) {
        Chart chart = Page.chart(
                "phases",
                "Where the time goes",
                "From " + Figures.plural(report.samples(), "sample") + " of one thread.");
        Map<Phase, Double> shares = report.timeShares();
        if (shares.isEmpty()) {
            return chart.empty("The search is too short to sample.");
        }
        double largest = Collections.max(shares.values());
        double middle = 24;
        for (Map.Entry<Phase, Double> entry : shares.entrySet()) {
            Phase phase = entry.getKey();
            double share = entry.getValue();
            double end = PHASES_LEFT + LONGEST_PHASE * share / largest;
            boolean ours = phase == Phase.TABLE || phase == Phase.ENGINE;
            chart.label("end", PHASES_LEFT - 10, middle, phase.label());
            chart.box(ours ? "area second" : "area first", PHASES_LEFT, middle - 9, end, middle + 9);
            chart.label("strong", end + 8, middle, Units.percent(share));
            middle += PHASE_PITCH;
        }
        chart.key("first", "the puzzle's code");
        chart.key("second", "Forkbound's");
        return chart;
    }
}
