package dev.forkbound.runner.internal.solve;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Progress;
import dev.forkbound.runner.internal.shell.Channel;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;

/** Shows a search's progress on one line of a terminal, from its first second on. */
public record ProgressLine(Channel terminal, Answers answers, Instance.Kind kind) implements Consumer<Progress> {
    private static final Duration FIRST_SHOWN = Duration.ofSeconds(1);

    @Override
    public void accept(Progress now) {
        if (now.elapsed().compareTo(FIRST_SHOWN) < 0) {
            return;
        }
        StringBuilder line =
                new StringBuilder(Figures.clock(now.elapsed()) + "  " + Figures.rate(now.nodes(), now.elapsed()));
        if (now.answer().isPresent()) {
            line.append(kind.isCount() ? "  counted " : "  best ")
                    .append(answers.text(now.answer().getAsLong()));
        } else if (!kind.isCount()) {
            line.append("  best none yet");
        }
        now.bound().ifPresent(bound -> line.append("  bound ").append(answers.text(bound)));
        Figures.gap(now.answer(), now.bound())
                .ifPresent(gap -> line.append("  gap ").append(gap));
        // A beam cannot tell how far it has to go, nor can best first until it has a solution.
        if (now.shareDone() > 0) {
            line.append(String.format(Locale.ROOT, "  about %.1f%%", Math.floor(now.shareDone() * 1000) / 10));
            line.append(kind == Instance.Kind.CHEAPEST ? " of this pass" : " done");
        }
        terminal.showStatus(line.toString());
    }
}
