package dev.forkbound.runner.internal.shell;

import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** The flags and operands that were typed. Each method refuses a value that is not what it asks for. */
public final class Arguments {
    private final ParseResult parsed;
    private final Set<String> yielded;

    /** Wraps what picocli made of a {@link Syntax} that left the given names to its puzzle. */
    public Arguments(ParseResult parsed, Set<String> yielded) {
        this.parsed = parsed;
        this.yielded = yielded;
    }

    /** Returns the values of a puzzle's options. */
    public Options options(Puzzle puzzle) {
        Options options = Options.defaults();
        for (Option<?> option : puzzle.options()) {
            OptionSpec given = parsed.matchedOption("--" + option.name());
            if (given != null) {
                try {
                    options = options.with(option, given.getValue());
                } catch (IllegalArgumentException e) {
                    throw CommandError.refusal(Channel.oneLine(String.valueOf(e.getMessage())));
                }
            }
        }
        return options;
    }

    /** Returns all that was typed after the command's name. */
    public List<String> typed() {
        return parsed.originalArgs();
    }

    /** Whether a flag was given. */
    public boolean has(String flag) {
        return parsed.hasMatchedOption(Syntax.spelling(flag, yielded));
    }

    /** Returns a flag's value, if it was given. */
    public @Nullable String text(String flag) {
        OptionSpec option = parsed.matchedOption(Syntax.spelling(flag, yielded));
        return option == null ? null : option.getValue();
    }

    /** Returns a flag's value as a whole number from {@code min} to {@code max}. */
    public long number(String flag, long fallback, long min, long max) {
        String text = text(flag);
        return text == null ? fallback : number(flag, text, min, max);
    }

    /** Reads part of a flag's value as a whole number from {@code min} to {@code max}. */
    public static long number(String flag, String text, long min, long max) {
        try {
            long number = Long.parseLong(text.strip().replace("_", ""));
            if (number >= min && number <= max) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw mistyped(flag, wholeNumber(min, max), text);
        }
        throw mistyped(flag, wholeNumber(min, max), text);
    }

    private static String wholeNumber(long min, long max) {
        if (min == Long.MIN_VALUE) {
            return "a whole number";
        }
        return "a whole number from " + min + (max >= Integer.MAX_VALUE ? " up" : " to " + max);
    }

    /** Returns a flag's value as a positive length of time, if it was given. A bare number is seconds. */
    public @Nullable Duration duration(String flag) {
        String text = text(flag);
        if (text == null) {
            return null;
        }
        Matcher parts = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?|\\.\\d{1,9}) ?(ms|s|m|min|h|d|)")
                .matcher(text);
        if (!parts.matches() || new BigDecimal(parts.group(1)).signum() == 0) {
            throw mistyped(flag, "a positive time such as 500ms, 30s, 5m or 1.5h", text);
        }
        Duration unit = switch (parts.group(2)) {
            case "ms" -> Duration.ofMillis(1);
            case "m", "min" -> Duration.ofMinutes(1);
            case "h" -> Duration.ofHours(1);
            case "d" -> Duration.ofDays(1);
            default -> Duration.ofSeconds(1);
        };
        return Duration.ofNanos((long) Math.ceil(Double.parseDouble(parts.group(1)) * (double) unit.toNanos()));
    }

    /** Returns a given flag's value as a number that may have a fraction. */
    public BigDecimal decimal(String flag) {
        String text = String.valueOf(text(flag));
        String digits = text.strip().replace("_", "");
        if (!digits.matches("[-+]?\\d{1,19}(\\.\\d{1,19})?")) {
            throw mistyped(flag, "a number such as 3000 or 2.5", text);
        }
        return new BigDecimal(digits);
    }

    /** Returns a given flag's value as a share below 1. */
    public double share(String flag) {
        String text = String.valueOf(text(flag));
        Matcher parts = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+) ?(%?)").matcher(text.strip());
        double share = parts.matches()
                ? new BigDecimal(parts.group(1))
                        .movePointLeft(2 * parts.group(2).length())
                        .doubleValue()
                : 1;
        if (share >= 1) {
            throw mistyped(flag, "a share below 100%, such as 2% or 0.02", text);
        }
        return share;
    }

    private static CommandError mistyped(String flag, String expected, String found) {
        return CommandError.refusal(flag + " takes " + expected + ", not '" + Channel.oneLine(found) + "'");
    }

    /** Returns the operands declared under a label, of which there may be none. */
    public List<String> operands(String label) {
        for (PositionalParamSpec operand : parsed.commandSpec().positionalParameters()) {
            if (operand.paramLabel().equals(label)) {
                return List.copyOf(operand.originalStringValues());
            }
        }
        throw new IllegalArgumentException("no operand is called " + label);
    }

    /** Returns the files declared under a label, or standard input if none was given. */
    public List<String> files(String label) {
        List<String> files = operands(label);
        return files.isEmpty() ? List.of(Document.STANDARD_INPUT) : files;
    }
}
