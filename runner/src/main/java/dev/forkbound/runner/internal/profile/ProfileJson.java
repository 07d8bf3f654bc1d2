package dev.forkbound.runner.internal.profile;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.forkbound.core.internal.profile.Finding;
import dev.forkbound.core.internal.profile.Phase;
import dev.forkbound.core.internal.profile.Profile;
import dev.forkbound.core.internal.profile.Projection;
import dev.forkbound.core.internal.profile.Scaling;
import dev.forkbound.core.internal.profile.ScalingRow;
import dev.forkbound.runner.internal.shell.Origin;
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

    private ProfileJson(JsonGenerator json) {
        this.json = json;
    }

    /** Returns the object, on one line. */
    public static String of(String puzzle, Origin origin, Profile profile) {
        return JsonLine.of(json -> new ProfileJson(json).write(puzzle, origin, profile));
    }

    private void write(String puzzle, Origin origin, Profile profile) throws IOException {
        Scaling scaling = profile.scaling();
        Optional<BigInteger> answer = profile.answer();
        JsonReport.writeOrigin(json, puzzle, origin);
        json.writeStringField("status", scaling.stopped() ? "stopped" : answer.isPresent() ? "solved" : "infeasible");
        json.writeObjectField("answer", answer.orElse(null));
        json.writeNumberField("processors", scaling.processors());
        json.writeNumberField("repeat", scaling.base().trials().size());
        json.writeArrayFieldStart("scaling");
        for (ScalingRow row : scaling.rows()) {
            row(scaling, row);
        }
        json.writeEndArray();
        timeShares(profile.report().timeShares());
        projection(profile.report().projection());
        json.writeArrayFieldStart("diagnosis");
        for (Finding finding : profile.diagnosis()) {
            json.writeStartObject();
            json.writeStringField("cause", finding.cause().label());
            json.writeStringField("message", finding.text());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeStringField("strategy", profile.strategy());
        json.writeObjectField(
                "improvedSeconds",
                profile.improvement()
                        .map(last -> Units.rounded(last.seconds(), FIGURES))
                        .orElse(null));
        json.writeStringField(
                "improvedBy",
                profile.improvement().map(Profile.Improvement::strategy).orElse(null));
    }

    private void row(Scaling scaling, ScalingRow row) throws IOException {
        json.writeStartObject();
        json.writeNumberField("threads", row.threads());
        number("seconds", row.seconds());
        number("secondsSpread", row.secondsSpread());
        number("cpuSeconds", row.cpuSeconds());
        number("cpuSecondsSpread", row.cpuSecondsSpread());
        number("speedup", scaling.speedup(row));
        number("efficiency", scaling.efficiency(row));
        json.writeNumberField("nodes", row.nodes());
        number("nodesPerSecond", row.nodesPerSecond());
        number("extraNodeShare", scaling.extraNodes(row));
        json.writeNumberField("steals", row.steals());
        number("idleShare", row.idleShare());
        json.writeNumberField("duplicates", row.duplicates());
        number("bytesPerNode", row.bytesPerNode());
        json.writeEndObject();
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

    private void projection(Projection projection) throws IOException {
        json.writeObjectFieldStart("projection");
        number("workSeconds", projection.workSeconds());
        number("spanSeconds", projection.spanSeconds());
        json.writeArrayFieldStart("scaling");
        for (Map.Entry<Integer, Double> point : projection.speedups().entrySet()) {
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
