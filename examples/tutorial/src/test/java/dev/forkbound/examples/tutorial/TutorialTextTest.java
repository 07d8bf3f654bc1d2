package dev.forkbound.examples.tutorial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.core.Check;
import dev.forkbound.core.CheckReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds docs/tutorial.md to what the checker reports. ManualIT does the same for its code. */
class TutorialTextTest {
    private static final Path ROOT = Path.of("../..");

    @Test
    void plantedMistakeIsReportedAsShown() throws IOException {
        CheckReport report = Check.of(new MistakenPuzzle()).run();
        assertThat(report.fault()).contains("state-bound");
        assertThat(report.toString()).startsWith(blocks("tutorial.md", "text").get(0));
    }

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(ROOT.resolve("docs").resolve(page)))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
