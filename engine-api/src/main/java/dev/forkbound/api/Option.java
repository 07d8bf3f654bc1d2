package dev.forkbound.api;

import java.util.function.Function;

/**
 * One setting of a puzzle, which the command line offers as {@code --name}. Keep it in a constant, list it in
 * {@link Puzzle#options} and read it with {@link Options#get}.
 *
 * <pre>{@code
 * static final Option<Integer> MOVES = Option.integer("moves", "Most moves allowed", 5, 0, 1000);
 * }</pre>
 *
 * @param <T> the type of its value
 */
public final class Option<T> {
    private final String name;
    private final String help;
    private final T defaultValue;
    private final Function<String, T> parser;

    private Option(String name, String help, T defaultValue, Function<String, T> parser) {
        if (name.isEmpty() || name.startsWith("-") || name.contains(" ") || name.contains("=")) {
            throw new IllegalArgumentException("option name '" + name + "' should look like 'max-moves'");
        }
        this.name = name;
        this.help = help;
        this.defaultValue = defaultValue;
        this.parser = parser;
    }

    /** Returns a switch that is off unless given. */
    public static Option<Boolean> flag(String name, String help) {
        return new Option<>(name, help, false, text -> switch (text) {
            case "true" -> true;
            case "false" -> false;
            default -> throw refusal(name, "true or false", text);
        });
    }

    /** Returns a whole number from {@code min} to {@code max}. */
    public static Option<Integer> integer(String name, String help, int defaultValue, int min, int max) {
        return new Option<>(name, help, defaultValue, text -> {
            String expected = "a whole number from " + min + " to " + max;
            int value;
            try {
                value = Integer.parseInt(text);
            } catch (NumberFormatException e) {
                throw refusal(name, expected, text);
            }
            if (value < min || value > max) {
                throw refusal(name, expected, text);
            }
            return value;
        });
    }

    /** Returns a setting that takes any text. */
    public static Option<String> text(String name, String help, String defaultValue) {
        return new Option<>(name, help, defaultValue, text -> text);
    }

    private static IllegalArgumentException refusal(String name, String expected, String found) {
        return new IllegalArgumentException("--" + name + " takes " + expected + ", not '" + found + "'");
    }

    /** Returns the name, without leading hyphens. */
    public String name() {
        return name;
    }

    /** Returns the line shown by {@code --help}. */
    public String help() {
        return help;
    }

    /** Returns the value used when none is given. */
    public T defaultValue() {
        return defaultValue;
    }

    T parse(String text) {
        return parser.apply(text);
    }
}
