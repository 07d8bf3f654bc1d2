package dev.forkbound.runner.internal.solve;

import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Sense;
import dev.forkbound.api.internal.Overrides;
import dev.forkbound.core.Result;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.spi.search.Gap;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Flags;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What standard error is told about a search that has ended. */
public final class Remarks {
    /** Ends a sentence about a search that used one thread by default. */
    public static final String WHY_ONE_THREAD =
            "because the StateSpace does not say parallel(); --threads N overrides that";

    private static final int FEW_MERGED_PERCENT = 20;

    private Remarks() {}

    /** Returns what a stopped search knows, and how to go on with it. */
    public static String stopped(
            String input, Answers answers, Instance<?> instance, Outcome outcome, String why, Optional<Path> saved) {
        Result result = outcome.result();
        StringBuilder text = new StringBuilder("forkbound: " + input + ": ");
        text.append(why);
        text.append(" after ").append(Figures.plural(result.statistics().nodes(), "node"));
        if (instance.kind().isCount()) {
            text.append("\n  partial count: ");
            text.append(Outcome.answerOf(result)
                    .map(String::valueOf)
                    .orElse("none, since a remainder is known only at the end"));
        } else {
            boolean maximizing = instance.evaluator().sense() == Sense.MAXIMIZE;
            text.append("\n  best so far: ");
            text.append(result.answer().isPresent() ? answers.text(result) : "none found");
            if (result.answer().isPresent()) {
                text.append("\n  path: ").append(pathOf(result));
            }
            text.append("\n  proven bound: ");
            text.append(
                    result.bound().isPresent()
                            ? (maximizing ? "at most " : "at least ")
                                    + answers.text(result.bound().getAsLong())
                            : "none known");
            Gap.of(result.answer(), result.bound()).stream()
                    .filter(Double::isFinite)
                    .forEach(gap -> text.append("\n  gap: ").append(Figures.gap(gap)));
        }
        if (!outcome.advice().isEmpty()) {
            text.append("\n  ").append(Flags.inPlaceOfCalls(outcome.advice()));
        }
        boolean plainCount = instance.kind() == Instance.Kind.COUNTING;
        boolean hasKey = Overrides.has(instance.problem(), "key");
        if (plainCount && hasKey) {
            text.append(
                    "\n  Instance.counting ignores the key; if equal keys mean equal counts, countingByKey may help");
        } else if (!plainCount && !hasKey) {
            text.append(
                    "\n  the puzzle has no key; if different paths reach the same state, SearchProblem.key may help");
        }
        if (result.strategy() == Strategy.BREADTH_FIRST) {
            text.append(adviceOnMerging(result));
        }
        saved.ifPresent(file -> text.append("\n  saved to ").append(file).append("; the same command resumes"));
        return text.toString();
    }

    private static String adviceOnMerging(Result result) {

        long percent = 100
                * result.statistics().duplicates()
                / Math.max(1, result.statistics().nodes());
        return percent < FEW_MERGED_PERCENT
                ? "\n  only " + percent + "% of the states were merged; --strategy depth-first may be faster"
                : "";
    }

    /** Returns the lines of {@code --stats}. */
    public static String statistics(String input, Settings settings, Outcome outcome) {
        Result result = outcome.result();

        Statistics counts = result.statistics();
        List<Usage> usage = outcome.usage();
        double seconds = Figures.seconds(counts.elapsed());
        return String.join(
                        "\n",
                        input,
                        "  path        " + pathOf(result),
                        "  nodes       " + counts.nodes(),
                        "  leaves      " + counts.leaves(),
                        "  pruned      " + counts.pruned(),
                        "  duplicates  " + counts.duplicates(),
                        "  steals      " + counts.steals()
                                + (settings.isHeldToOneThread() ? "\n  threads     1, " + WHY_ONE_THREAD : ""),
                        "  by worker   "
                                + counts.workerNodes().stream()
                                        .map(String::valueOf)
                                        .collect(joining(" ")),
                        String.format(
                                Locale.ROOT,
                                "  seconds     %.3f (%s nodes/s)",
                                seconds,
                                Figures.brief((double) counts.nodes() / Math.max(seconds, 1e-9))))
                + usage.stream().map(Remarks::work).collect(joining())
                + Usage.lastToImprove(usage).map(Remarks::improvement).orElse("");
    }

    private static String improvement(Usage last) {
        return String.format(
                Locale.ROOT,
                "\n  best found  after %.3f s, by %s",
                (double) last.improvedNanos() / 1e9,
                last.strategy());
    }

    private static String work(Usage usage) {
        return String.format(
                Locale.ROOT,
                "\n  strategy    %s: %s, %s, %.1f MB at most",
                usage.strategy(),
                Figures.plural(usage.nodes(), "node"),
                Figures.plural(usage.iterations(), "iteration"),
                (double) usage.peakBytes() / (1 << 20));
    }

    private static String pathOf(Result result) {
        return result.path().isEmpty() ? "(no moves)" : Channel.oneLine(String.join(",", result.path()));
    }
}
