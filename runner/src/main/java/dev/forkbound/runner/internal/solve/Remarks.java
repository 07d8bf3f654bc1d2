package dev.forkbound.runner.internal.solve;

import static java.util.Locale.ROOT;

import com.google.common.base.Joiner;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Sense;
import dev.forkbound.api.internal.Overrides;
import dev.forkbound.core.Result;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Flags;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What standard error is told about a search that has ended. */
public final class Remarks {
    /** Ends a sentence about a search that used one thread by default. */
    public static final String WHY_ONE_THREAD =
            "because the StateSpace does not say parallel(); --threads N overrides that";

    private static final int FEW_MERGED_PERCENT = 20;

    private Remarks() {}

    /** Returns what a stopped search knows, and how to go on with it. */
    public static String stopped(
            String why, Answers answers, Instance<?> instance, Outcome outcome, @Nullable Path checkpoint) {
        Result result = outcome.result();
        StringJoiner lines = new StringJoiner("\n  ");
        lines.add("forkbound: " + why + " after "
                + Figures.plural(result.statistics().nodes(), "node"));
        if (instance.kind().isCount()) {
            Optional<String> count = outcome.exactAnswer().map(String::valueOf);
            lines.add("partial count: " + count.orElse("none, since a remainder is known only at the end"));
        } else {
            lines.add("best so far: " + (result.answer().isPresent() ? answers.text(result) : "none found"));
            result.answer().ifPresent(answer -> lines.add("path: " + pathOf(result)));
            String side = instance.evaluator().sense() == Sense.MAXIMIZE ? "at most " : "at least ";
            OptionalLong bound = result.bound();
            lines.add("proven bound: " + (bound.isPresent() ? side + answers.text(bound.getAsLong()) : "none known"));
            Figures.gap(result.answer(), bound).ifPresent(gap -> lines.add("gap: " + gap));
        }
        if (!outcome.advice().isEmpty()) {
            lines.add(Flags.inPlaceOfCalls(outcome.advice()));
        }
        boolean plainCount = instance.kind() == Instance.Kind.COUNTING;
        boolean hasKey = Overrides.has(instance.problem(), "key");
        if (plainCount && hasKey) {
            lines.add("Instance.counting ignores the key; if equal keys mean equal counts, countingByKey may help");
        } else if (!plainCount && !hasKey) {
            lines.add("the puzzle has no key; if different paths reach the same state, SearchProblem.key may help");
        }
        long merged = 100
                * result.statistics().duplicates()
                / Math.max(1, result.statistics().nodes());
        if (result.strategy() == Strategy.BREADTH_FIRST && merged < FEW_MERGED_PERCENT) {
            lines.add("only " + merged + "% of the states were merged; --strategy depth-first may be faster");
        }
        if (outcome.saved()) {
            lines.add("saved to " + checkpoint + "; the same command resumes");
        }
        return lines.toString();
    }

    /** Returns the lines of {@code --stats}. */
    public static String statistics(String input, Settings settings, Outcome outcome) {
        Statistics counts = outcome.result().statistics();
        StringJoiner lines = new StringJoiner("\n  ")
                .add(input)
                .add("path        " + pathOf(outcome.result()))
                .add("nodes       " + counts.nodes())
                .add("leaves      " + counts.leaves())
                .add("pruned      " + counts.pruned())
                .add("duplicates  " + counts.duplicates())
                .add("steals      " + counts.steals());
        if (settings.isHeldToOneThread()) {
            lines.add("threads     1, " + WHY_ONE_THREAD);
        }
        lines.add("by worker   " + Joiner.on(' ').join(counts.workerNodes()));
        String rate = Figures.rate(counts.nodes(), counts.elapsed());
        lines.add(String.format(ROOT, "seconds     %.3f (%s)", Figures.seconds(counts.elapsed()), rate));
        for (Usage usage : outcome.usage()) {
            String work =
                    Figures.plural(usage.nodes(), "node") + ", " + Figures.plural(usage.iterations(), "iteration");
            double megabytes = (double) usage.peakBytes() / (1 << 20);
            lines.add(String.format(ROOT, "strategy    %s: %s, %.1f MB at most", usage.strategy(), work, megabytes));
        }
        Usage.lastToImprove(outcome.usage()).ifPresent(last -> {
            double seconds = (double) last.improvedNanos() / 1e9;
            lines.add(String.format(ROOT, "best found  after %.3f s, by %s", seconds, last.strategy()));
        });
        return lines.toString();
    }

    private static String pathOf(Result result) {
        return result.path().isEmpty() ? "(no moves)" : Channel.oneLine(String.join(",", result.path()));
    }
}
