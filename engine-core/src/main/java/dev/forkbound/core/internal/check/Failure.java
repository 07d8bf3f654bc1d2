package dev.forkbound.core.internal.check;

import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Instance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A finding, told for the puzzle's author. */
public final class Failure {
    private static final int MOST_INPUT_LINES = 200;

    private final Finding finding;
    private final @Nullable Sample sample;
    private final List<String> scenes;

    private Failure(Finding finding, @Nullable Sample sample, List<String> scenes) {
        this.finding = finding;
        this.sample = sample;
        this.scenes = scenes;
    }

    /** For a fault that came before there was any state. */
    static Failure withoutState(Finding finding, @Nullable Sample sample) {
        return new Failure(finding, sample, List.of());
    }

    /** Draws the states at fault in an instance that should be new, since a faulty puzzle may have damaged its own. */
    static Failure of(Finding finding, @Nullable Sample sample, Instance<?> instance) {
        List<String> scenes = new ArrayList<>();
        scenes.add("Path: " + finding.route + "\n" + draw(instance, finding.route));
        if (finding.fault == Fault.KEY) {
            Route twin = finding.witnesses.get(0);
            scenes.add("Path to a state with the same key: " + twin + "\n" + draw(instance, twin));
        }
        return new Failure(finding, sample, scenes);
    }

    private static <S> String draw(Instance<S> instance, Route route) {
        try {
            Subject<S> subject = new Subject<>(instance);
            S state = subject.start();
            for (Route step : route.steps()) {
                subject.moves(state, step.parent());
                try {
                    state = subject.apply(state, step, null);
                } catch (Finding broken) {
                    return "State before " + step.name + ":\n" + indent(subject.draw(state, step.parent()));
                }
            }
            return "State:\n" + indent(subject.draw(state, route));
        } catch (Finding broken) {
            return "State: cannot be drawn";
        }
    }

    private static String indent(String text) {
        return text.indent(4).stripTrailing();
    }

    Fault fault() {
        return finding.fault;
    }

    public String label() {
        return finding.fault.label;
    }

    public Optional<String> input() {
        return Optional.ofNullable(sample).map(Sample::text);
    }

    public List<String> path() {
        return finding.route.names();
    }

    /** Returns what the puzzle threw, if it did. */
    public @Nullable Throwable cause() {
        return finding.getCause();
    }

    @Override
    public String toString() {
        List<String> parts = new ArrayList<>();
        parts.add("Fault [" + label() + "]: " + finding.fault.summary);
        if (sample != null) {
            long hidden = sample.text().lines().count() - MOST_INPUT_LINES;
            String shown = sample.text()
                    .lines()
                    .limit(MOST_INPUT_LINES)
                    .map(line -> line.replaceAll("[\\p{Cc}&&[^\\t]]", "?"))
                    .collect(joining("\n"));
            parts.add("Smallest input found (" + sample.name() + "):\n"
                    + indent(hidden > 0 ? shown + "\n... and " + hidden + " more lines" : shown));
        }
        parts.addAll(scenes);
        parts.add(String.join(".\n", finding.evidence) + ".");
        parts.add("What to do: " + finding.fault.advice);
        return String.join("\n\n", parts);
    }
}
