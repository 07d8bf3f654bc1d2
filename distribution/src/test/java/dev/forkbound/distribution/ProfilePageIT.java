package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.security.auth.module.UnixSystem;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.internal.spi.profile.Curve;
import dev.forkbound.core.internal.spi.profile.Phase;
import dev.forkbound.core.internal.spi.profile.Profile;
import dev.forkbound.core.internal.spi.profile.Profiler;
import dev.forkbound.core.internal.spi.profile.Projection;
import dev.forkbound.core.internal.spi.profile.SampleReport;
import dev.forkbound.core.internal.spi.profile.Scaling;
import dev.forkbound.core.internal.spi.profile.ScalingRow;
import dev.forkbound.core.internal.spi.profile.TimedRun;
import dev.forkbound.core.internal.spi.profile.Timeline;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.runner.internal.plugins.Catalog;
import dev.forkbound.runner.internal.profile.Page;
import dev.forkbound.runner.internal.profile.Summary;
import dev.forkbound.runner.internal.shell.Origin;
import dev.forkbound.runner.internal.solve.Answers;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Opens the page in Chromium. It may run no script, so a second page holds it in a frame and reports what was laid out.
 * Beside it is a copy with a stray image, which shows that a request would be noticed. A profile leaves out the charts that its timings do
 * not bear out, so this one is given timings that do.
 */
class ProfilePageIT {
    private static final String HOSTILE = "<img src=x onerror=alert(1)>\"'&amp;<script>{{puzzle}}.txt";

    private static final String INSPECTOR = """
            <!DOCTYPE html><meta charset="utf-8">
            <iframe src="page.html" width="1300" height="900"></iframe><iframe src="control.html"></iframe><pre></pre>
            <script>
            onload = () => {
              const frame = frames[0], page = frame.document, lines = [];
              for (const figure of page.querySelectorAll('figure')) {
                const box = figure.getBoundingClientRect();
                const drawn = [...figure.querySelectorAll('path.first')].some(path => {
                  const shape = path.getBoundingClientRect(), style = frame.getComputedStyle(path);
                  return shape.width > 0 && shape.left >= box.left && shape.right <= box.right
                      && (style.fill != 'none' || style.stroke != 'none');
                });
                lines.push(`chart ${figure.id} ${drawn}`);
              }
              lines.push(`steps ${page.querySelectorAll('#path pre').length}`);
              lines.push(`name ${[...page.getElementById('input').textContent].map(c => c.codePointAt(0)).join(', ')}`);
              lines.push(`active ${page.querySelectorAll('script, img, iframe, [src], [href]:not([href="data:,"])').length}`);
              lines.push(`requests ${frame.performance.getEntriesByType('resource').length}`);
              document.querySelector('pre').textContent = `\\n${lines.join('\\n')}\\n`;
            };
            </script>
            """;

    private static final long SECOND = 1_000_000_000;

    private static int moves;
    private static List<String> report;
    private static List<String> console;

    @BeforeAll
    static void openThePage(@TempDir Path folder) throws IOException, InterruptedException {
        Optional<Path> chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(entry -> Path.of(entry, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent(), "there is no chromium on the PATH, so the page is not tested in a browser");

        Path page = Files.writeString(folder.resolve("page.html"), page());
        Files.writeString(
                folder.resolve("control.html"), Files.readString(page).replace("<main>", "<main><img src=stray.png>"));
        browse(chromium.get(), Files.writeString(folder.resolve("inspector.html"), INSPECTOR));
    }

    private static String page() throws InterruptedException {
        Puzzle puzzle = Catalog.load(List.of()).get("2048").puzzle();
        Instance<?> board = puzzle.read(Input.of("board", "2 2 2 2\n".repeat(4)), Options.defaults());
        Settings search = Settings.of(board).with(next -> next.prune(false));
        Profile real = new Profiler(search, () -> search).run(List.of(1), 1, true, Duration.ZERO, step -> {});
        moves = real.outcome().result().moves().size();

        List<TimedRun> runs = real.scaling().base().trials();
        Timeline timeline = new Timeline(2);
        timeline.add(1, 0, SECOND, true);

        Profile steady = new Profile(
                real.outcome(),
                real.first(),
                new Scaling(List.of(new ScalingRow(1, runs), new ScalingRow(2, runs)), 2),
                timeline,
                new SampleReport(
                        SECOND,
                        100,
                        Map.of(Phase.APPLY, 0.75, Phase.ENGINE, 0.25),
                        List.of(new SampleReport.Level(1, 0, 0), new SampleReport.Level(4, 1, 1)),
                        true,
                        List.of(new Curve.Step(0, 2), new Curve.Step(SECOND / 2, 32)),
                        List.of(new Curve.Step(0, 32)),
                        new Projection(Map.of(1, SECOND))),
                real.diagnosis());
        return Page.of(
                new Summary(Answers.of(puzzle, board), new Origin(HOSTILE, 0), steady, null), board, List.of(HOSTILE));
    }

    private static void browse(Path chromium, Path file) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(
                chromium.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--user-data-dir=" + Files.createDirectory(file.resolveSibling("user-data")),
                "--allow-file-access-from-files",
                "--enable-logging=stderr",
                "--dump-dom",
                file.toUri().toString()));
        if (new UnixSystem().getUid() == 0) {
            words.add(1, "--no-sandbox");
        }
        Path out = file.resolveSibling("out");
        Path err = file.resolveSibling("err");
        Process process = new ProcessBuilder(words)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("Chromium ended")
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        assertThat(process.exitValue()).as(Files.readString(err)).isZero();
        report = Files.readAllLines(out);
        console = Files.readAllLines(err).stream()
                .filter(line -> line.contains(":CONSOLE"))
                .toList();
    }

    @Test
    void everyChartAndThePathAreDrawn() {
        assertThat(report)
                .contains(
                        "chart speedup true",
                        "chart projection true",
                        "chart timeline true",
                        "chart depths true",
                        "chart history true",
                        "chart phases true",
                        "steps " + (moves + 1));
    }

    @Test
    void pageAsksForNothingAndLeavesTheConsoleEmpty() {
        assertThat(report).contains("active 0", "requests 0");
        assertThat(console).isNotEmpty().allMatch(line -> line.contains("stray.png"));
    }

    @Test
    void fileNameFullOfHtmlStaysText() {
        String letters = HOSTILE.codePoints().boxed().toList().toString();

        assertThat(report).contains("name " + letters.substring(1, letters.length() - 1));
    }
}
