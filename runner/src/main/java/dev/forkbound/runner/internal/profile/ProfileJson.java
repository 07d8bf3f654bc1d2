package dev.forkbound.runner.internal.profile;

import com.google.common.collect.Lists;
import dev.forkbound.core.internal.spi.profile.Figure;
import dev.forkbound.core.internal.spi.profile.Finding;
import dev.forkbound.core.internal.spi.profile.Phase;
import dev.forkbound.core.internal.spi.profile.Profile;
import dev.forkbound.core.internal.spi.profile.Projection;
import dev.forkbound.core.internal.spi.profile.Scaling;
import dev.forkbound.core.internal.spi.profile.ScalingRow;
import dev.forkbound.core.internal.spi.profile.Work;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.runner.internal.solve.Answers;
import dev.forkbound.runner.internal.solve.JsonLine;
import dev.forkbound.runner.internal.solve.JsonReport;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A profile as one JSON object. Its fields are promised. */
public final class ProfileJson {
    private static final int FIGURES = 6;

    private ProfileJson() {}

    /** Returns the object, on one line. */
    public static String of(Summary summary) {
        Profile profile = summary.profile();
        Scaling scaling = profile.scaling();
        boolean stopped = scaling.stopped() || profile.diagnosis().isEmpty();
        String status = stopped ? "stopped" : profile.outcome().exactAnswer().isPresent() ? "solved" : "infeasible";
        Duration limit = summary.defaultLimit();
        Outcome last = profile.last().outcome();
        Usage improver = Usage.lastToImprove(last.usage()).orElse(null);
        return JsonReport.head(summary.puzzle(), summary.origin(), status)
                .put(
                        "answer",
                        JsonReport.answer(summary.answers(), profile.outcome().result()))
                .put("text", summary.answer())
                .put("processors", scaling.processors())
                .put("repeat", scaling.base().trials().size())
                .put("defaultLimitSeconds", limit == null ? null : limit.toSeconds())
                .put("scaling", Lists.transform(scaling.rows(), row -> row(summary.answers(), scaling, row)))
                .put("timeShares", timeShares(profile.report().timeShares()))
                .put("projection", projection(profile))
                .put("diagnosis", Lists.transform(profile.diagnosis(), ProfileJson::finding))
                .put("strategy", Usage.nameOf(last.result().strategy()))
                .put("improvedSeconds", improver == null ? null : number((double) improver.improvedNanos() / 1e9))
                .put("improvedBy", improver == null ? null : improver.strategy())
                .put("firstRun", strategies(profile.first().work()))
                .put("coldSpeedup", number(profile.coldSpeedup()))
                .toString();
    }

    private static JsonLine row(Answers answers, Scaling scaling, ScalingRow row) {
        JsonLine line = new JsonLine()
                .put("threads", row.threads())
                .put("seconds", number(row.seconds()))
                .put("secondsSpread", number(row.spread(Figure.SECONDS)))
                .put("cpuSeconds", number(row.median(Figure.CPU_SECONDS)))
                .put("cpuSecondsSpread", number(row.spread(Figure.CPU_SECONDS)))
                .put("speedup", number(scaling.speedup(row)))
                .put("speedupLow", number(scaling.speedupRange(row).lowerEndpoint()))
                .put("speedupHigh", number(scaling.speedupRange(row).upperEndpoint()))
                .put("noisy", scaling.isNoisy(row))
                .put("efficiency", number(scaling.efficiency(row)))
                .put("nodes", Math.round(row.median(Figure.NODES)))
                .put("nodesPerSecond", number(row.median(Figure.NODES_PER_SECOND)))
                .put("extraNodeShare", number(scaling.extraNodes(row)))
                .put("steals", Math.round(row.median(Figure.STEALS)))
                .put("serialShare", number(row.median(Figure.SERIAL_SHARE)))
                .put("idleShare", number(row.median(Figure.IDLE_SHARE)))
                .put("duplicates", Math.round(row.median(Figure.DUPLICATES)))
                .put("bytesPerNode", number(row.median(Figure.BYTES_PER_NODE)));
        JsonReport.putValues(line, answers, row.middleOutcome().result());
        return line.put("strategies", strategies(row.work()));
    }

    private static JsonLine finding(Finding finding) {
        return new JsonLine().put("cause", finding.cause().label()).put("message", finding.text());
    }

    private static List<JsonLine> strategies(Map<String, Work> work) {
        return work.entrySet().stream()
                .map(each -> new JsonLine()
                        .put("strategy", each.getKey())
                        .put("seconds", number((double) each.getValue().nanos() / 1e9))
                        .put("nodes", each.getValue().nodes()))
                .toList();
    }

    private static @Nullable JsonLine timeShares(Map<Phase, Double> shares) {
        JsonLine line = new JsonLine();
        shares.forEach((phase, share) -> line.put(phase.label(), number(share)));
        return shares.isEmpty() ? null : line;
    }

    private static JsonLine projection(Profile profile) {
        Projection projection = profile.projection();
        List<JsonLine> points = profile.projectedSpeedups().entrySet().stream()
                .map(point -> new JsonLine().put("cores", point.getKey()).put("speedup", number(point.getValue())))
                .toList();
        return new JsonLine()
                .put("workSeconds", number(projection.workSeconds()))
                .put("spanSeconds", number(projection.spanSeconds()))
                .put("omitted", profile.whyNoProjection().orElse(null))
                .put("difference", projection.difference(profile.scaling()).orElse(null))
                .put("scaling", points);
    }

    private static BigDecimal number(double value) {
        return Units.rounded(value, FIGURES);
    }

    private static @Nullable BigDecimal number(OptionalDouble value) {
        return value.isPresent() ? number(value.getAsDouble()) : null;
    }
}
