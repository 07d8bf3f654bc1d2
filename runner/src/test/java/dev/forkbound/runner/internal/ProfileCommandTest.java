package dev.forkbound.runner.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileCommandTest {
    /** Four moves join the sixteen tiles into a 32. Without pruning, five moves make 1,365 nodes. */
    private static final String BOARD = "4\n" + "2 2 2 2\n".repeat(4);

    @TempDir
    Path folder;

    /** Returns every value in a JSON object by its pointer, in order. */
    private static Map<String, String> fields(String json) throws IOException {
        Map<String, String> fields = new LinkedHashMap<>();
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            for (JsonToken token; (token = parser.nextToken()) != null; ) {
                if (token.isScalarValue()) {
                    fields.put(parser.getParsingContext().pathAsPointer().toString(), parser.getText());
                }
            }
        }
        return fields;
    }

    @Test
    void textHasATableAProjectionAndADiagnosisInAsciiInAnyLocale() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
        try {
            Run run = Run.withInput(BOARD, "profile", "2048", "-t", "3, 2,2");

            assertThat(run.exit()).isZero();
            assertThat(run.out())
                    .startsWith("2048, standard input: answer 32\n")
                    .contains("\nMedians of 3 runs")
                    .containsPattern("(?m)^threads +wall .*\n +1 .* 1\\.00 +100% .*\n +2 .*\n +3 .*\n\n")
                    .containsPattern("Projection, not a measurement\n +cores +2 .* 1024\n|The projection is left out: ")
                    .contains("Diagnosis\n  - ");
            assertThat(US_ASCII.newEncoder().canEncode(run.out() + run.err())).isTrue();
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void jsonHasThePromisedFieldsInOneLine() throws IOException {
        Run run = Run.withInput(BOARD, "profile", "2048", "--json", "--no-prune", "-t", 1, "--repeat", 1);
        Map<String, String> fields = fields(run.out());

        assertThat(run.out().lines()).hasSize(1);
        assertThat(fields.keySet().stream()
                        .map(pointer -> pointer.replaceAll("/\\d+|(?<=timeShares)/.*", ""))
                        .distinct())
                .containsExactly(
                        "/puzzle",
                        "/input",
                        "/status",
                        "/answer",
                        "/text",
                        "/processors",
                        "/repeat",
                        "/defaultLimitSeconds",
                        "/scaling/threads",
                        "/scaling/seconds",
                        "/scaling/secondsSpread",
                        "/scaling/cpuSeconds",
                        "/scaling/cpuSecondsSpread",
                        "/scaling/speedup",
                        "/scaling/speedupLow",
                        "/scaling/speedupHigh",
                        "/scaling/noisy",
                        "/scaling/efficiency",
                        "/scaling/nodes",
                        "/scaling/nodesPerSecond",
                        "/scaling/extraNodeShare",
                        "/scaling/steals",
                        "/scaling/serialShare",
                        "/scaling/idleShare",
                        "/scaling/duplicates",
                        "/scaling/bytesPerNode",
                        "/scaling/answer",
                        "/scaling/bound",
                        "/scaling/strategies/strategy",
                        "/scaling/strategies/seconds",
                        "/scaling/strategies/nodes",
                        "/timeShares",
                        "/projection/workSeconds",
                        "/projection/spanSeconds",
                        "/projection/omitted",
                        "/projection/difference",
                        "/projection/scaling/cores",
                        "/projection/scaling/speedup",
                        "/diagnosis/cause",
                        "/diagnosis/message",
                        "/strategy",
                        "/improvedSeconds",
                        "/improvedBy",
                        "/firstRun/strategy",
                        "/firstRun/seconds",
                        "/firstRun/nodes",
                        "/coldSpeedup");
        assertThat(fields)
                .containsEntry("/status", "solved")
                .containsEntry("/answer", "32")
                .containsEntry("/improvedBy", "depth-first")
                .containsEntry("/scaling/0/speedup", "1")
                .containsEntry("/scaling/0/secondsSpread", "null")
                .containsEntry("/scaling/0/nodes", "1365")
                .containsEntry("/scaling/0/bound", "32")
                .containsEntry("/scaling/0/strategies/0/nodes", "1365")
                .containsEntry("/defaultLimitSeconds", "5")
                .containsEntry("/projection/scaling/10/cores", "1024");
    }

    @Test
    void limitStopsEachRunAndTheOutputSaysSo() {
        Path page = folder.resolve("page.html");
        Run run =
                Run.withInput(BOARD, "profile", "2048", "--no-prune", "--moves", 30, "--node-limit", 1, "--html", page);

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out().replace('\n', ' ')).contains("so far 2 ", "speed-up compares nodes a second");
        assertThat(run.out()).containsPattern("threads +so far +bound\n +1 +2 ");
        assertThat(page).content().contains("The best path so far: 0 moves", "forkbound profile 2048 --no-prune");
    }

    @Test
    void portfolioIsMeasuredByItsMainStrategyUnlessAutoIsNamed() throws IOException {
        // Under nothing but a node limit, the turns of a cheapest path are counted in nodes.
        Path plugin = Files.writeString(folder.resolve("Doubling.java"), """
                import dev.forkbound.api.*;
                public class Doubling implements Puzzle {
                    public Instance<?> read(Input input, Options options) {
                        return StateSpace.from(1L).goalState(0L).moves((at, next) -> {
                            next.to(2 * at % 1_000_003);
                            next.to(3 * at % 1_000_003);
                        }).cheapest();
                    }
                }""");

        Run main = Run.withInput("1", "profile", "doubling", "--plugins", plugin, "--node-limit", 2000);
        Run whole = Run.withInput(
                "1", "profile", "doubling", "--plugins", plugin, "--node-limit", 2000, "--strategy", "auto");

        assertThat(main.out().replace('\n', ' '))
                .contains("A first run shared its time: ", ", which did the main work, is measured here")
                .doesNotContainPattern("threads +strategy");
        assertThat(whole.out()).contains("Several strategies shared the time").containsPattern("threads +strategy");
    }

    @Test
    void moreThreadsThanProcessorsGetAWarning() {
        Run run = Run.withInput(BOARD, "profile", "2048", "-t", 1024, "--repeat", 1, "--node-limit", 5);

        assertThat(run.err()).contains("warning: 1024 threads will take turns");
        assertThat(run.out()).doesNotContain("warning");
    }

    @Test
    void threadsDoubleUpToTheProcessors() {
        assertThat(ProfileCommand.doublingUpTo(1)).containsExactly(1);
        assertThat(ProfileCommand.doublingUpTo(8)).containsExactly(1, 2, 4, 8);
        assertThat(ProfileCommand.doublingUpTo(12)).containsExactly(1, 2, 4, 8, 12);
    }

    @Test
    void badFlagIsRefusedByName() {
        for (String flag : new String[] {"--threads=0", "--threads=1,x", "--threads=,", "--repeat=0", "--html=-"}) {
            Run run = Run.withInput(BOARD, "profile", "2048", flag);

            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains(flag.substring(0, flag.indexOf('=')) + " takes");
        }
    }

    @Test
    void pageThatCannotBeWrittenOrWouldReplaceAnInputIsRefusedBeforeAnyRun() throws IOException {
        Path input = Files.writeString(folder.resolve("board.html"), BOARD);
        Path other = Files.writeString(folder.resolve("other.txt"), BOARD);
        Map<Path, String> reasons = Map.of(
                folder.resolve("missing/page.html"),
                "no such file or folder",
                folder,
                "is a folder",
                folder.resolve("./board.html"),
                "is the input",
                Files.createSymbolicLink(folder.resolve("link.html"), input),
                "is the input",
                other,
                "is not named .html");

        reasons.forEach((page, reason) -> {
            Run run = Run.of("profile", "2048", input, "--no-prune", "--moves", 1000, "--html", page);

            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains("cannot write the page to " + page, reason);
        });
        assertThat(input).hasContent(BOARD);
        assertThat(other).hasContent(BOARD);
    }

    @Test
    void badInputLeavesNoPageAndKeepsAnOldOne() throws IOException {
        Path old = Files.writeString(folder.resolve("old.html"), "old");

        Run run = Run.withInput("1\n3\n", "profile", "2048", "--json", "--html", old);
        Run.withInput("1\n3\n", "profile", "2048", "--html", folder.resolve("new.html"));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(fields(run.out())).containsEntry("/status", "error");
        assertThat(old).hasContent("old");
        assertThat(folder.resolve("new.html")).doesNotExist();
    }

    @Test
    void interruptEndsItWith130AndNoResult() {
        Thread.currentThread().interrupt();
        Run run = Run.withInput(BOARD, "profile", "2048", "--no-prune", "--moves", 1000);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(run).isEqualTo(new Run(130, "", ""));
    }
}
