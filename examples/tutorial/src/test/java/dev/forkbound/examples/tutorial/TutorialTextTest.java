package dev.forkbound.examples.tutorial;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.core.Check;
import dev.forkbound.core.CheckReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds docs/plugins.md to code that the build compiles and runs. */
class TutorialTextTest {
    private static final Path ROOT = Path.of("../..");

    @Test
    void everyJavaBlockIsQuotedFromThisModuleOrFromWhatNewWrites() throws IOException {
        String sources = unindented(readAll(Path.of("src")) + readAll(ROOT.resolve("runner/src/main/resources")));
        // The whole puzzle is run by ManualIT.
        assertThat(blocks("plugins.md", "java"))
                .filteredOn(block -> !block.startsWith("public class Stairs"))
                .hasSizeGreaterThan(5)
                .allSatisfy(block -> assertThat(sources.contains(unindented(block)))
                        .as("in no source file:%n%s", block)
                        .isTrue());
    }

    @Test
    void plantedMistakeIsReportedAsShown() throws IOException {
        CheckReport report = Check.of(new MistakenPuzzle()).run();
        assertThat(report.fault()).contains("state-bound");
        assertThat(report.toString()).startsWith(blocks("plugins.md", "text").get(0));
    }

    @Test
    void searchOfTheLibraryPageIsQuotedFromThisModule() throws IOException {
        assertThat(blocks("library.md", "java"))
                .filteredOn(block -> block.contains("Search.of"))
                .singleElement()
                .satisfies(
                        block -> assertThat(unindented(readAll(Path.of("src")))).contains(unindented(block)));
    }

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(ROOT.resolve("docs").resolve(page)))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static String readAll(Path folder) throws IOException {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path file : tree.filter(path -> path.getFileName().toString().contains(".java"))
                    .toList()) {
                text.append(Files.readString(file));
            }
        }
        return text.toString();
    }

    private static String unindented(String code) {
        return code.lines().map(String::strip).collect(joining("\n"));
    }
}
