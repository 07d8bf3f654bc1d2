package dev.forkbound.runner.internal.shell;

import dev.forkbound.api.Input;
import dev.forkbound.api.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** One case of an input file: what a puzzle reads to make one search. */
public record Case(Origin origin, Input input) {
    /** Declares the flag that picks one. */
    public static void declare(Syntax syntax) {
        syntax.value("N", "Take only the Nth case of an input that has several.", "--case");
    }

    /** Reads a file or standard input, and returns all its cases. */
    public static List<Case> read(String file, Puzzle puzzle, Shell shell) {
        Input all = Input.of(Document.nameOf(file), Document.read(file, shell));
        List<Input> parts = puzzle.splitCases(all);
        // The warnings of an input that was not split are given once it has been parsed.
        if (!parts.equals(List.of(all))) {
            all.warnings().forEach(shell::warn);
        }
        if (parts.isEmpty()) {
            throw all.error("found no case");
        }
        List<Case> cases = new ArrayList<>();
        for (Input part : parts) {
            cases.add(new Case(new Origin(file, parts.size() == 1 ? 0 : cases.size() + 1), part));
        }
        return cases;
    }

    /** Returns the only case, or refuses several on behalf of a command or a flag. */
    public static Case only(List<Case> cases, String taker) {
        if (cases.size() > 1) {
            throw CommandError.refusal(Document.nameOf(cases.get(0).origin.file()) + ": has " + cases.size()
                    + " cases, and " + taker + " takes one; pick it with --case N");
        }
        return cases.get(0);
    }

    /** Returns the text that reads as this case alone. */
    public String text() {
        return input.text();
    }
}
