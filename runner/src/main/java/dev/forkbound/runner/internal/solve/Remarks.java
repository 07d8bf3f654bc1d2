package dev.forkbound.runner.internal.solve;

import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Sense;
import dev.forkbound.core.Result;
import dev.forkbound.core.Statistics;
import dev.forkbound.runner.internal.shell.Channel;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** What standard error is told about a search that has ended. */
public final class Remarks {
    private Remarks() {}

    /** Returns what a stopped search knows, and how to go on with it. */
    public static String stopped(String input, Instance<?> instance, Result result, String why, Optional<Path> saved) {
        StringBuilder text = new StringBuilder("forkbound: " + input + ": ");
        text.append(why);
        text.append(" after ")
                .append(Figures.count(result.statistics().nodes()))
                .append(" nodes");
        if (instance.kind() == Instance.Kind.COUNTING) {
            text.append("\n  partial count: ").append(result.answer().orElse(0));
        } else {
            boolean maximizing = instance.evaluator().sense() == Sense.MAXIMIZE;
            text.append("\n  best so far: ");
            text.append(
                    result.answer().isPresent() ? Long.toString(result.answer().getAsLong()) : "none found");
            if (result.answer().isPresent()) {
                text.append("\n  path: ").append(pathOf(result));
            }
            text.append("\n  proven bound: ");
            text.append(
                    result.bound().isPresent()
                            ? (maximizing ? "at most " : "at least ")
                                    + result.bound().getAsLong()
                            : "none known");
        }
        saved.ifPresent(file -> text.append("\n  saved to ").append(file).append("; the same command resumes"));
        return text.toString();
    }

    /** Returns the lines of {@code --stats}. */
    public static String statistics(String input, Result result) {
        Statistics counts = result.statistics();
        double seconds = Figures.seconds(counts.elapsed());
        return String.join(
                "\n",
                input,
                "  path        " + pathOf(result),
                "  nodes       " + counts.nodes(),
                "  leaves      " + counts.leaves(),
                "  pruned      " + counts.pruned(),
                "  duplicates  " + counts.duplicates(),
                "  steals      " + counts.steals(),
                "  by worker   "
                        + counts.workerNodes().stream().map(String::valueOf).collect(joining(" ")),
                String.format(
                        Locale.ROOT,
                        "  seconds     %.3f (%s nodes/s)",
                        seconds,
                        Figures.brief((double) counts.nodes() / Math.max(seconds, 1e-9))));
    }

    private static String pathOf(Result result) {
        return result.path().isEmpty() ? "(no moves)" : Channel.oneLine(String.join(",", result.path()));
    }
}
