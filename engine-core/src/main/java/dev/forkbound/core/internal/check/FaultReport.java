package dev.forkbound.core.internal.check;

import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.tree.Question;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finding, told for the puzzle's author.
 *
 * @param input the text of the input that shows it, if there is one
 * @param cause what the puzzle threw, if it did
 */
public record FaultReport(
        String label,
        @Nullable String input,
        List<String> path,
        @Nullable Throwable cause,
        String text) {
    private static final int MOST_INPUT_LINES = 200;

    /** Draws the states at fault, if there is an instance. It should be new, since a faulty puzzle may have damaged its own. */
    static FaultReport of(Violation violation, @Nullable NamedInput named, @Nullable Instance<?> instance) {
        Fault fault = violation.fault;
        String input = named == null || named.equals(NamedInput.NONE) ? null : named.text();
        List<String> parts = new ArrayList<>(List.of("Fault [" + fault.label + "]: " + fault.summary));
        if (named != null && input != null) {
            parts.add("Smallest input found (" + named.name() + "):\n" + indent(excerpt(input)));
        }
        String advice = fault.advice;
        if (instance != null) {
            parts.add("Path: " + violation.path + "\n" + draw(instance, violation.path));
            if (fault == Fault.KEY) {
                NamedPath twin = violation.witnesses.get(0);
                parts.add("Path to a state with the same key: " + twin + "\n" + draw(instance, twin));
            }
            Question<?> question = new Question<>(instance, true);
            if (question.scale().isReal()) {
                parts.add("The space has decimals, so values are counted here in units of "
                        + question.scale().decimal(1).toPlainString() + ".");
            }
            advice = question.space() == null ? advice : fault.adviceForStateSpace();
        }
        parts.add(String.join(".\n", violation.evidence) + ".");
        parts.add("What to do: " + advice);
        return new FaultReport(
                fault.label, input, violation.path.names(), violation.getCause(), String.join("\n\n", parts));
    }

    private static String excerpt(String input) {
        long hidden = input.lines().count() - MOST_INPUT_LINES;
        String shown =
                input.lines().limit(MOST_INPUT_LINES).collect(joining("\n")).replaceAll("[\\p{Cc}&&[^\\t\\n]]", "?");
        return hidden > 0 ? shown + "\n... and " + hidden + " more lines" : shown;
    }

    private static <S> String draw(Instance<S> instance, NamedPath path) {
        try {
            CheckedInstance<S> subject = new CheckedInstance<>(instance, new CheckCounts());
            S state = subject.start();
            for (NamedPath step : path.steps()) {
                subject.moves(state, step.parent());
                try {
                    state = subject.apply(state, step, null);
                } catch (Violation broken) {
                    return "State before " + step.name + ":\n" + indent(subject.draw(state, step.parent()));
                }
            }
            return "State:\n" + indent(subject.draw(state, path));
        } catch (Violation broken) {
            return "State: cannot be drawn";
        }
    }

    private static String indent(String text) {
        return text.indent(4).stripTrailing();
    }
}
