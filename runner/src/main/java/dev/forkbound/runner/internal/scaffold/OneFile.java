package dev.forkbound.runner.internal.scaffold;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The puzzle of one file that {@code new Name.java} writes. */
public final class OneFile {
    /** The types that the file uses, which its class must not hide. */
    private static final Set<String> TAKEN = Set.of(
            "Input",
            "Instance",
            "List",
            "Options",
            "Override",
            "Puzzle",
            "Square",
            "StateSpace",
            "String",
            "Word",
            "Math");

    private final String className;

    /** Throws {@link IllegalArgumentException} unless the file's name suits a class. */
    public OneFile(String fileName) {
        className = fileName.substring(0, fileName.length() - ".java".length());
        if (!className.matches("[A-Z][A-Za-z0-9]{0,39}") || TAKEN.contains(className)) {
            throw new IllegalArgumentException(
                    "'" + fileName + "' cannot name a puzzle: use up to 40 letters and digits that start with a"
                            + " capital and do not name a type of Java or Forkbound, as in 'PegSolitaire.java'");
        }
    }

    /** Returns the name that the puzzle has by default. */
    public String puzzleName() {
        return className
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "-")
                .toLowerCase(Locale.ROOT);
    }

    /**
     * Writes the file.
     *
     * @throws java.nio.file.FileAlreadyExistsException if anything has its name
     */
    public void write(Path file) throws IOException {
        Files.writeString(
                file,
                Scaffold.filled("OneFile.java", Map.of("class", className, "name", puzzleName())),
                StandardOpenOption.CREATE_NEW);
    }
}
