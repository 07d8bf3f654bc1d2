package dev.forkbound.runner.internal.solve;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Progress;
import dev.forkbound.core.internal.spi.search.Gap;
import dev.forkbound.runner.internal.shell.Shell;
import java.time.Duration;
import java.util.Locale;

/** Shows a search's progress on one line of a terminal, from its first second on. */
public final class ProgressLine implements AutoCloseable {
    private static final Duration FIRST_SHOWN = Duration.ofSeconds(1);

    private final Shell shell;
    private final Answers answers;
    private final Instance.Kind kind;
    private long nodesBefore;
    private Duration timeBefore = Duration.ZERO;

    /** Shows nothing yet. */
    public ProgressLine(Shell shell, Answers answers, Instance.Kind kind) {
        this.answers = answers;
        this.shell = shell;
        this.kind = kind;
    }

    /** Takes in a report. */
    public void report(Progress now) {
        long nodes = now.nodes() - nodesBefore;
        Duration time = now.elapsed().minus(timeBefore);
        nodesBefore = now.nodes();
        timeBefore = now.elapsed();
        if (now.elapsed().compareTo(FIRST_SHOWN) < 0) {
            return;
        }
        StringBuilder line = new StringBuilder(Figures.clock(now.elapsed()));
        line.append("  ")
                .append(Figures.brief((double) nodes / Figures.seconds(time)))
                .append(" nodes/s");
        if (now.answer().isPresent()) {
            line.append(kind.isCount() ? "  counted " : "  best ")
                    .append(answers.text(now.answer().getAsLong()));
        } else if (!kind.isCount()) {
            line.append("  best none yet");
        }
        now.bound().ifPresent(bound -> line.append("  bound ").append(answers.text(bound)));
        Gap.of(now.answer(), now.bound()).stream()
                .filter(Double::isFinite)
                .forEach(gap -> line.append("  gap ").append(Figures.gap(gap)));
        // A beam cannot tell how far it has to go, nor can best first until it has a solution.
        if (now.shareDone() > 0) {
            line.append(String.format(Locale.ROOT, "  about %.1f%%", Math.floor(now.shareDone() * 1000) / 10));
            line.append(kind == Instance.Kind.CHEAPEST ? " of this pass" : " done");
        }
        shell.err().showStatus(line.toString());
    }

    /** Wipes the line, and gives a warning. */
    public void warn(String message) {
        close();
        shell.warn(message);
    }

    /** Wipes the line. */
    @Override
    public void close() {
        shell.err().showStatus("");
    }
}
