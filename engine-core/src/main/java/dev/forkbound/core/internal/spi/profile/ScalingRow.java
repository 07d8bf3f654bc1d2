package dev.forkbound.core.internal.spi.profile;

import com.google.common.collect.Comparators;
import com.google.common.collect.Maps;
import com.google.common.math.Quantiles;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Usage;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;

/** The runs at one thread count. */
public record ScalingRow(int threads, List<TimedRun> trials) {
    /** Returns the median of a figure, which is usually a {@link Figure}. */
    public double median(ToDoubleFunction<TimedRun> figure) {
        return Quantiles.median()
                .computeInPlace(trials.stream().mapToDouble(figure).toArray());
    }

    DoubleSummaryStatistics range(ToDoubleFunction<TimedRun> figure) {
        return trials.stream().mapToDouble(figure).summaryStatistics();
    }

    /** Returns half the range of a figure as a share of its median, if there were several runs. */
    public OptionalDouble spread(Figure figure) {
        DoubleSummaryStatistics range = range(figure);
        return trials.size() < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of((range.getMax() - range.getMin()) / 2 / Math.max(1e-9, median(figure)));
    }

    /** Returns the median wall time. */
    public double seconds() {
        return median(Figure.SECONDS);
    }

    /** Returns the outcome whose answer is the middle one. */
    public Outcome middleOutcome() {
        return trials.stream()
                .map(TimedRun::outcome)
                .sorted(Comparator.comparing(
                        Outcome::exactAnswer, Comparators.emptiesFirst(Comparator.<BigInteger>naturalOrder())))
                .toList()
                .get(trials.size() / 2);
    }

    /** Returns what each strategy did, by its name. */
    public Map<String, Work> work() {
        return Maps.toMap(
                trials.stream().flatMap(trial -> trial.work().keySet().stream()).iterator(),
                name -> new Work(
                        Math.round(median(trial -> (double) trial.workOf(name).nanos())),
                        Math.round(median(trial -> (double) trial.workOf(name).nodes()))));
    }

    /** Returns the name of the strategy that did the main work. */
    public String mainStrategy() {
        return Usage.nameOf(trials.get(0).mainStrategy());
    }
}
