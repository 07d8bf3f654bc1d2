package dev.forkbound.runner.internal.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.internal.spi.profile.Machine;
import dev.forkbound.core.internal.spi.profile.Profile;
import dev.forkbound.core.internal.spi.profile.SampleReport;
import dev.forkbound.core.internal.spi.profile.Scaling;
import dev.forkbound.core.internal.spi.profile.ScalingRow;
import dev.forkbound.core.internal.spi.search.Outcome;
import dev.forkbound.runner.internal.solve.Figures;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A profile as one HTML file that has no script and refers to nothing. Its templates escape every value. */
public final class Page {
    /** The width of a chart that has a row to itself. */
    static final int FULL_WIDTH = 1180;

    private record Headline(String figure, String meaning) {}

    private Page() {}

    /** Returns a chart of which three fill a row. */
    static Chart chart(String id, String title, String caption) {
        return new Chart(id, title, caption, 360, 240);
    }

    /** Returns the page of a profile that was made with the given arguments, which follow the word {@code profile}. */
    public static String of(Summary summary, Instance<?> instance, List<String> arguments) {
        Puzzle puzzle = summary.puzzle();
        Profile profile = summary.profile();
        Scaling scaling = profile.scaling();
        SampleReport report = profile.report();
        Outcome outcome = profile.outcome();
        List<Integer> moves = outcome.result().moves();
        boolean hasPath = !instance.kind().isCount() && outcome.exactAnswer().isPresent();
        List<String> warnings =
                new ArrayList<>(Warnings.crowding(profile.timeline().threads(), scaling.processors()));
        warnings.addAll(Warnings.after(profile));

        Map<String, Object> page = new HashMap<>();
        page.put("puzzle", puzzle.name());
        page.put("input", summary.origin().name());
        page.put("command", "profile " + String.join(" ", arguments));
        page.put("machine", Machine.describe());
        page.put("warnings", warnings);
        page.put("headlines", headlines(summary));
        page.put("diagnosis", profile.diagnosis());

        page.put("strategies", summary.strategies());
        page.put("tables", summary.tables());
        page.put("scaling", List.of(ScalingCharts.measured(summary), ScalingCharts.projected(summary)));
        page.put("timeline", ScalingCharts.timeline(profile.timeline()));
        page.put(
                "sampleCharts",
                List.of(
                        SampleCharts.depths(report),
                        SampleCharts.history(report, instance.kind(), summary.answers()),
                        SampleCharts.phases(report)));
        page.put("hasPath", hasPath);
        page.put(
                "pathTitle",
                (outcome.finished() ? "The best path: " : "The best path so far: ")
                        + Figures.plural(moves.size(), "move"));
        page.put("frames", hasPath ? PathDrawing.of(puzzle, instance, moves) : List.of());
        return Mustache.compiler()
                .zeroIsFalse(true)
                .withLoader(name -> new StringReader(template(name)))
                .compile(template("page.mustache"))
                .execute(page);
    }

    private static List<Headline> headlines(Summary summary) {
        ScalingRow wide = summary.scaling().widest();
        String threads = " on " + Figures.plural(wide.threads(), "thread");
        return List.of(
                new Headline(
                        summary.answer(),
                        summary.profile().outcome().finished() ? "proven answer" : "so far, not proven"),
                new Headline(Units.time(wide.seconds()), "wall time" + threads),
                new Headline(
                        summary.speedup(wide) + "×",
                        (summary.scaling().isNoisy(wide) ? "noisy " : "") + "speed-up" + threads),
                new Headline(Figures.brief(wide.nodesPerSecond()), "nodes a second"));
    }

    private static String template(String name) {
        try {
            return Resources.toString(Resources.getResource(Page.class, name), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
