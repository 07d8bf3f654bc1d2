package dev.forkbound.runner.internal.solve;

import dev.forkbound.core.internal.driver.Outcome;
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
    public void result(String file, Outcome outcome) {
        OptionalLong answer = outcome.standing().answer();
        String absent = outcome.finished() ? "none" : "unknown";
        String shown = answer.isPresent() ? Long.toString(answer.getAsLong()) : absent;
        out.println(namesFiles ? shown + "\t" + Channel.oneLine(file) : shown);
    }

    @Override
    public void error(String file, Problem problem) {
        // A file with no result has no line.
    }
}
