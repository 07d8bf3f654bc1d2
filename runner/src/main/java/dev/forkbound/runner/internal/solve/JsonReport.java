package dev.forkbound.runner.internal.solve;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.FoundSolution;
import dev.forkbound.core.Result;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Origin;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/** Results as JSON, one object a line. Its fields are promised. */
public record JsonReport(Channel out, Puzzle rules) implements Report {
    /** The longest number that Jackson reads by default. Python reads 4,300 digits. */
    private static final int MOST_DIGITS = 1000;

    @Override
    public void result(Origin origin, Answers answers, Result result, int threads) {
        Statistics statistics = result.statistics();
        out.println(JsonLine.of(json -> {
            writeHead(json, origin, result.status().name().toLowerCase(Locale.ROOT));
            writeValues(json, answers, result);
            writePath(json, result.path());
            json.writeNumberField("nodes", statistics.nodes());
            json.writeNumberField("leaves", statistics.leaves());
            json.writeNumberField("pruned", statistics.pruned());
            json.writeNumberField("duplicates", statistics.duplicates());
            json.writeNumberField("threads", threads);
            json.writeArrayFieldStart("workerNodes");
            for (long nodes : statistics.workerNodes()) {
                json.writeNumber(nodes);
            }
            json.writeEndArray();
            writeSeconds(json, statistics.elapsed());
            json.writeStringField("strategy", Usage.nameOf(result.strategy()));
            json.writeStringField("text", answers.text(result));
        }));
    }

    @Override
    public void solution(Origin origin, Answers answers, FoundSolution solution) {
        out.println(JsonLine.of(json -> {
            writeHead(json, origin, "solution");
            writeOptional(json, "answer", answers, solution.value());
            if (solution.value().isPresent()) {
                writeOptional(json, "bound", answers, solution.bound());
                json.writeNumberField("nodes", solution.nodes());
                writeSeconds(json, solution.elapsed());
            }
            writePath(json, solution.path());
        }));
    }

    /** Writes a result's answer and its bound. */
    public static void writeValues(JsonGenerator json, Answers answers, Result result) throws IOException {
        writeAnswer(json, "answer", answers, Outcome.answerOf(result));
        if (result.status() == Result.Status.SOLVED) {
            writeAnswer(json, "bound", answers, Outcome.answerOf(result));
        } else {
            writeOptional(json, "bound", answers, result.bound());
        }
    }

    /** Writes an answer, or null if there is none or its digits would make a reader refuse the whole line. */
    public static void writeAnswer(JsonGenerator json, String field, Answers answers, Optional<BigInteger> answer)
            throws IOException {
        json.writeObjectField(
                field,
                answer.map(number -> number.bitLength() < Long.SIZE
                                ? answers.scale().decimal(number.longValue())
                                : new BigDecimal(number))
                        .filter(number -> number.precision() <= MOST_DIGITS)
                        .orElse(null));
    }

    private static void writeSeconds(JsonGenerator json, Duration time) throws IOException {
        json.writeNumberField("seconds", BigDecimal.valueOf(time.toNanos() / 1000, 6));
    }

    /** Writes the names of some moves. */
    public static void writePath(JsonGenerator json, List<String> path) throws IOException {
        json.writeArrayFieldStart("path");
        for (String move : path) {
            json.writeString(move);
        }
        json.writeEndArray();
    }

    @Override
    public void error(Origin origin, CommandError problem) {
        out.println(JsonLine.of(json -> {
            writeHead(json, origin, "error");
            json.writeNullField("answer");
            json.writeNullField("bound");
            json.writeStringField("message", problem.getMessage());
        }));
    }

    private void writeHead(JsonGenerator json, Origin origin, String status) throws IOException {
        writeOrigin(json, rules.name(), origin);
        json.writeStringField("status", status);
    }

    /** Writes the fields that say what was searched. */
    public static void writeOrigin(JsonGenerator json, String puzzle, Origin origin) throws IOException {
        json.writeStringField("puzzle", puzzle);
        json.writeStringField("input", origin.file());
        if (origin.caseNumber() > 0) {
            json.writeNumberField("case", origin.caseNumber());
        }
    }

    private static void writeOptional(JsonGenerator json, String field, Answers answers, OptionalLong value)
            throws IOException {
        writeAnswer(
                json,
                field,
                answers,
                value.stream().mapToObj(BigInteger::valueOf).findAny());
    }
}
