package dev.forkbound.runner.internal.stress;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.forkbound.runner.internal.shell.Channel;
import java.util.List;

/**
 * An input that a program failed on.
 *
 * @param answer what it should have printed
 * @param path the moves that lead to that answer, if the input has one case
 */
public record Mismatch(String input, String answer, List<String> path, ExternalProgram.Run run) {
    private static final int MOST_LINES = 12;
    private static final int LONGEST_LINE = 160;

    /** Tells what the program did, and what it should have done. */
    public String explanation() {
        String conduct = switch (run.ending()) {
            case EXITED -> "gave a wrong answer";
            case CRASHED -> "crashed with exit code " + run.exitCode();
            case TIMED_OUT -> "ran past its time (see --timeout), and was ended";
            case FLOODED -> "printed more than " + (ExternalProgram.MOST_OUTPUT_BYTES >> 20) + " MiB, and was ended";
        };
        String text = "The program " + conduct + ".\n"
                + (run.ending() == ExternalProgram.Ending.TIMED_OUT
                        ? ""
                        : "Its answer:   " + excerpt(run.output()) + "\n")
                + "Right answer: " + answer.replace("\n", "\n              ");
        if (!path.isEmpty()) {
            text += "\nBest path:    " + String.join(",", path);
        }
        return run.errors().isBlank() ? text : text + "\nIts errors:   " + excerpt(run.errors());
    }

    private static String excerpt(String text) {
        List<String> lines = text.strip().lines().limit(MOST_LINES + 1).toList();
        if (lines.isEmpty()) {
            return "(nothing)";
        }
        return lines.stream()
                .limit(MOST_LINES)
                .map(line -> Channel.oneLine(Ascii.truncate(line.replace('\t', ' '), LONGEST_LINE, "...")))
                .collect(joining("\n              ", "", lines.size() > MOST_LINES ? " ..." : ""));
    }
}
