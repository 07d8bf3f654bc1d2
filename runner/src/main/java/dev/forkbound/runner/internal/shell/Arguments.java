package dev.forkbound.runner.internal.shell;

import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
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
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The flags and operands that were typed. Each method refuses a value that is not what it asks for. */
public final class Arguments {
    private final ParseResult parsed;
    private final Set<String> yielded;

    /** Wraps what picocli made of a {@link Syntax} that left the given names to its puzzle. */
    Arguments(ParseResult parsed, Set<String> yielded) {
        this.parsed = parsed;
        this.yielded = yielded;
    }

    /** Returns the words that are neither a flag nor an operand of the command. */
    public List<String> unmatched() {
        return parsed.unmatched();
    }

    /** Refuses the first word that the syntax has no place for. */
    public void requireUnderstood() {
        String hint = " '" + parsed.commandSpec().name() + " --help' lists what it takes";
        if (!parsed.errors().isEmpty()) {
            throw CommandError.refusal(parsed.errors().get(0).getMessage() + "." + hint);
        }
        if (!unmatched().isEmpty()) {
            String word = unmatched().get(0);
            List<String> flags = Lists.transform(parsed.commandSpec().options(), OptionSpec::longestName);
            String unknown = Suggestions.unknown("option", word.replaceFirst("=.*", ""), flags);
            throw CommandError.refusal((word.matches("-.+") ? unknown : "unexpected '" + word + "'.") + hint);
        }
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
                    throw CommandError.refusal(String.valueOf(e.getMessage()));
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

    /** Returns a flag's value, or the first operand under a label. If there is none, the refusal quotes its help. */
    public String required(String name) {
        ArgSpec wanted =
                name.startsWith("-") ? parsed.commandSpec().findOption(Syntax.spelling(name, yielded)) : operand(name);
        if (wanted.originalStringValues().isEmpty()) {
            String shown = wanted.isOption() ? name + " " + wanted.paramLabel() : name;
            throw CommandError.refusal(shown + " is missing. " + wanted.description()[0]);
        }
        return wanted.isOption() ? wanted.getValue() : operands(name).get(0);
    }

    /** Returns a flag's value as a whole number from {@code min} to {@code max}. */
    public long number(String flag, long fallback, long min, long max) {
        String text = text(flag);
        return text == null ? fallback : number(flag, text, min, max);
    }

    /** Reads part of a flag's value as a whole number from {@code min} to {@code max}. */
    public static long number(String flag, String text, long min, long max) {
        Long number = Longs.tryParse(text.strip().replace("_", "").replaceFirst("^\\+(?!-)", ""));
        if (number == null || number < min || number > max) {
            String range = " from " + min + (max >= Integer.MAX_VALUE ? " up" : " to " + max);
            throw mistyped(flag, "a whole number" + (min == Long.MIN_VALUE ? "" : range), text);
        }
        return number;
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
        String text = required(flag);
        String digits = text.strip().replace("_", "");
        if (!digits.matches("[-+]?\\d{1,19}(\\.\\d{1,19})?")) {
            throw mistyped(flag, "a number such as 3000 or 2.5", text);
        }
        return new BigDecimal(digits);
    }

    /** Returns a given flag's value as a share below 1. */
    public double share(String flag) {
        String text = required(flag);
        Matcher parts = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+) ?(%?)").matcher(text.strip());
        double share = parts.matches()
                ? Double.parseDouble(parts.group(1) + (parts.group(2).isEmpty() ? "" : "e-2"))
                : 1;
        if (share >= 1) {
            throw mistyped(flag, "a share below 100%, such as 2% or 0.02", text);
        }
        return share;
    }

    /** Returns the refusal of a flag's value. */
    public static CommandError mistyped(String flag, String expected, String found) {
        return CommandError.refusal(flag + " takes " + expected + ", not '" + found + "'");
    }

    /** Returns the operands declared under a label, of which there may be none. */
    public List<String> operands(String label) {
        return List.copyOf(operand(label).originalStringValues());
    }

    private ArgSpec operand(String label) {
        for (ArgSpec operand : parsed.commandSpec().positionalParameters()) {
            if (operand.paramLabel().equals(label)) {
                return operand;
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
