package dev.forkbound.runner.internal.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CaseFormat;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** The Maven project that {@code new} writes. It carries its own copy of Forkbound, so it needs none in a repository. */
public final class Scaffold {
    private static final Pattern NAME = Pattern.compile("[a-z0-9]+(-[a-z0-9]+)*");
    private static final int LONGEST_NAME = 40;

    /** Where each template goes. */
    private static final Map<String, String> FILES = Map.ofEntries(
            Map.entry("pom.xml", "pom.xml"),
            Map.entry("README.md", "README.md"),
            Map.entry("gitignore", ".gitignore"),
            Map.entry("sample.txt", "sample.txt"),
            Map.entry("services", "src/main/resources/META-INF/services/dev.forkbound.api.Puzzle"),
            Map.entry("Puzzle.java", "src/main/java/{{folder}}/{{class}}.java"),
            Map.entry("Rules.java", "src/main/java/{{folder}}/Rules.java"),
            Map.entry("Bag.java", "src/main/java/{{folder}}/Bag.java"),
            Map.entry("Item.java", "src/main/java/{{folder}}/Item.java"),
            Map.entry("Inputs.java", "src/main/java/{{folder}}/Inputs.java"),
            Map.entry("logback-test.xml", "src/test/resources/logback-test.xml"),
            Map.entry("PuzzleTest.java", "src/test/java/{{folder}}/{{class}}Test.java"));

    private final String name;
    private final String packageName;
    private final String className;

    /** Throws {@link IllegalArgumentException} unless the name suits a puzzle. */
    public Scaffold(String name) {
        if (name.length() > LONGEST_NAME || !NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("'" + name + "' cannot name a puzzle: use up to " + LONGEST_NAME
                    + " lower-case letters and digits, with single hyphens between words, as in 'peg-solitaire'");
        }
        this.name = name;
        String word = name.replace('-', '_');
        String camel = CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, name);
        packageName = "puzzles." + (SourceVersion.isName(word) ? word : "_" + word);
        className = SourceVersion.isName(camel) ? camel + "Puzzle" : "Puzzle" + camel;
    }

    /**
     * Creates the folder and fills it, or leaves nothing behind.
     *
     * @throws java.nio.file.FileAlreadyExistsException if anything has the folder's name
     */
    public void write(Path folder, Path forkboundJar) throws IOException {
        Files.createDirectory(folder);
        try {
            Files.copy(
                    forkboundJar, Files.createDirectory(folder.resolve("lib")).resolve("forkbound.jar"));
            for (Map.Entry<String, String> file : FILES.entrySet()) {
                String resource = file.getKey() + ".template";
                Path target = folder.resolve(fill(file.getValue()));
                MoreFiles.createParentDirectories(target);
                Files.writeString(
                        target, fill(Resources.toString(Resources.getResource(Scaffold.class, resource), UTF_8)));
            }
        } catch (IOException e) {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            throw e;
        }
    }

    private String fill(String template) {
        return template.replace("{{name}}", name)
                .replace("{{package}}", packageName)
                .replace("{{folder}}", packageName.replace('.', '/'))
                .replace("{{class}}", className);
    }
}
