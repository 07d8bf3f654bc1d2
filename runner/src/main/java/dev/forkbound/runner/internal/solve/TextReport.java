package dev.forkbound.runner.internal.solve;

import dev.forkbound.core.Result;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Problem;
import java.util.OptionalLong;

/**
 * Results as a judge wants them.
 *
 * @param namesFiles whether each answer is followed by a tab and its file
 */
public record TextReport(Channel out, boolean namesFiles) implements Report {
    @Override
    public void result(String file, Result result, int threads) {
        String shown = answer(result.answer(), result.status() != Result.Status.STOPPED);
        out.println(namesFiles ? shown + "\t" + Channel.oneLine(file) : shown);
    }

    /** Returns an answer in words. */
    public static String answer(OptionalLong answer, boolean finished) {
        return answer.isPresent() ? Long.toString(answer.getAsLong()) : finished ? "none" : "unknown";
    }

    @Override
    public void error(String file, Problem problem) {
        // A file with no result has no line.
    }
}
