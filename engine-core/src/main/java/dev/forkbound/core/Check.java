package dev.forkbound.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.internal.check.CheckCounts;
import dev.forkbound.core.internal.check.NamedInput;
import dev.forkbound.core.internal.check.PuzzleCheck;
import java.util.List;

/**
 * Looks for breaches of the contracts in {@code dev.forkbound.api}, such as a bound that is too tight, which would make
 * a search give a wrong answer in silence. It is immutable: each setter returns a new check.
 *
 * <pre>{@code
 * Check.of(new MyPuzzle()).run().assertPassed();
 * }</pre>
 *
 * <p>A fault that it reports is real. Finding none is evidence, and no proof.
 */
public final class Check {
    private static final long DEFAULT_BUDGET = 500_000;
    private static final long LARGEST_BUDGET = 1_000_000_000_000_000L;

    private final Puzzle puzzle;
    private final Options options;
    private final List<NamedInput> inputs;
    private final long seed;
    private final long budget;

    private Check(Puzzle puzzle, Options options, List<NamedInput> inputs, long seed, long budget) {
        this.puzzle = puzzle;
        this.options = options;
        this.inputs = inputs;
        this.seed = seed;
        this.budget = budget;
    }

    /** Checks a puzzle on inputs from its generator, unless some are given with {@link #input}. */
    public static Check of(Puzzle puzzle) {
        return new Check(requireNonNull(puzzle), Options.defaults(), List.of(), 1, DEFAULT_BUDGET);
    }

    /** Checks one instance. */
    public static Check of(Instance<?> instance) {
        requireNonNull(instance);
        return new Check((input, options) -> instance, Options.defaults(), List.of(NamedInput.NONE), 1, DEFAULT_BUDGET);
    }

    /**
     * Sets the options that the puzzle reads its inputs with.
     *
     * @throws IllegalStateException if this checks an instance
     */
    public Check options(Options options) {
        checkState(!inputs.contains(NamedInput.NONE), "an instance takes no options: use Check.of(puzzle)");
        return new Check(puzzle, requireNonNull(options), inputs, seed, budget);
    }

    /**
     * Adds an input to check in place of generated ones.
     *
     * @param name what the report calls it, usually a file name
     * @throws IllegalStateException if this checks an instance
     */
    public Check input(String name, String text) {
        checkState(!inputs.contains(NamedInput.NONE), "an instance takes no input: use Check.of(puzzle)");
        NamedInput added = new NamedInput(requireNonNull(name), requireNonNull(text));
        List<NamedInput> all =
                ImmutableList.<NamedInput>builder().addAll(inputs).add(added).build();
        return new Check(puzzle, options, all, seed, budget);
    }

    /** Sets the seed of every random choice. The same seed gives the same report, races aside. Default: 1. */
    public Check seed(long seed) {
        return new Check(puzzle, options, inputs, seed, budget);
    }

    /**
     * Sets about how many states to make, over all inputs. Shrinking a faulty input may take four times as many again.
     * Default: 500,000.
     */
    public Check budget(long states) {
        checkArgument(states > 0, "the budget must be at least 1 state, not %s", states);
        return new Check(puzzle, options, inputs, seed, Math.min(states, LARGEST_BUDGET));
    }

    /**
     * Runs until the first fault or the end of the budget. An exception in the puzzle is reported as a fault.
     *
     * @throws dev.forkbound.api.InputException if the puzzle refuses a given input
     * @throws IllegalStateException if the puzzle has no generator and no input was given
     * @throws java.util.concurrent.CancellationException if this thread is interrupted
     */
    public CheckReport run() {
        CheckCounts counts = new CheckCounts();
        return new CheckReport(new PuzzleCheck(puzzle, options, seed, budget, counts).run(inputs), counts, seed);
    }
}
