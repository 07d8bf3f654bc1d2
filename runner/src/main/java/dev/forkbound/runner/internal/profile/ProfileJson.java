package dev.forkbound.runner.internal.profile;

import com.fasterxml.jackson.core.JsonGenerator;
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
import java.io.IOException;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** A profile as one JSON object. Its fields are promised. */
public final class ProfileJson {
    private static final int FIGURES = 6;

    private final JsonGenerator json;
    private final Answers answers;

    private ProfileJson(JsonGenerator json, Answers answers) {
        this.answers = answers;
        this.json = json;
    }

    /** Returns the object, on one line. */
    public static String of(Summary summary) {
        return JsonLine.of(json -> new ProfileJson(json, summary.answers()).write(summary));
    }

    private void write(Summary summary) throws IOException {
        Profile profile = summary.profile();
        Scaling scaling = profile.scaling();
        Optional<BigInteger> answer = profile.outcome().exactAnswer();
        JsonReport.writeOrigin(json, summary.puzzle().name(), summary.origin());
        boolean stopped = scaling.stopped() || profile.diagnosis().isEmpty();
        json.writeStringField("status", stopped ? "stopped" : answer.isPresent() ? "solved" : "infeasible");
        JsonReport.writeAnswer(json, "answer", answers, answer);
        json.writeStringField("text", summary.answer());
        json.writeNumberField("processors", scaling.processors());
        json.writeNumberField("repeat", scaling.base().trials().size());
        json.writeObjectField(
                "defaultLimitSeconds",
                summary.defaultLimit() == null ? null : summary.defaultLimit().toSeconds());
        json.writeArrayFieldStart("scaling");
        for (ScalingRow row : scaling.rows()) {
            row(scaling, row);
        }
        json.writeEndArray();
        timeShares(profile.report().timeShares());
        projection(profile);
        json.writeArrayFieldStart("diagnosis");
        for (Finding finding : profile.diagnosis()) {
            json.writeStartObject();
            json.writeStringField("cause", finding.cause().label());
            json.writeStringField("message", finding.text());
            json.writeEndObject();
        }
        json.writeEndArray();
        Outcome last = profile.last().outcome();
        Optional<Usage> improver = Usage.lastToImprove(last.usage());
        json.writeStringField("strategy", Usage.nameOf(last.result().strategy()));
        number(
                "improvedSeconds",
                improver.stream()
                        .mapToDouble(usage -> (double) usage.improvedNanos() / 1e9)
                        .findAny());
        json.writeStringField("improvedBy", improver.map(Usage::strategy).orElse(null));
        strategies("firstRun", profile.first().work());
        number("coldSpeedup", profile.coldSpeedup());
    }

    private void row(Scaling scaling, ScalingRow row) throws IOException {
        json.writeStartObject();
        json.writeNumberField("threads", row.threads());
        number("seconds", row.seconds());
        number("secondsSpread", row.secondsSpread());
        number("cpuSeconds", row.cpuSeconds());
        number("cpuSecondsSpread", row.cpuSecondsSpread());
        number("speedup", scaling.speedup(row));
        number("speedupLow", scaling.speedupRange(row).lowerEndpoint());
        number("speedupHigh", scaling.speedupRange(row).upperEndpoint());
        json.writeBooleanField("noisy", scaling.isNoisy(row));
        number("efficiency", scaling.efficiency(row));
        json.writeNumberField("nodes", row.nodes());
        number("nodesPerSecond", row.nodesPerSecond());
        number("extraNodeShare", scaling.extraNodes(row));
        json.writeNumberField("steals", row.steals());
        number("serialShare", row.serialShare());
        number("idleShare", row.idleShare());
        json.writeNumberField("duplicates", row.duplicates());
        number("bytesPerNode", row.bytesPerNode());
        JsonReport.writeValues(json, answers, row.middleOutcome().result());
        strategies("strategies", row.work());
        json.writeEndObject();
    }

    private void strategies(String field, Map<String, Work> work) throws IOException {
        json.writeArrayFieldStart(field);
        for (Map.Entry<String, Work> each : work.entrySet()) {
            json.writeStartObject();
            json.writeStringField("strategy", each.getKey());
            number("seconds", (double) each.getValue().nanos() / 1e9);
            json.writeNumberField("nodes", each.getValue().nodes());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void timeShares(Map<Phase, Double> shares) throws IOException {
        if (shares.isEmpty()) {
            json.writeNullField("timeShares");
            return;
        }
        json.writeObjectFieldStart("timeShares");
        for (Map.Entry<Phase, Double> share : shares.entrySet()) {
            number(share.getKey().label(), share.getValue());
        }
        json.writeEndObject();
    }

    private void projection(Profile profile) throws IOException {
        Projection projection = profile.projection();
        Optional<String> whyNot = profile.whyNoProjection();
        json.writeObjectFieldStart("projection");
        number("workSeconds", projection.workSeconds());
        number("spanSeconds", projection.spanSeconds());
        json.writeStringField("omitted", whyNot.orElse(null));
        json.writeStringField(
                "difference", projection.difference(profile.scaling()).orElse(null));
        json.writeArrayFieldStart("scaling");
        Map<Integer, Double> shown = whyNot.isPresent() ? Map.of() : projection.speedups();
        for (Map.Entry<Integer, Double> point : shown.entrySet()) {
            json.writeStartObject();
            json.writeNumberField("cores", point.getKey());
            number("speedup", point.getValue());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void number(String field, double value) throws IOException {
        json.writeNumberField(field, Units.rounded(value, FIGURES));
    }

    private void number(String field, OptionalDouble value) throws IOException {
        if (value.isPresent()) {
            number(field, value.getAsDouble());
        } else {
            json.writeNullField(field);
        }
    }
}
