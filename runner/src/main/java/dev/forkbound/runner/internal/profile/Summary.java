package dev.forkbound.runner.internal.profile;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Range;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Result;
import dev.forkbound.core.internal.spi.profile.Figure;
import dev.forkbound.core.internal.spi.profile.Profile;
import dev.forkbound.core.internal.spi.profile.Projection;
import dev.forkbound.core.internal.spi.profile.Scaling;
import dev.forkbound.core.internal.spi.profile.ScalingRow;
import dev.forkbound.core.internal.spi.profile.TimedRun;
import dev.forkbound.runner.internal.shell.Origin;
import dev.forkbound.runner.internal.solve.Answers;
import dev.forkbound.runner.internal.solve.Figures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A profile with what it is of, and the tables and sentences that the text and the page have in common.
 *
 * @param defaultLimit the limit on each run, if the user did not choose it
 */
public record Summary(
        Answers answers,
        Origin origin,
        Profile profile,
        @Nullable Duration defaultLimit) {
    private static final String ABSENT = "-";

    Puzzle puzzle() {
        return answers.puzzle();
    }

    Scaling scaling() {
        return profile.scaling();
    }

    String answer() {
        return answers.text(profile.outcome().result());
    }

    /** Returns the tables that have something to say, each with its headings first. */
    List<List<List<String>>> tables() {
        List<List<String>> timings = table(
                "threads,wall,spread,CPU,spread,speed-up,efficiency,nodes/s,extra,steals,serial,idle,hits,B/node");
        List<List<String>> reached = table("threads,so far,bound");
        List<List<String>> strategies = table("threads,strategy,time,nodes");
        boolean mixed = isMixed();

        for (ScalingRow row : scaling().rows()) {
            String threads = Integer.toString(row.threads());
            timings.add(timings(row));
            if (scaling().stopped()) {
                Result result = row.middleOutcome().result();
                String bound =
                        result.bound().isPresent() ? answers.text(result.bound().getAsLong()) : ABSENT;
                reached.add(List.of(threads, answers.text(result), bound));
            }
            if (mixed) {
                row.work()
                        .forEach((name, work) -> strategies.add(
                                List.of(threads, name, Units.time((double) work.nanos() / 1e9), Figures.brief((double)
                                        work.nodes()))));
            }
        }
        return Stream.of(timings, reached, strategies)
                .filter(table -> table.size() > 1)
                .toList();
    }

    private static List<List<String>> table(String headings) {
        return new ArrayList<>(List.of(Splitter.on(',').splitToList(headings)));
    }

    private List<String> timings(ScalingRow row) {
        OptionalDouble extra = scaling().extraNodes(row);
        return List.of(
                Integer.toString(row.threads()),
                Units.time(row.seconds()),
                percent(row.spread(Figure.SECONDS)),
                Units.time(row.median(Figure.CPU_SECONDS)),
                percent(row.spread(Figure.CPU_SECONDS)),
                speedup(row),
                Units.percent(scaling().efficiency(row)),
                Figures.brief(row.median(Figure.NODES_PER_SECOND)),
                (extra.orElse(0) >= 0.005 ? "+" : "") + percent(extra),
                Figures.brief(row.median(Figure.STEALS)),
                Units.percent(row.median(Figure.SERIAL_SHARE)),
                Units.percent(row.median(Figure.IDLE_SHARE)),
                Units.percent(row.median(Figure.DUPLICATES) / Math.max(1, row.median(Figure.NODES))),
                Figures.brief(row.median(Figure.BYTES_PER_NODE)));
    }

    /** Returns a row's speed-up, as a range if its runs disagree. */
    String speedup(ScalingRow row) {
        Range<Double> range = scaling().speedupRange(row);
        return scaling().isNoisy(row)
                ? Units.threeFigures(range.lowerEndpoint()) + "-" + Units.threeFigures(range.upperEndpoint())
                : Units.threeFigures(scaling().speedup(row));
    }

    private static String percent(OptionalDouble share) {
        return share.isPresent() ? Units.percent(share.getAsDouble()) : ABSENT;
    }

    String method() {
        int repeat = scaling().base().trials().size();
        String limit = defaultLimit == null || profile.diagnosis().isEmpty()
                ? " Runs were stopped"
                : " Runs were stopped at the default limit of " + defaultLimit.toSeconds()
                        + " s, which --time-limit changes";
        return (repeat == 1 ? "One run" : "Medians of " + repeat + " runs") + " at each thread count, on "
                + Figures.plural(scaling().processors(), "processor") + "."
                + (scaling().stopped() ? limit + ", so speed-up compares nodes a second." : "")
                + (scaling().rows().stream().anyMatch(scaling()::isNoisy)
                        ? " A speed-up that is shown as a range is noisy: its runs disagree."
                        : "")
                + coldStart();
    }

    private String coldStart() {
        OptionalDouble cold = profile.coldSpeedup();
        return cold.isEmpty()
                ? ""
                : " These runs are warm. A solve must also wait for the JIT compiler, so its speed-up on "
                        + profile.first().threads() + " threads is only about " + Units.threeFigures(cold.getAsDouble())
                        + ".";
    }

    /** Says which strategy was measured, and how a first run shared its time if that took several. */
    String strategies() {
        TimedRun first = profile.first();
        String main = scaling().base().mainStrategy();
        if (isMixed()) {
            return "Several strategies shared the time, and " + main + " did the main work on one thread.";
        } else if (first.work().keySet().equals(scaling().base().work().keySet())) {
            return "The strategy is " + main + ".";
        }
        return first.work().keySet().stream()
                        .map(name -> name + " " + Units.percent(first.shareOf(name)))
                        .collect(joining(", ", "A first run shared its time: ", ". "))
                + "Only " + main + ", which did the main work, is measured here; --strategy auto measures the whole.";
    }

    private boolean isMixed() {
        return scaling().rows().stream().anyMatch(row -> row.work().size() > 1);
    }

    /** Gives the projection's limit and what it leaves out, or says why there is none. */
    String projection() {
        Projection projection = profile.projection();
        return profile.whyNoProjection()
                .map(reason -> "The projection is left out: " + reason + ".")
                .orElse("Work is " + Units.time(projection.workSeconds()) + " and span "
                        + Units.time(projection.spanSeconds())
                        + ", so no number of cores gives more than " + Units.threeFigures(projection.parallelism())
                        + " times the speed. The projection shares one thread's search among more cores"
                        + (scaling().stopped() ? ", as far as the limit let it go" : "")
                        + ". It leaves out extra or saved nodes when workers learn of bounds in another order, contention"
                        + " for caches, memory and the table, and garbage collection."
                        + projection
                                .difference(scaling())
                                .map(miss -> " Here " + miss + ".")
                                .orElse(""));
    }
}
