package dev.forkbound.runner.internal.solve;

import dev.forkbound.core.FoundSolution;
import dev.forkbound.core.Result;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.Origin;

/**
 * Results as a judge wants them.
 *
 * @param namesFiles whether each answer is followed by a tab and its file
 */
public record TextReport(Channel out, boolean namesFiles) implements Report {
    @Override
    public void result(Origin origin, Answers answers, Result result, int threads) {
        String shown = answers.text(result);
        out.println(namesFiles ? shown + "\t" + Channel.oneLine(origin.file()) : shown);
    }

    /** A drawing of one line stands alone. Anything longer is followed by a blank line. */
    @Override
    public void solution(Origin origin, Answers answers, FoundSolution solution) {
        String heading = solution.value().isPresent()
                ? "value " + answers.text(solution.value().getAsLong()) + "\n"
                : "";
        String text = heading + solution.drawing().stripTrailing();
        out.draw(text);
        if (text.contains("\n")) {
            out.println("");
        }
    }
}
