package dev.forkbound.runner.internal.solve;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.driver.Standing;
import dev.forkbound.core.internal.driver.Watcher;
import dev.forkbound.runner.internal.shell.Shell;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Shows a search's progress on one line of standard error, if that is a terminal, from its first second on. */
public final class ProgressLine implements Watcher, AutoCloseable {
    private static final Duration FIRST_WAIT = Duration.ofSeconds(1);
    private static final Duration INTERVAL = Duration.ofMillis(500);

    /** A line that wraps cannot be overwritten. */
    private static final int WIDEST = 79;

    private final Shell shell;
    private final Instance.Kind kind;
    private @Nullable Standing previous;
    private int shownWidth;

    /** Shows nothing yet. */
    public ProgressLine(Shell shell, Instance.Kind kind) {
        this.shell = shell;
        this.kind = kind;
    }

    @Override
    public @Nullable Duration interval() {
        if (!shell.err().isTerminal()) {
            return null;
        }
        return previous == null ? FIRST_WAIT : INTERVAL;
    }

    @Override
    public void progress(Standing now) {
        long nodes =
                now.tally().nodes() - (previous == null ? 0 : previous.tally().nodes());
        Duration time = now.elapsed().minus(previous == null ? Duration.ZERO : previous.elapsed());
        previous = now;
        StringBuilder line = new StringBuilder(Figures.clock(now.elapsed()));
        line.append("  ")
                .append(Figures.brief((double) nodes / Figures.seconds(time)))
                .append(" nodes/s");
        line.append(kind == Instance.Kind.COUNTING ? "  counted " : "  best ");
        line.append(now.answer().isPresent() ? Long.toString(now.answer().getAsLong()) : "none yet");
        now.bound().ifPresent(bound -> line.append("  bound ").append(bound));
        line.append(String.format(Locale.ROOT, "  about %.1f%%", Math.floor(now.shareDone() * 1000) / 10));
        line.append(kind == Instance.Kind.DEEPENING ? " of this pass" : " done");
        show(line.substring(0, Math.min(line.length(), WIDEST)));
    }

    @Override
    public void warn(String message) {
        close();
        shell.warn(message);
    }

    private void show(String line) {
        shell.err().print("\r" + line + " ".repeat(Math.max(0, shownWidth - line.length())));
        shownWidth = line.length();
    }

    /** Wipes the line, with the ^C that the terminal may have echoed after it. */
    @Override
    public void close() {
        if (shownWidth > 0) {
            shell.err().print("\r" + " ".repeat(Math.min(shownWidth + 2, WIDEST)) + "\r");
            shownWidth = 0;
        }
    }
}
