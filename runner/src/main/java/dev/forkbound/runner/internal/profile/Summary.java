package dev.forkbound.runner.internal.profile;

import dev.forkbound.core.internal.profile.Profile;
import dev.forkbound.core.internal.profile.Projection;
import dev.forkbound.core.internal.profile.Scaling;
import dev.forkbound.core.internal.profile.ScalingRow;
import dev.forkbound.runner.internal.solve.Figures;
import java.util.List;
import java.util.OptionalDouble;

/** The table and the sentences that the text and the page have in common. */
final class Summary {
    static final List<String> HEADINGS = List.of(
            "threads",
            "wall",
            "spread",
            "CPU",
            "spread",
            "speed-up",
            "efficiency",
            "nodes/s",
            "extra",
            "steals",
            "idle",
            "hits",
            "B/node");

    private static final String ABSENT = "-";

    private Summary() {}

    static List<String> cells(Scaling scaling, ScalingRow row) {
        OptionalDouble extra = scaling.extraNodes(row);
        return List.of(
                Integer.toString(row.threads()),
                Units.time(row.seconds()),
                percent(row.secondsSpread()),
                Units.time(row.cpuSeconds()),
                percent(row.cpuSecondsSpread()),
                Units.threeFigures(scaling.speedup(row)),
                Units.percent(scaling.efficiency(row)),
                Figures.brief(row.nodesPerSecond()),
                (extra.orElse(0) >= 0.005 ? "+" : "") + percent(extra),
                Figures.brief((double) row.steals()),
                Units.percent(row.idleShare()),
                Units.percent(row.duplicateShare()),
                Figures.brief(row.bytesPerNode()));
    }

    private static String percent(OptionalDouble share) {
        return share.isPresent() ? Units.percent(share.getAsDouble()) : ABSENT;
    }

    static String method(Scaling scaling) {
        int repeat = scaling.base().trials().size();
        return (repeat == 1 ? "One run" : "Medians of " + repeat + " runs") + " at each thread count, on "
                + Figures.plural(scaling.processors(), "processor") + "."
                + (scaling.stopped() ? " A limit stopped runs, so speed-up compares nodes a second." : "");
    }

    static String strategies(Profile profile) {
        return "In the last run on " + Figures.plural(profile.timeline().threads(), "thread") + ", "
                + profile.improvement()
                        .map(last -> "the best value last improved after " + Units.time(last.seconds()) + ", by "
                                + last.strategy() + ", and ")
                        .orElse("")
                + profile.strategy() + " ended the search.";
    }

    static String workAndSpan(Projection projection) {
        return "Work is " + Units.time(projection.workSeconds()) + " and span " + Units.time(projection.spanSeconds())
                + ", so no number of cores gives more than " + Units.threeFigures(projection.parallelism())
                + " times the speed.";
    }

    static String caveat(Scaling scaling) {
        return "The projection simulates a sample of one thread's tree"
                + (scaling.stopped() ? ", as far as the limit let it go" : "")
                + ". It leaves out extra or saved nodes when workers learn of bounds in another order, contention"
                + " for caches, memory and the table, garbage collection, and the time to start threads.";
    }
}
