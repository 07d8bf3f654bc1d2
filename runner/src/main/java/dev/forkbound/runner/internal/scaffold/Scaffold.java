package dev.forkbound.runner.internal.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CaseFormat;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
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

    private static final String TUTORIAL = "dev.forkbound.examples.tutorial";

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
            for (Map.Entry<String, String> file : files().entrySet()) {
                Path target = folder.resolve(file.getKey());
                MoreFiles.createParentDirectories(target);
                Files.writeString(target, file.getValue());
            }
        } catch (IOException e) {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            throw e;
        }
    }

    /** Returns the text of each file, by its path. */
    private Map<String, String> files() throws IOException {
        String main = "src/main/java/" + packageName.replace('.', '/') + "/";
        return Map.ofEntries(
                Map.entry("pom.xml", filled("pom.xml")),
                Map.entry("README.md", filled("README.md")),
                Map.entry(".gitignore", filled("gitignore")),
                Map.entry("sample.txt", resource("tutorial/sample.txt")),
                Map.entry("src/main/resources/META-INF/services/dev.forkbound.api.Puzzle", filled("services")),
                Map.entry(main + className + ".java", fromTutorial("KnapsackPuzzle")),
                Map.entry(main + "Item.java", fromTutorial("Item")),
                Map.entry(main + "Inputs.java", fromTutorial("Inputs")),
                Map.entry(main + "Rules.java", filled("Rules.java")),
                Map.entry(main + "Bag.java", filled("Bag.java")),
                Map.entry(main.replaceFirst("main", "test") + className + "Test.java", filled("PuzzleTest.java")));
    }

    private String filled(String template) throws IOException {
        return filled(template, Map.of("name", name, "package", packageName, "class", className));
    }

    static String filled(String template, Map<String, String> values) throws IOException {
        return Mustache.compiler()
                .escapeHTML(false)
                .compile(resource(template + ".mustache"))
                .execute(values);
    }

    /** Returns one of the tutorial's classes, under this project's names. */
    private String fromTutorial(String type) throws IOException {
        return resource("tutorial/src/main/java/" + TUTORIAL.replace('.', '/') + "/" + type + ".java")
                .replace(TUTORIAL, packageName)
                .replace("KnapsackPuzzle", className)
                .replace("\"knapsack\"", '"' + name + '"');
    }

    private static String resource(String file) throws IOException {
        return Resources.toString(Resources.getResource(Scaffold.class, file), UTF_8);
    }
}
