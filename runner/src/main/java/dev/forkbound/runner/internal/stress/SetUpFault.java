package dev.forkbound.runner.internal.stress;

import com.google.common.base.Stopwatch;
import dev.forkbound.api.Generator;
import dev.forkbound.api.InputException;
import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.runner.internal.solve.Figures;
import dev.forkbound.runner.internal.stress.ExternalProgram.Ending;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells a slip in how a program is run from a fault in its search. Each guess is tried on further inputs until one refutes it, and is
 * given only if many have not.
 */
final class SetUpFault {
    private static final int MOST_INPUTS = 400;

    /** A slow program is tried on fewer inputs, but never on fewer than this. */
    private static final int FEWEST_INPUTS = 100;

    private static final Duration TIME = Duration.ofSeconds(10);

    /** A whole-number option is tried at the values up to this. */
    private static final int LARGEST_VALUE = 20;

    /** An input is left out if its answer takes more nodes than this. */
    private static final long QUICK_NODES = 100_000;

    private final Stress stress;
    private final Trial failure;
    private final List<Trial> trials = new ArrayList<>();
    private final Stopwatch clock = Stopwatch.createStarted();
    private final Random random = new Random(0);
    private final Set<String> drawn = new HashSet<>();
    private int draws;

    /** What a guess says the program prints for an input. */
    private interface Guess {
        /** Returns whether it did, or nothing if that cannot be told. */
        Optional<Boolean> fits(Trial trial) throws InterruptedException;
    }

    SetUpFault(Stress stress, Trial failure) {
        this.stress = stress;
        this.failure = failure;
        trials.add(failure);
    }

    /** Returns a line that names the likely cause of the failure, if there is one. */
    Optional<String> find() throws IOException, InterruptedException {
        if (failure.run().ending() == Ending.CRASHED
                && failure.run().errors().matches("(?is).*(no such file|FileNotFound|NoSuchFile).*")) {
            return found("the program opens a file that is not there. It must read standard input");
        }
        if (holds(trial -> Optional.of(trial.output().equals(failure.output())))
                && trials.stream()
                        .anyMatch(trial -> !trial.expected()
                                .answer()
                                .equals(failure.expected().answer()))) {
            return found("the program prints the same for any input. It must use standard input and output, not files");
        }
        if (holds(trial -> Optional.of(hasAnswerAmongText(trial)))) {
            return found("the right answer has other text around it. Print that text on standard error");
        }
        for (Option<?> option : stress.puzzle().options()) {
            for (String value : valuesOf(option)) {
                if (explains(option, value)) {
                    return found("the program follows other options. It agrees with --" + option.name() + "=" + value);
                }
            }
        }
        return Optional.empty();
    }

    private Optional<String> found(String cause) {
        return Optional.of("Likely cause: " + cause + " (tried on " + Figures.plural(trials.size(), "input") + ").");
    }

    /** Whether a guess explains the failure and most other inputs, and none refutes it. A run that ends badly refutes any. */
    private boolean holds(Guess guess) throws IOException, InterruptedException {
        int fitted = 0;
        for (int i = 0; i < trials.size() || addTrial(); i++) {
            Trial trial = trials.get(i);
            Optional<Boolean> fits = trial.run().ending() == Ending.EXITED ? guess.fits(trial) : Optional.of(false);
            if (!fits.orElse(i > 0)) {
                return false;
            }
            fitted += fits.isPresent() ? 1 : 0;
        }
        return 2 * fitted > trials.size();
    }

    /** Runs the program on one more input, of any size, and returns false if there is to be no other. */
    private boolean addTrial() throws IOException, InterruptedException {
        Generator generator = stress.generator();
        while (draws < (clock.elapsed().compareTo(TIME) < 0 ? MOST_INPUTS : FEWEST_INPUTS)) {
            draws++;
            int size = (int) random.nextLong(generator.minSize(), generator.maxSize() + 1L);
            String input = generator.generate(size, random).stripTrailing() + "\n";
            Optional<Expected> expected = drawn.add(input) ? solveQuickly(input, stress.options()) : Optional.empty();
            if (expected.isPresent()) {
                return trials.add(
                        new Trial(input, expected.get(), stress.program().run(input)));
            }
        }
        return false;
    }

    /** Returns nothing if the search takes long, or the options do not suit the input. */
    private Optional<Expected> solveQuickly(String input, Options options) throws InterruptedException {
        try {
            return Expected.of(stress.puzzle(), options, input, QUICK_NODES);
        } catch (InputException | PuzzleException e) {
            return Optional.empty();
        }
    }

    private static boolean hasAnswerAmongText(Trial trial) {
        Stream<String> answers = trial.expected().answer().lines();
        return !trial.passed()
                && answers.allMatch(
                        answer -> trial.output().matches("(?s).*(?<![\\d-])" + Pattern.quote(answer) + "(?!\\d).*"));
    }

    private static List<String> valuesOf(Option<?> option) {
        return option.defaultValue() instanceof Integer
                ? IntStream.rangeClosed(0, LARGEST_VALUE)
                        .mapToObj(Integer::toString)
                        .toList()
                : option.defaultValue() instanceof Boolean ? List.of("true", "false") : List.of();
    }

    private boolean explains(Option<?> option, String value) throws IOException, InterruptedException {
        Options other;
        try {
            other = stress.options().with(option, value);
        } catch (IllegalArgumentException outOfRange) {
            return false;
        }
        return holds(trial ->
                solveQuickly(trial.input(), other).map(right -> right.answer().equals(trial.output())));
    }
}
