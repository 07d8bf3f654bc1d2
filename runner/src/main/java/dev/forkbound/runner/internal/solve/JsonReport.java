package dev.forkbound.runner.internal.solve;

import dev.forkbound.api.Puzzle;
import dev.forkbound.core.FoundSolution;
import dev.forkbound.core.Result;
import dev.forkbound.core.Statistics;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Usage;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Origin;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Results as JSON, one object a line. Its fields are promised. */
public final class JsonReport {
    /** The longest number that Jackson reads by default. Python reads 4,300 digits. */
    private static final int MOST_DIGITS = 1000;

    private JsonReport() {}

    /** Returns the line of a search that has ended, on so many threads. */
    public static String result(Origin origin, Answers answers, Result result, int threads) {
        Statistics statistics = result.statistics();
        JsonLine line = head(answers.puzzle(), origin, result.status().name().toLowerCase(Locale.ROOT));
        return putValues(line, answers, result)
                .put("path", result.path())
                .put("nodes", statistics.nodes())
                .put("leaves", statistics.leaves())
                .put("pruned", statistics.pruned())
                .put("duplicates", statistics.duplicates())
                .put("threads", threads)
                .put("workerNodes", statistics.workerNodes())
                .put("seconds", seconds(statistics.elapsed()))
                .put("strategy", Usage.nameOf(result.strategy()))
                .put("text", answers.text(result))
                .toString();
    }

    /** Returns the line of a solution that a search has found on its way. */
    public static String solution(Origin origin, Answers answers, FoundSolution solution) {
        JsonLine line = head(answers.puzzle(), origin, "solution").put("answer", number(answers, solution.value()));
        if (solution.value().isPresent()) {
            line.put("bound", number(answers, solution.bound()))
                    .put("nodes", solution.nodes())
                    .put("seconds", seconds(solution.elapsed()));
        }
        return line.put("path", solution.path()).toString();
    }

    /** Returns the line of a file or a case that has no result. */
    public static String error(Puzzle puzzle, Origin origin, CommandError problem) {
        JsonLine line = head(puzzle, origin, "error").put("answer", null).put("bound", null);
        return line.put("message", problem.getMessage()).toString();
    }

    /** Returns the fields that say what was searched, and how that ended. */
    public static JsonLine head(Puzzle puzzle, Origin origin, String status) {
        JsonLine line = new JsonLine().put("puzzle", puzzle.name()).put("input", origin.file());
        if (origin.caseNumber() > 0) {
            line.put("case", origin.caseNumber());
        }
        return line.put("status", status);
    }

    /** Adds a result's answer and its bound. */
    public static JsonLine putValues(JsonLine line, Answers answers, Result result) {
        BigDecimal answer = answer(answers, result);
        boolean solved = result.status() == Result.Status.SOLVED;
        return line.put("answer", answer).put("bound", solved ? answer : number(answers, result.bound()));
    }

    /** Returns an answer, or null if there is none or its digits would make a reader refuse the whole line. */
    public static @Nullable BigDecimal answer(Answers answers, Result result) {
        if (result.answer().isPresent()) {
            return number(answers, result.answer());
        }
        BigDecimal count = Outcome.answerOf(result).map(BigDecimal::new).orElse(null);
        return count != null && count.precision() <= MOST_DIGITS ? count : null;
    }

    private static @Nullable BigDecimal number(Answers answers, OptionalLong value) {
        return value.isPresent() ? answers.scale().decimal(value.getAsLong()) : null;
    }

    private static BigDecimal seconds(Duration time) {
        return BigDecimal.valueOf(time.toNanos() / 1000, 6);
    }
}
