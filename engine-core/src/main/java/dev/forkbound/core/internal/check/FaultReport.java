package dev.forkbound.core.internal.check;

import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Instance;
import dev.forkbound.core.internal.tree.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A finding, told for the puzzle's author.
 *
 * @param scenes the paths to the states at fault, each with its drawing
 */
public record FaultReport(Violation violation, @Nullable NamedInput named, List<String> scenes, String advice) {
    private static final int MOST_INPUT_LINES = 200;

    /** For a fault that came before there was any state. */
    static FaultReport withoutState(Violation violation, @Nullable NamedInput named) {
        return new FaultReport(violation, named, List.of(), violation.fault.advice);
    }

    /** Draws the states at fault in an instance that should be new, since a faulty puzzle may have damaged its own. */
    static FaultReport of(Violation violation, @Nullable NamedInput named, Instance<?> instance) {
        List<String> scenes = new ArrayList<>();
        scenes.add("Path: " + violation.path + "\n" + draw(instance, violation.path));
        if (violation.fault == Fault.KEY) {
            NamedPath twin = violation.witnesses.get(0);
            scenes.add("Path to a state with the same key: " + twin + "\n" + draw(instance, twin));
        }
        Question<?> question = new Question<>(instance, true);
        if (question.scale().isReal()) {
            scenes.add("The space has decimals, so values are counted here in units of "
                    + question.scale().decimal(1).toPlainString() + ".");
        }
        Fault fault = violation.fault;
        return new FaultReport(
                violation, named, scenes, question.space() != null ? fault.adviceForStateSpace() : fault.advice);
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

    public String label() {
        return violation.fault.label;
    }

    public Optional<String> input() {
        return Optional.ofNullable(named).map(NamedInput::text);
    }

    public List<String> path() {
        return violation.path.names();
    }

    /** Returns what the puzzle threw, if it did. */
    public @Nullable Throwable cause() {
        return violation.getCause();
    }

    @Override
    public String toString() {
        List<String> parts = new ArrayList<>();
        parts.add("Fault [" + label() + "]: " + violation.fault.summary);
        if (named != null) {
            long hidden = named.text().lines().count() - MOST_INPUT_LINES;
            String shown = named.text()
                    .lines()
                    .limit(MOST_INPUT_LINES)
                    .map(line -> line.replaceAll("[\\p{Cc}&&[^\\t]]", "?"))
                    .collect(joining("\n"));
            parts.add("Smallest input found (" + named.name() + "):\n"
                    + indent(hidden > 0 ? shown + "\n... and " + hidden + " more lines" : shown));
        }
        parts.addAll(scenes);
        parts.add(String.join(".\n", violation.evidence) + ".");
        parts.add("What to do: " + advice);
        return String.join("\n\n", parts);
    }
}
