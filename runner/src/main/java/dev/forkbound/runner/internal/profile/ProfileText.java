package dev.forkbound.runner.internal.profile;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.forkbound.core.internal.spi.profile.Finding;
import dev.forkbound.core.internal.spi.profile.Phase;
import dev.forkbound.core.internal.spi.profile.Profile;
import dev.forkbound.core.internal.spi.profile.SampleReport;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.solve.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A profile for a terminal. */
public final class ProfileText {
    private static final int WIDTH = 100;
    private static final String INDENT = "  ";

    private final List<String> lines = new ArrayList<>();

    private ProfileText() {}

    /** Returns the text, without a final newline. */
    public static String of(Summary summary) {
        Profile profile = summary.profile();
        ProfileText text = new ProfileText();
        text.lines.add(summary.puzzle().name() + ", " + summary.origin().name() + ": "
                + (profile.outcome().finished() ? "answer " : "so far ") + summary.answer());
        text.paragraph("", summary.strategies());
        text.paragraph("", summary.method());
        for (List<List<String>> table : summary.tables()) {
            text.lines.add("");
            text.table("", table);
        }
        text.phases(profile.report());
        if (profile.whyNoProjection().isPresent()) {
            text.lines.add("");
            text.paragraph("", summary.caveat());
        } else {
            text.projection(summary);
        }
        if (!profile.diagnosis().isEmpty()) {
            text.heading("Diagnosis");
        }
        for (Finding finding : profile.diagnosis()) {
            text.paragraph(INDENT + "- ", Channel.oneLine(finding.text()));
        }
        return String.join("\n", text.lines);
    }

    private void phases(SampleReport report) {
        Map<Phase, Double> shares = report.timeShares();
        if (!shares.isEmpty()) {
            heading("Where one thread's time goes (" + Figures.plural(report.samples(), "sample") + ")");
            lines.add(shares.entrySet().stream()
                    .map(share -> share.getKey().label() + " " + Units.percent(share.getValue()))
                    .collect(joining(", ", INDENT, "")));
        }
    }

    private void projection(Summary summary) {
        heading("Projection, not a measurement");
        List<String> cores = new ArrayList<>(List.of("cores   "));
        List<String> speedups = new ArrayList<>(List.of("speed-up"));
        summary.profile().projection().speedups().forEach((count, speedup) -> {
            if (count > 1 && Integer.bitCount(count) == 1) {
                cores.add(count.toString());
                speedups.add(Units.threeFigures(speedup));
            }
        });
        table(INDENT, List.of(cores, speedups));
        paragraph(INDENT, summary.workAndSpan() + " " + summary.caveat());
    }

    private void heading(String heading) {
        lines.add("");
        lines.add(heading);
    }

    private void table(String indent, List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        for (List<String> row : rows) {
            List<String> cells = new ArrayList<>();
            for (int column = 0; column < widths.length; column++) {
                cells.add(Strings.padStart(row.get(column), widths[column], ' '));
            }
            lines.add(indent + String.join("  ", cells));
        }
    }

    /** Wraps a paragraph, with its later lines under the end of the lead. */
    private void paragraph(String lead, String text) {
        StringBuilder line = new StringBuilder(lead);
        for (String word : Splitter.on(' ').split(text)) {
            if (line.length() + word.length() > WIDTH) {
                lines.add(line.toString().stripTrailing());
                line = new StringBuilder(" ".repeat(lead.length()));
            }
            line.append(word).append(' ');
        }
        lines.add(line.toString().stripTrailing());
    }
}
