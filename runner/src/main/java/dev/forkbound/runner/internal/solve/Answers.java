package dev.forkbound.runner.internal.solve;

import dev.forkbound.api.Instance;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Result;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Scale;
import dev.forkbound.runner.internal.shell.Channel;
import java.math.BigInteger;
import java.util.Optional;

/** Puts the values of one instance into words. A count by key may be too large for a long, and a space may have decimals. */
public record Answers(Puzzle puzzle, Scale scale) {
    public static Answers of(Puzzle puzzle, Instance<?> instance) {
        return new Answers(puzzle, Settings.of(instance).scale());
    }

    /** Returns a result's answer in the puzzle's words. */
    public String text(Result result) {
        Optional<BigInteger> answer = Outcome.answerOf(result);
        if (answer.isEmpty()) {
            return result.status() == Result.Status.INFEASIBLE ? Channel.oneLine(puzzle.noAnswerText()) : "unknown";
        }
        return answer.get().bitLength() < Long.SIZE
                ? text(answer.get().longValue())
                : answer.get().toString();
    }

    /** Returns a value in the puzzle's words. */
    public String text(long value) {
        return scale.isReal() ? scale.decimal(value).toPlainString() : Channel.oneLine(puzzle.answerText(value));
    }
}
