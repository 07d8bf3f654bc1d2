package dev.forkbound.runner.internal.solve;

import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Result;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.runner.internal.shell.Channel;
import java.math.BigInteger;
import java.util.Optional;

/** The answer of a search, which as a count by key may be too large for a long. */
public final class Answers {
    private Answers() {}

    /** Returns a result's answer in the puzzle's words. */
    public static String text(Puzzle puzzle, Result result) {
        Optional<BigInteger> answer = Outcome.answerOf(result);
        if (answer.isEmpty()) {
            return result.status() == Result.Status.INFEASIBLE ? Channel.oneLine(puzzle.noAnswerText()) : "unknown";
        }
        return answer.get().bitLength() < Long.SIZE
                ? text(puzzle, answer.get().longValue())
                : answer.get().toString();
    }

    /** Returns a value in the puzzle's words. */
    public static String text(Puzzle puzzle, long value) {
        return Channel.oneLine(puzzle.answerText(value));
    }
}
