package dev.forkbound.api;

import java.util.HashMap;
import java.util.Map;

/** The values chosen for a puzzle's {@link Option}s. Immutable. */
public final class Options {
    private final Map<String, String> chosen;

    private Options(Map<String, String> chosen) {
        this.chosen = chosen;
    }

    /** Returns options that all have their default value. */
    public static Options defaults() {
        return new Options(Map.of());
    }

    /**
     * Returns these options with one changed, as in {@code Options.defaults().with(MOVES, 10)}.
     *
     * @param value the value, or its text as typed on a command line
     * @throws IllegalArgumentException if the option does not take that value
     */
    public Options with(Option<?> option, Object value) {
        Map<String, String> changed = new HashMap<>(chosen);
        changed.put(option.name(), option.parse(value.toString()).toString());
        return new Options(changed);
    }

    /** Returns an option's value. */
    public <T> T get(Option<T> option) {
        String text = chosen.get(option.name());
        return text == null ? option.defaultValue() : option.parse(text);
    }
}
