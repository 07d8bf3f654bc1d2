package dev.forkbound.runner.internal.stress;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.stress.ExternalProgram.Ending;
import java.util.List;

/** An input, what a program should print for it, and what the program did. */
record Trial(String input, Expected expected, ExternalProgram.Run run) {
    private static final int MOST_LINES = 12;
    private static final int LONGEST_LINE = 160;

    /** Returns what the program printed, as a judge reads it. */
    String output() {
        return Expected.plain(run.output());
    }

    boolean passed() {
        return run.ending() == Ending.EXITED && output().equals(expected.answer());
    }

    /** Tells what the program did, and what it should have done. */
    String explanation() {
        String conduct = switch (run.ending()) {
            case EXITED -> "gave a wrong answer";
            case CRASHED -> "crashed with exit code " + run.exitCode();
            case TIMED_OUT -> "ran past its time (see --timeout), and was ended";
            case FLOODED -> "printed more than " + (ExternalProgram.MOST_OUTPUT_BYTES >> 20) + " MiB, and was ended";
        };
        return "The program " + conduct + "."
                + (run.ending() == Ending.TIMED_OUT ? "" : "\nIts answer:   " + excerpt(run.output()))
                + "\nRight answer: " + expected.answer().replace("\n", "\n              ")
                + (expected.path().isEmpty() ? "" : "\nBest path:    " + String.join(",", expected.path()))
                + (run.errors().isBlank() ? "" : "\nIts errors:   " + excerpt(run.errors()));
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
