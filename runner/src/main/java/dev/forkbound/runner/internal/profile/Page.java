package dev.forkbound.runner.internal.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.spi.profile.Figure;
import dev.forkbound.core.internal.spi.profile.Machine;
import dev.forkbound.core.internal.spi.profile.Profile;
import dev.forkbound.core.internal.spi.profile.SampleReport;
import dev.forkbound.core.internal.spi.profile.ScalingRow;
import dev.forkbound.runner.internal.solve.Figures;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A profile as one HTML file that has no script and refers to nothing. Its templates escape every value. */
public final class Page {
    private Page() {}

    /** Returns the page of a profile that was made with the given arguments, which follow the word {@code profile}. */
    public static String of(Summary summary, Instance<?> instance, List<String> arguments) {
        Profile profile = summary.profile();
        SampleReport report = profile.report();
        ScalingRow wide = summary.scaling().widest();
        List<Integer> moves = profile.outcome().result().moves();
        boolean counting = instance.kind().isCount();
        boolean hasPath = !counting && profile.outcome().exactAnswer().isPresent();

        Map<String, @Nullable Object> page = new HashMap<>();
        page.put("puzzle", summary.puzzle().name());
        page.put("input", summary.origin().name());
        page.put("command", "profile " + String.join(" ", arguments));
        page.put("machine", Machine.describe());
        page.put("summary", summary);
        page.put("counting", counting);
        page.put("proven", profile.outcome().finished());
        page.put(
                "warnings",
                Iterables.concat(
                        Warnings.crowding(
                                profile.last().threads(), summary.scaling().processors()),
                        Warnings.after(profile)));
        page.put("threads", Figures.plural(wide.threads(), "thread"));
        page.put("wall", Units.time(wide.seconds()));
        page.put("speedup", summary.speedup(wide));
        page.put("noisy", summary.scaling().isNoisy(wide));
        page.put("nodesPerSecond", Figures.brief(wide.median(Figure.NODES_PER_SECOND)));
        page.put("mostThreads", Figures.plural(profile.last().threads(), "thread"));
        page.put("samples", Figures.plural(report.samples(), "sample"));
        page.put("measured", Charts.measured(profile));
        page.put("projected", Charts.projected(profile));
        page.put("timeline", Charts.timeline(profile.timeline().tracks()));
        page.put("depths", Charts.depths(report.levels()));
        page.put("history", Charts.history(report, counting, summary.answers()));
        page.put("phases", Charts.phases(report.timeShares()));
        page.put("moves", hasPath ? Figures.plural(moves.size(), "move") : null);
        page.put("frames", hasPath ? PathDrawing.of(summary.answers(), instance, moves) : null);
        return Mustache.compiler()
                .zeroIsFalse(true)
                .withLoader(name -> new StringReader(template(name)))
                .compile(template("page.mustache"))
                .execute(page);
    }

    private static String template(String name) {
        try {
            return Resources.toString(Resources.getResource(Page.class, name), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
