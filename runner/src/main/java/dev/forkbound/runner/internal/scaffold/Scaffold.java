package dev.forkbound.runner.internal.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import dev.forkbound.runner.internal.plugins.Catalog;
import dev.forkbound.runner.internal.shell.CommandError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.lang.model.SourceVersion;

/** Writes the puzzles that {@code new} starts a user with, into the {@code parent} folder. It overwrites nothing. */
public record Scaffold(Path parent, Catalog builtIn) {
    /** The types that the puzzle of one file uses, which its class must not hide. */
    private static final String TAKEN =
            "Input|Instance|List|Math|Options|Override|Puzzle|Square|StateSpace|String|Word";

    private static final String TUTORIAL = "dev.forkbound.examples.tutorial";

    /** Writes a puzzle of one file, and returns the name that it has by default. */
    public String writeFile(String fileName) throws IOException {
        String className = fileName.substring(0, fileName.length() - ".java".length());
        if (!className.matches("[A-Z][A-Za-z0-9]{0,39}") || className.matches(TAKEN)) {
            throw CommandError.refusal(
                    "'" + fileName + "' cannot name a puzzle: use up to 40 letters and digits that start with a"
                            + " capital and do not name a type of Java or Forkbound, as in 'PegSolitaire.java'");
        }
        String name = Ascii.toLowerCase(className.replaceAll("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "-"));
        requireFree(name);
        String text = filled("OneFile.java", Map.of("class", className, "name", name));
        Files.writeString(parent.resolve(fileName), text, StandardOpenOption.CREATE_NEW);
        return name;
    }

    /** Writes a Maven project, or leaves nothing behind. It carries its own copy of Forkbound, so it needs none in a repository. */
    public void writeProject(String name, Supplier<Path> forkboundJar) throws IOException {
        if (name.length() > 40 || !name.matches("[a-z0-9]+(-[a-z0-9]+)*")) {
            throw CommandError.refusal("'" + name + "' cannot name a puzzle: use up to 40"
                    + " lower-case letters and digits, with single hyphens between words, as in 'peg-solitaire'");
        }
        requireFree(name);
        Path jar = forkboundJar.get();
        Path folder = Files.createDirectory(parent.resolve(name));
        try {
            Files.copy(jar, Files.createDirectory(folder.resolve("lib")).resolve("forkbound.jar"));
            for (Map.Entry<String, String> file : projectFiles(name).entrySet()) {
                Path target = folder.resolve(file.getKey());
                MoreFiles.createParentDirectories(target);
                Files.writeString(target, file.getValue());
            }
        } catch (IOException e) {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            throw e;
        }
    }

    private void requireFree(String name) {
        if (builtIn.has(name)) {
            throw CommandError.refusal("'" + name + "' is the name of a built-in puzzle; choose another");
        }
    }

    /** Returns the text of each file, by its path. */
    private static Map<String, String> projectFiles(String name) throws IOException {
        String word = name.replace('-', '_');
        String camel = CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, name);
        String packageName = "puzzles." + (SourceVersion.isName(word) ? word : "_" + word);
        String className = SourceVersion.isName(camel) ? camel + "Puzzle" : "Puzzle" + camel;
        Map<String, String> names = Map.of("name", name, "package", packageName, "class", className);
        String main = "src/main/java/" + packageName.replace('.', '/') + "/";
        Map<String, String> files = new HashMap<>(Map.of(
                "pom.xml", filled("pom.xml", names),
                "README.md", filled("README.md", names),
                ".gitignore", filled("gitignore", names),
                "sample.txt", resource("tutorial/sample.txt"),
                "src/main/resources/META-INF/services/dev.forkbound.api.Puzzle", filled("services", names)));
        files.put(main + "Rules.java", filled("Rules.java", names));
        files.put(main + "Bag.java", filled("Bag.java", names));
        files.put(main.replaceFirst("main", "test") + className + "Test.java", filled("PuzzleTest.java", names));
        // These are the tutorial's classes, under this project's names.
        for (String file : List.of("KnapsackPuzzle.java", "Item.java", "Inputs.java")) {
            String text = resource("tutorial/src/main/java/" + TUTORIAL.replace('.', '/') + "/" + file)
                    .replace(TUTORIAL, packageName)
                    .replace("KnapsackPuzzle", className)
                    .replace("\"knapsack\"", '"' + name + '"');
            files.put(main + file.replace("KnapsackPuzzle", className), text);
        }
        return files;
    }

    private static String filled(String template, Map<String, String> values) throws IOException {
        return Mustache.compiler()
                .escapeHTML(false)
                .compile(resource(template + ".mustache"))
                .execute(values);
    }

    private static String resource(String file) throws IOException {
        return Resources.toString(Resources.getResource(Scaffold.class, file), UTF_8);
    }
}
