package dev.forkbound.benchmarks.internal;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.forkbound.core.Result;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;

/** The line that {@code solve --json} prints for one input, or as much of it as the benchmark uses. */
final class SolveResult {
    private static final JsonFactory JSON = new JsonFactory();

    private SolveResult() {}

    /** Returns the text of each field. */
    static Map<String, String> fields(String line) {
        Map<String, String> fields = new HashMap<>();
        try (JsonParser parser = JSON.createParser(line)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                parser.nextToken();
                fields.put(name, parser.getText());
                parser.skipChildren();
            }
        } catch (IOException e) {
            throw new IllegalStateException("not JSON: " + line, e);
        }
        return fields;
    }

    /** Reads a line, which must hold a proven answer. */
    static Timing parse(String line) {
        Map<String, String> fields = fields(line);
        checkState("solved".equals(fields.get("status")), "not solved: %s", line);
        double seconds = Double.parseDouble(requireNonNull(fields.get("seconds")));
        long nodes = Long.parseLong(requireNonNull(fields.get("nodes")));
        return new Timing(List.of(requireNonNull(fields.get("answer"))), seconds, seconds, nodes);
    }

    static String format(long answer, long nodes, double seconds) {
        return "{\"status\":\"solved\",\"answer\":" + answer + ",\"nodes\":" + nodes + ",\"seconds\":" + seconds + "}";
    }

    /** Does some work twice, and prints a line for each time. */
    static void printTwice(LongSupplier work) {
        for (int run = 0; run < 2; run++) {
            long started = System.nanoTime();
            long answer = work.getAsLong();
            System.out.println(format(answer, 0, (double) (System.nanoTime() - started) / 1e9));
        }
    }

    static String format(Result result) {
        return format(
                result.answer().orElseThrow(),
                result.statistics().nodes(),
                result.statistics().elapsed().toNanos() / 1e9);
    }
}
