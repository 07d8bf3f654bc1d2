package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.forkbound.distribution.Launch.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The manual tells the truth. */
class ManualIT {
    private static final Pattern CONSOLE = Pattern.compile("(?s)```console\n(.*?)```");

    /** A command that runs Forkbound, and the lines that it prints. */
    private static final Pattern EXAMPLE = Pattern.compile("(?m)^\\$ (.*\\./forkbound .*)\n((?:(?!\\$ ).*\n)*)");

    @TestFactory
    List<DynamicTest> examplesPrintWhatThePagesShow() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String page : List.of("README.md", "docs/cli.md")) {
            List<MatchResult> examples = CONSOLE.matcher(Files.readString(Launch.CHECKOUT.resolve(page)))
                    .results()
                    .flatMap(block -> EXAMPLE.matcher(block.group(1)).results())
                    .toList();
            assertThat(examples).as(page).isNotEmpty();
            for (MatchResult example : examples) {
                tests.add(dynamicTest(example.group(1), () -> {
                    Ending ending = Launch.shell(Launch.CHECKOUT, "exec 2>&1; " + example.group(1));
                    assertThat(withoutTimes(ending.out())).isEqualTo(withoutTimes(example.group(2)));
                }));
            }
        }
        return tests;
    }

    @Test
    void programAtTheTopOfTheReadmeIsShortAndRuns(@TempDir Path folder) throws IOException {
        Matcher page = Pattern.compile("(?s)```java\n(.*?)```.*?```sh\n(.*?)\\s+# prints (.*?)\n")
                .matcher(Files.readString(Launch.CHECKOUT.resolve("README.md")));
        assertThat(page.find()).isTrue();
        Files.writeString(folder.resolve("Knight.java"), page.group(1));
        Files.createSymbolicLink(folder.resolve("forkbound"), Launch.CHECKOUT.resolve("forkbound"));

        assertThat(page.group(1).lines()).hasSizeLessThanOrEqualTo(15);
        assertThat(Launch.shell(folder, page.group(2))).isEqualTo(new Ending(0, page.group(3) + "\n", ""));
    }

    @Test
    void wholePuzzleOfThePluginPageRuns(@TempDir Path folder) throws IOException {
        String page = Files.readString(Launch.CHECKOUT.resolve("docs/plugins.md"));
        String code = page.replaceFirst("(?s).*?(public class Stairs.*?)```.*", "$1");
        Path file = Files.writeString(
                folder.resolve("Stairs.java"), "import dev.forkbound.api.*; import java.util.*;" + code);

        assertThat(Launch.run("solve", "stairs", "--plugins", file, Files.writeString(folder.resolve("in"), "4\n10")))
                .isEqualTo(new Ending(0, "5 ways\n89 ways\n", ""));
    }

    private static String withoutTimes(String output) {
        return output.replaceAll("\"seconds\":[0-9.]+", "").stripTrailing();
    }

    @Test
    void linksLeadToFiles() throws IOException {
        Path readme = Launch.CHECKOUT.resolve("README.md");
        try (Stream<Path> docs = Files.list(Launch.CHECKOUT.resolve("docs"))) {
            for (Path page : Stream.concat(Stream.of(readme), docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList()) {
                Pattern.compile("]\\((?!https?:)([\\w./-]+)[#)]")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                                .as("a link in %s", page)
                                .exists());
            }
        }
    }
}
