package dev.forkbound.runner.internal.shell;

import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** One case of an input file: what a puzzle reads to make one search. */
public record Case(Origin origin, Input input) {
    private static final String FLAG = "--case";

    /** Declares the flag that picks one. */
    public static void declare(Syntax syntax) {
        syntax.value("N", "Take only the Nth case of an input that has several.", FLAG);
    }

    /** Reads a file or standard input, and returns its cases, or the one that the flag picks. */
    public static List<Case> read(String file, Puzzle puzzle, Arguments arguments, Shell shell) {
        int chosen = (int) arguments.number(FLAG, 0, 1, Integer.MAX_VALUE);
        List<Case> cases = all(file, puzzle, shell);
        if (chosen > cases.size()) {
            throw CommandError.refusal(
                    Document.nameOf(file) + ": has no case " + chosen + "; its last is " + cases.size());
        }
        return chosen == 0 ? cases : List.of(cases.get(chosen - 1));
    }

    /** Reads a file or standard input, and returns all its cases. */
    private static List<Case> all(String file, Puzzle puzzle, Shell shell) {
        try {
            Document document = Document.read(file, shell);
            Input all = Input.of(document.name(), document.text());
            List<Input> parts = puzzle.splitCases(all);
            if (parts.equals(List.of(all))) {
                return List.of(new Case(new Origin(file, 0), all));
            }
            all.warnings().forEach(shell::warn);
            if (parts.isEmpty()) {
                throw all.error("found no case");
            }
            List<Case> cases = new ArrayList<>();
            for (Input part : parts) {
                cases.add(new Case(new Origin(file, parts.size() == 1 ? 0 : cases.size() + 1), part));
            }
            return cases;
        } catch (OutOfMemoryError e) {
            throw tooLarge(Document.nameOf(file));
        }
    }

    /** Returns the only case, or refuses several on behalf of a command or a flag. */
    public static Case only(List<Case> cases, String taker) {
        if (cases.size() > 1) {
            throw CommandError.refusal(Document.nameOf(cases.get(0).origin.file()) + ": has " + cases.size()
                    + " cases, and " + taker + " takes one; pick it with " + FLAG + " N");
        }
        return cases.get(0);
    }

    /** Returns its name and text, which read as this case alone. */
    public Document document() {
        return new Document(origin.name(), input.text());
    }

    /** Has a puzzle read it, and passes on its warnings. */
    public Instance<?> parse(Puzzle puzzle, Options options, Shell shell) {
        try {
            Instance<?> instance = puzzle.read(input, options);
            for (String warning : input.warnings()) {
                shell.warn(warning);
            }
            return instance;
        } catch (OutOfMemoryError e) {
            throw tooLarge(origin.name());
        }
    }

    private static CommandError tooLarge(String name) {
        return CommandError.refusal(name + ": too large to read in this heap; Java's -Xmx option sets the heap");
    }
}
