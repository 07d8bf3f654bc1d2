package dev.forkbound.api;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A plug-in: turns text into something to search. The class must be public, with a public constructor that takes no
 * argument, and in a jar it must be named in {@code META-INF/services/dev.forkbound.api.Puzzle}.
 *
 * <pre>{@code
 * public final class Stairs implements Puzzle {
 *     public Instance<?> read(Input input, Options options) {
 *         return Instance.counting(new Climb(input.numbers(1).get(0).toInt("N", 1, 40)));
 *     }
 * }
 * }</pre>
 */
public interface Puzzle {
    /**
     * Returns the name typed on the command line: lower-case letters, digits and hyphens. Default: that of the class, so
     * {@code PegSolitaire} is {@code peg-solitaire} and {@code NQueens} is {@code n-queens}.
     */
    default String name() {
        return getClass()
                .getSimpleName()
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_", "-")
                .toLowerCase(Locale.ROOT);
    }

    /** Returns one line that says what is solved. */
    default String summary() {
        return "";
    }

    /**
     * Returns what identifies these rules to checkpoints and cluster workers. The default is a hash of the jar or
     * folder that holds this class, so an edited puzzle cannot resume an old checkpoint. A puzzle that fixes its
     * version must keep the meaning of its move codes for as long as it keeps the version.
     */
    default String version() {
        return CodeHash.of(getClass());
    }

    /** Returns the settings that become this puzzle's command-line flags. */
    default List<Option<?>> options() {
        return List.of();
    }

    /**
     * Splits an input that may hold several cases, each of which then goes to {@link #read}. {@link Input#cases} and
     * {@link Input#casesOfRows} do the work. Default: every input is one case.
     */
    default List<Input> splitCases(Input input) {
        return List.of(input);
    }

    /**
     * Reads one case.
     *
     * @throws InputException if it is not a valid input; {@link Input}, {@link Line} and {@link Word} make these
     */
    Instance<?> read(Input input, Options options);

    /**
     * Returns a value as it is printed, on one line: with its decimal point, say, or in a judge's wording. JSON, and a count
     * that is too large for a {@code long}, have plain numbers.
     */
    default String answerText(long value) {
        return Long.toString(value);
    }

    /** Returns what is printed when there is no solution. Many judges want -1. */
    default String noAnswerText() {
        return "none";
    }

    /**
     * Returns the source of random inputs that {@code generate}, {@code check} and {@code stress} use, if any.
     *
     * @param options those that the inputs will be read with
     */
    default Optional<Generator> generator(Options options) {
        return Optional.empty();
    }
}
