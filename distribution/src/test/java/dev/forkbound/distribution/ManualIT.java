package dev.forkbound.distribution;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.forkbound.distribution.Launch.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The manual tells the truth. */
class ManualIT {
    private static final Pattern CONSOLE = Pattern.compile("(?s)```console\n(.*?)```");

    /** A command that runs Forkbound, and the lines that it prints. */
    private static final Pattern EXAMPLE = Pattern.compile("(?m)^\\$ (.*\\./forkbound .*)\n((?:(?!\\$ ).*\n)*)");

    /** A whole program, and the command that runs it. */
    private static final Pattern PROGRAM =
            Pattern.compile("(?s)```java\n([^`]*public class (\\w+)[^`]*)```\\s*```sh\n(.*?)\\s+# prints (.*?)\n");

    /** A folder with the launcher, the jar and the samples where a checkout has them. */
    @TempDir
    Path folder;

    @BeforeEach
    void link() throws IOException {
        for (String name : List.of("forkbound", "runner", "samples")) {
            Files.createSymbolicLink(folder.resolve(name), Launch.CHECKOUT.resolve(name));
        }
    }

    private static List<Path> pages() {
        return Stream.concat(
                        Stream.of(Launch.CHECKOUT.resolve("README.md")),
                        Site.list(Launch.CHECKOUT.resolve("docs")).stream())
                .filter(file -> file.toString().endsWith(".md"))
                .toList();
    }

    private static List<MatchResult> find(Pattern pattern) throws IOException {
        List<MatchResult> found = new ArrayList<>();
        for (Path page : pages()) {
            pattern.matcher(Files.readString(page)).results().forEach(found::add);
        }
        assertThat(found).isNotEmpty();
        return found;
    }

    @TestFactory
    Stream<DynamicTest> examplesPrintWhatThePagesShow() throws IOException {
        return find(CONSOLE).stream()
                .flatMap(block -> EXAMPLE.matcher(block.group(1)).results())
                .map(example -> dynamicTest(example.group(1), () -> {
                    Ending ending = Launch.shell(folder, "exec 2>&1; " + example.group(1));

                    assertThat(withoutTimes(ending.out())).isEqualTo(withoutTimes(example.group(2)));
                }));
    }

    @TestFactory
    Stream<DynamicTest> programsPrintWhatThePagesSay() throws IOException {
        return find(PROGRAM).stream()
                .map(program -> dynamicTest(program.group(2), () -> {
                    Files.writeString(folder.resolve(program.group(2) + ".java"), program.group(1));

                    assertThat(Launch.shell(folder, "PATH=$JAVA_HOME/bin:$PATH; " + program.group(3)))
                            .isEqualTo(new Ending(0, program.group(4) + "\n", ""));
                }));
    }

    /** The others need Maven, the benchmark's hour or a second machine. */
    @TestFactory
    Stream<DynamicTest> commandsSucceed() throws IOException {
        return find(Pattern.compile("(?s)```sh\n(.*?)```")).stream()
                .map(block -> block.group(1))
                .filter(script -> !script.matches("(?s).*(# prints|mvn |benchmarks/run|scp ).*"))
                .map(script -> dynamicTest(script, () -> {
                    // Whether a profile meets its default limit depends on the machine. A block's own limit still wins.
                    String unhurried = script.replace("forkbound profile ", "forkbound profile --time-limit 1h ");
                    Ending ending = Launch.shell(folder, "set -e; PATH=$JAVA_HOME/bin:$PATH; " + unhurried);

                    assertThat(ending.exit()).as(ending.err()).isZero();
                }));
    }

    /** ModulePathIT runs the one whole program that has no command under it. */
    @Test
    void allOtherJavaIsQuotedFromCodeThatTheBuildRuns() throws IOException {
        StringBuilder sources = new StringBuilder();
        for (String root : List.of("examples", "runner/src/main/resources")) {
            try (Stream<Path> tree = Files.walk(Launch.CHECKOUT.resolve(root))) {
                for (Path file : tree.filter(path -> path.toString().matches(".*\\.java(\\.mustache)?"))
                        .toList()) {
                    sources.append(unindented(Files.readString(file)));
                }
            }
        }

        assertThat(find(Pattern.compile("(?s)```java\n(.*?)```")))
                .map(block -> unindented(block.group(1)))
                .filteredOn(code -> !code.contains("public class") && sources.indexOf(code) < 0)
                .isEmpty();
    }

    private static String unindented(String code) {
        return code.lines().map(String::strip).collect(joining("\n"));
    }

    private static String withoutTimes(String output) {
        return output.replaceAll("\"seconds\":[0-9.]+", "").stripTrailing();
    }

    @Test
    void linksLeadToFiles() throws IOException {
        for (Path page : pages()) {
            Pattern.compile("]\\((?!https?:)([\\w./-]+)[#)]")
                    .matcher(Files.readString(page))
                    .results()
                    .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                            .as("a link in %s", page)
                            .exists());
        }
    }
}
