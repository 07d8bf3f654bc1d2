package dev.forkbound.api;

import java.util.List;
import java.util.Optional;

/**
 * A plug-in: turns text into something to search. The class must be public, with a public constructor that takes no
 * argument, and in a jar it must be named in {@code META-INF/services/dev.forkbound.api.Puzzle}.
 *
 * <pre>{@code
 * public final class Stairs implements Puzzle {
 *     public String name() { return "stairs"; }
 *     public String summary() { return "Ways to climb N stairs, one or two at a time"; }
 *     public Instance<?> read(Input input, Options options) {
 *         return Instance.counting(new Climb(input.numbers(1).get(0).toInt("N", 1, 40)));
 *     }
 * }
 * }</pre>
 */
public interface Puzzle {
    /** Returns the name typed on the command line: lower-case letters, digits and hyphens. */
    String name();

    /** Returns one line that says what is solved. */
    String summary();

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
     * Reads one input.
     *
     * @throws InputException if it is not a valid input; {@link Input}, {@link Line} and {@link Word} make these
     */
    Instance<?> read(Input input, Options options);

    /**
     * Returns the source of random inputs that {@code generate}, {@code check} and {@code stress} use, if any.
     *
     * @param options those that the inputs will be read with
     */
    default Optional<Generator> generator(Options options) {
        return Optional.empty();
    }
}
