package dev.forkbound.runner.internal.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.internal.profile.Profile;
import dev.forkbound.core.internal.profile.Projection;
import dev.forkbound.core.internal.profile.SampleReport;
import dev.forkbound.core.internal.profile.Scaling;
import dev.forkbound.core.internal.profile.ScalingRow;
import dev.forkbound.runner.internal.shell.Document;
import dev.forkbound.runner.internal.solve.Answers;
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

    private record Cells(List<String> cells) {}

    private Page() {}

    /** Returns a chart of which three fill a row. */
    static Chart chart(String id, String title, String caption) {
        return new Chart(id, title, caption, 360, 240);
    }

    /** Returns the page. */
    public static String of(Puzzle puzzle, String file, Instance<?> instance, Profile profile) {
        Scaling scaling = profile.scaling();
        SampleReport report = profile.report();

        Projection projection = report.projection();
        boolean hasPath = !instance.kind().isCount() && profile.answer().isPresent();
        List<String> warnings =
                new ArrayList<>(Warnings.crowding(profile.timeline().threads(), scaling.processors()));
        warnings.addAll(Warnings.after(scaling));

        Map<String, Object> page = new HashMap<>();
        page.put("puzzle", puzzle.name());
        page.put("input", Document.nameOf(file));
        page.put("warnings", warnings);
        page.put("headlines", headlines(puzzle, profile));
        page.put("diagnosis", profile.diagnosis());
        page.put("caveat", Summary.caveat(scaling));
        page.put("strategies", Summary.strategies(profile));
        page.put("headings", Summary.HEADINGS);
        page.put(
                "rows",
                scaling.rows().stream()
                        .map(row -> new Cells(Summary.cells(scaling, row)))
                        .toList());
        page.put(
                "scaling",
                List.of(ScalingCharts.measured(scaling, projection), ScalingCharts.projected(scaling, projection)));
        page.put("timeline", ScalingCharts.timeline(profile.timeline()));
        page.put(
                "sampleCharts",
                List.of(
                        SampleCharts.depths(report),
                        SampleCharts.history(report, instance.kind()),
                        SampleCharts.phases(report)));
        page.put("hasPath", hasPath);
        page.put(
                "pathTitle",
                (profile.finished() ? "The best path: " : "The best path so far: ")
                        + Figures.plural(profile.moves().size(), "move"));
        page.put("frames", hasPath ? PathDrawing.of(puzzle, instance, profile.moves()) : List.of());
        return Mustache.compiler()
                .zeroIsFalse(true)
                .withLoader(name -> new StringReader(template(name)))
                .compile(template("page.mustache"))
                .execute(page);
    }

    private static List<Headline> headlines(Puzzle puzzle, Profile profile) {
        Scaling scaling = profile.scaling();
        ScalingRow wide = scaling.widest();
        String threads = " on " + Figures.plural(wide.threads(), "thread");
        return List.of(
                new Headline(
                        Answers.text(puzzle, profile.answer(), profile.finished()),
                        profile.finished() ? "proven answer" : "so far, not proven"),
                new Headline(Units.time(wide.seconds()), "wall time" + threads),
                new Headline(Units.threeFigures(scaling.speedup(wide)) + "×", "speed-up" + threads),
                new Headline(Figures.brief(wide.nodesPerSecond()), "nodes a second"),
                new Headline(Units.threeFigures(profile.report().projection().parallelism()), "work over span"));
    }

    private static String template(String name) {
        try {
            return Resources.toString(Resources.getResource(Page.class, name), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
