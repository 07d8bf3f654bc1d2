package dev.forkbound.runner.internal.profile;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.forkbound.core.internal.spi.profile.Profile;
import dev.forkbound.core.internal.spi.profile.SampleReport;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.solve.Figures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A profile for a terminal. */
public final class ProfileText {
    /** As many words as fit a line, or else one that is longer. */
    private static final Pattern LINE = Pattern.compile("(.{1,96}|\\S+)(?: |$)");

    private ProfileText() {}

    /** Returns the text, without a final newline. */
    public static String of(Summary summary) {
        Profile profile = summary.profile();
        List<String> blocks = new ArrayList<>();
        blocks.add(summary.puzzle().name() + ", " + summary.origin().name() + ": "
                + (profile.outcome().finished() ? "answer " : "so far ") + summary.answer() + "\n"
                + wrap(summary.strategies()) + wrap(summary.method()));
        summary.tables().forEach(rows -> blocks.add(table(rows)));
        if (!profile.report().timeShares().isEmpty()) {
            blocks.add(phases(profile.report()));
        }
        String projection = wrap(summary.projection());
        blocks.add(
                profile.whyNoProjection().isPresent()
                        ? projection
                        : "Projection, not a measurement\n" + (speedups(profile) + projection).indent(2));
        if (!profile.diagnosis().isEmpty()) {
            blocks.add(profile.diagnosis().stream()
                    .map(finding -> "  - "
                            + wrap(Channel.oneLine(finding.text())).indent(4).stripLeading())
                    .collect(joining("", "Diagnosis\n", "")));
        }
        return String.join("\n", blocks).stripTrailing();
    }

    private static String phases(SampleReport report) {
        return "Where one thread's time goes (" + Figures.plural(report.samples(), "sample") + ")\n"
                + report.timeShares().entrySet().stream()
                        .map(share -> share.getKey().label() + " " + Units.percent(share.getValue()))
                        .collect(joining(", ", "  ", "\n"));
    }

    private static String speedups(Profile profile) {
        List<String> cores = new ArrayList<>(List.of("cores   "));
        List<String> speedups = new ArrayList<>(List.of("speed-up"));
        profile.projectedSpeedups().forEach((count, speedup) -> {
            if (count > 1 && Integer.bitCount(count) == 1) {
                cores.add(count.toString());
                speedups.add(Units.threeFigures(speedup));
            }
        });
        return table(List.of(cores, speedups));
    }

    private static String table(List<List<String>> rows) {
        String format = IntStream.range(0, rows.get(0).size())
                .mapToObj(column -> "%"
                        + Collections.max(
                                Lists.transform(rows, row -> row.get(column).length())) + "s")
                .collect(joining("  ", "", "\n"));
        return rows.stream().map(row -> format.formatted(row.toArray())).collect(joining());
    }

    private static String wrap(String paragraph) {
        return LINE.matcher(paragraph).replaceAll("$1\n");
    }
}
