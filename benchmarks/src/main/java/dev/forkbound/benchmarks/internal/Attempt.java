package dev.forkbound.benchmarks.internal;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.UnaryOperator;

/** What a solver had at its end, or at its limit. The value and the bound are as it printed them. */
record Attempt(boolean proven, String value, String bound, double seconds, double nodes) {
    /** Runs a program that prints one line of JSON. */
    static Attempt of(Program program) {
        Map<String, String> fields = SolveResult.fields(program.run().text().strip());
        return new Attempt(
                "solved".equals(fields.get("status")),
                String.valueOf(fields.get("answer")).replace("null", "none"),
                String.valueOf(fields.get("bound")).replace("null", "none"),
                Double.parseDouble(requireNonNull(fields.get("seconds"))),
                Double.parseDouble(fields.getOrDefault("nodes", "0")));
    }

    Attempt dividedBy(long unit) {
        UnaryOperator<String> divide = text -> text.equals("none") ? text : Long.toString(Long.parseLong(text) / unit);
        return new Attempt(proven, divide.apply(value), divide.apply(bound), seconds, nodes);
    }

    /** Returns its time, or the limit that it did not finish within. */
    String time() {
        return (proven ? "" : "over ") + Table.seconds(seconds);
    }
}
