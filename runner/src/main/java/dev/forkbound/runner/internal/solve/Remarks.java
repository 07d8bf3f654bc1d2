package dev.forkbound.runner.internal.solve;

import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Sense;
import dev.forkbound.core.internal.driver.Outcome;
import dev.forkbound.core.internal.driver.Plan;
import dev.forkbound.core.internal.driver.Standing;
import dev.forkbound.core.internal.tree.Tally;
import dev.forkbound.runner.internal.shell.Channel;
import java.util.Locale;

/** What standard error is told about a search that has ended. */
public final class Remarks {
    private Remarks() {}

    /** Returns what a stopped search knows, and how to go on with it. */
    public static String stopped(String input, Plan plan, Outcome outcome, String why) {
        Standing standing = outcome.standing();
        StringBuilder text = new StringBuilder("forkbound: " + input + ": ");
        text.append(why);
        text.append(" after ").append(Figures.count(standing.tally().nodes())).append(" nodes");
        if (plan.instance().kind() == Instance.Kind.COUNTING) {
            text.append("\n  partial count: ").append(standing.answer().orElse(0));
        } else {
            boolean maximizing = plan.instance().evaluator().sense() == Sense.MAXIMIZE;
            text.append("\n  best so far: ");
            text.append(
                    standing.answer().isPresent()
                            ? Long.toString(standing.answer().getAsLong())
                            : "none found");
            if (standing.answer().isPresent()) {
                text.append("\n  path: ").append(pathOf(outcome));
            }
            text.append("\n  proven bound: ");
            text.append(
                    standing.bound().isPresent()
                            ? (maximizing ? "at most " : "at least ")
                                    + standing.bound().getAsLong()
                            : "none known");
        }
        if (plan.saving() != null && !outcome.unsaved()) {
            text.append("\n  saved to ").append(plan.saving().file()).append("; the same command resumes");
        }
        return text.toString();
    }

    /** Returns the lines of {@code --stats}. */
    public static String statistics(String input, Outcome outcome) {
        Tally tally = outcome.standing().tally();
        double seconds = Figures.seconds(outcome.standing().elapsed());
        return String.join(
                "\n",
                input,
                "  path        " + pathOf(outcome),
                "  nodes       " + tally.nodes(),
                "  leaves      " + tally.leaves(),
                "  pruned      " + tally.pruned(),
                "  duplicates  " + tally.duplicates(),
                "  steals      " + tally.steals(),
                "  by worker   "
                        + outcome.workerNodes().stream().map(String::valueOf).collect(joining(" ")),
                String.format(
                        Locale.ROOT,
                        "  seconds     %.3f (%s nodes/s)",
                        seconds,
                        Figures.brief((double) tally.nodes() / Math.max(seconds, 1e-9))));
    }

    private static String pathOf(Outcome outcome) {
        return outcome.path().isEmpty() ? "(no moves)" : Channel.oneLine(String.join(",", outcome.path()));
    }
}
