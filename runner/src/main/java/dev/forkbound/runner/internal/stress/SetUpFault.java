package dev.forkbound.runner.internal.stress;

import com.google.common.base.Stopwatch;
import dev.forkbound.api.Generator;
import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.runner.internal.solve.Figures;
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

    private record Trial(String input, String output, String answer) {}

    private final Stress stress;
    private final Generator generator;
    private final Options options;
    private final ExternalProgram program;
    private final List<Trial> trials = new ArrayList<>();
    private final Stopwatch clock = Stopwatch.createStarted();
    private final Random random = new Random(0);
    private final Set<String> drawn = new HashSet<>();
    private int draws;
    private boolean endedBadly;

    /** What a guess says the program prints for an input. */
    private interface Guess {
        /** Returns whether it did, or nothing if that cannot be told. */
        Optional<Boolean> fits(Trial trial) throws InterruptedException;
    }

    SetUpFault(Stress stress, Generator generator, Options options, ExternalProgram program) {
        this.stress = stress;
        this.generator = generator;
        this.options = options;
        this.program = program;
    }

    Optional<String> of(Mismatch first, List<Option<?>> declared) throws IOException, InterruptedException {
        if (first.run().ending() == ExternalProgram.Ending.CRASHED
                && first.run().errors().matches("(?is).*(no such file|FileNotFound|NoSuchFile).*")) {
            return Optional.of("the program opens a file that is not there. It must read standard input");
        }
        if (first.run().ending() != ExternalProgram.Ending.EXITED) {
            return Optional.empty();
        }
        Trial failed = new Trial(first.input(), Stress.plain(first.run().output()), Stress.plain(first.answer()));
        trials.add(failed);
        if (holds(trial -> Optional.of(trial.output().equals(failed.output())))
                && trials.stream().map(Trial::answer).distinct().count() > 1) {
            return found(
                    "the program prints the same for any input, so it may read or write a file. It must use standard input and output");
        }
        if (holds(trial -> Optional.of(hasAnswerAmongText(trial)))) {
            return found(
                    "the right answer is there, with other text around it. Print the answer alone, and the rest on standard error");
        }
        for (Option<?> option : declared) {
            for (String value : valuesOf(option)) {
                if (explains(option, value)) {
                    return found("the program solves the puzzle with other options. It agrees with --" + option.name()
                            + "=" + value);
                }
            }
        }
        return Optional.empty();
    }

    private Optional<String> found(String cause) {
        return Optional.of(cause + " (tried on " + Figures.plural(trials.size(), "input") + ")");
    }

    /** Whether a guess explains the failure and most other inputs, and none refutes it. */
    private boolean holds(Guess guess) throws IOException, InterruptedException {
        int fitted = 0;
        for (int i = 0; i < trials.size() || addTrial(); i++) {
            Optional<Boolean> fits = guess.fits(trials.get(i));
            if (!fits.orElse(i > 0)) {
                return false;
            }
            fitted += fits.isPresent() ? 1 : 0;
        }
        return !endedBadly && 2 * fitted > trials.size();
    }

    /** Runs the program on one more input, of any size, and returns false if there is to be no other. */
    private boolean addTrial() throws IOException, InterruptedException {
        while (!endedBadly
                && draws < MOST_INPUTS
                && (draws < FEWEST_INPUTS || clock.elapsed().compareTo(TIME) < 0)) {
            draws++;
            int size = (int) random.nextLong(generator.minSize(), generator.maxSize() + 1L);
            String input = generator.generate(size, random).stripTrailing() + "\n";
            Optional<String> answer = drawn.add(input) ? stress.quickAnswer(input, options) : Optional.empty();
            if (answer.isPresent()) {
                ExternalProgram.Run run = program.run(input);
                endedBadly = run.ending() != ExternalProgram.Ending.EXITED;
                return trials.add(new Trial(input, Stress.plain(run.output()), answer.get()));
            }
        }
        return false;
    }

    private static boolean hasAnswerAmongText(Trial trial) {
        return !trial.output().equals(trial.answer())
                && trial.answer()
                        .lines()
                        .allMatch(answer -> Pattern.compile("(?<![\\d-])" + Pattern.quote(answer) + "(?!\\d)")
                                .matcher(trial.output())
                                .find());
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
            other = options.with(option, value);
        } catch (IllegalArgumentException outOfRange) {
            return false;
        }
        return holds(trial -> stress.quickAnswer(trial.input(), other).map(trial.output()::equals));
    }
}
