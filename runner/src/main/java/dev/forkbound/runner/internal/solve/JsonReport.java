package dev.forkbound.runner.internal.solve;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.forkbound.core.internal.driver.Outcome;
import dev.forkbound.core.internal.driver.Standing;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Problem;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.OptionalLong;

/** Results as JSON, one object a line. Its fields are promised. */
public record JsonReport(Channel out, String puzzle) implements Report {
    @Override
    public void result(String file, Outcome outcome) {
        Standing standing = outcome.standing();
        String proven = standing.answer().isPresent() ? "solved" : "infeasible";
        out.println(JsonLine.of(json -> {
            writeHead(json, file, outcome.finished() ? proven : "stopped");
            writeOptional(json, "answer", standing.answer());
            writeOptional(json, "bound", standing.bound());
            json.writeArrayFieldStart("path");
            for (String move : outcome.path()) {
                json.writeString(move);
            }
            json.writeEndArray();
            json.writeNumberField("nodes", standing.tally().nodes());
            json.writeNumberField("leaves", standing.tally().leaves());
            json.writeNumberField("pruned", standing.tally().pruned());
            json.writeNumberField("duplicates", standing.tally().duplicates());
            json.writeNumberField("threads", outcome.threads());
            json.writeArrayFieldStart("workerNodes");
            for (long nodes : outcome.workerNodes()) {
                json.writeNumber(nodes);
            }
            json.writeEndArray();
            json.writeNumberField(
                    "seconds", BigDecimal.valueOf(standing.elapsed().toNanos() / 1000, 6));
        }));
    }

    @Override
    public void error(String file, Problem problem) {
        out.println(JsonLine.of(json -> {
            writeHead(json, file, "error");
            json.writeNullField("answer");
            json.writeNullField("bound");
            json.writeStringField("message", problem.getMessage());
        }));
    }

    private void writeHead(JsonGenerator json, String file, String status) throws IOException {
        json.writeStringField("puzzle", puzzle);
        json.writeStringField("input", file);
        json.writeStringField("status", status);
    }

    private static void writeOptional(JsonGenerator json, String field, OptionalLong value) throws IOException {
        if (value.isPresent()) {
            json.writeNumberField(field, value.getAsLong());
        } else {
            json.writeNullField(field);
        }
    }
}
