package dev.forkbound.runner.internal.stress;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tries a program on a few more inputs, to tell a slip in how it is run from a fault in its search. */
final class SetUpFault {
    private static final int INPUTS = 12;

    /** A whole-number option is tried at the values up to this. */
    private static final int LARGEST_VALUE = 20;

    private record Trial(String input, String output, String answer) {}

    private final Stress stress;
    private final Generator generator;
    private final ExternalProgram program;

    SetUpFault(Stress stress, Generator generator, ExternalProgram program) {
        this.stress = stress;
        this.generator = generator;
        this.program = program;
    }

    Optional<String> of(Mismatch first, List<Option<?>> declared, Options options)
            throws IOException, InterruptedException {
        if (first.ending() == ExternalProgram.Ending.CRASHED
                && first.run().errors().matches("(?is).*(no such file|FileNotFound|NoSuchFile).*")) {
            return Optional.of("the program opens a file that is not there. It must read standard input");
        }
        List<Trial> trials = trials(first, options);
        if (trials.isEmpty()) {
            return Optional.empty();
        }
        if (trials.stream().map(Trial::output).distinct().count() == 1
                && trials.stream().map(Trial::answer).distinct().count() > 1) {
            return Optional.of(
                    "the program prints the same for any input, so it may read or write a file. It must use standard input and output");
        }
        if (trials.stream().allMatch(SetUpFault::hasAnswerAmongText)) {
            return Optional.of(
                    "the right answer is there, with other text around it. Print the answer alone, and the rest on standard error");
        }
        for (Option<?> option : declared) {
            for (String value : valuesOf(option)) {
                if (explains(trials, options, option, value)) {
                    return Optional.of("the program solves the puzzle with other options. It agrees with --"
                            + option.name() + "=" + value);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns none if the program does not always end well. */
    private List<Trial> trials(Mismatch first, Options options) throws IOException, InterruptedException {
        if (first.ending() != ExternalProgram.Ending.EXITED) {
            return List.of();
        }
        List<Trial> trials = new ArrayList<>(
                List.of(new Trial(first.input(), Stress.plain(first.run().output()), Stress.plain(first.answer()))));
        Random random = new Random(0);
        for (int i = 0; i < INPUTS; i++) {
            int size =
                    (int) (generator.minSize() + ((long) generator.maxSize() - generator.minSize()) * i / (INPUTS - 1));
            String input = generator.generate(size, random).stripTrailing() + "\n";
            ExternalProgram.Run run = program.run(input);
            if (run.ending() != ExternalProgram.Ending.EXITED) {
                return List.of();
            }
            stress.quickAnswer(input, options)
                    .ifPresent(answer -> trials.add(new Trial(input, Stress.plain(run.output()), answer)));
        }
        return trials;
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

    private boolean explains(List<Trial> trials, Options options, Option<?> option, String value)
            throws InterruptedException {
        Options other;
        try {
            other = options.with(option, value);
        } catch (IllegalArgumentException outOfRange) {
            return false;
        }
        for (Trial trial : trials) {
            if (!stress.quickAnswer(trial.input(), other).equals(Optional.of(trial.output()))) {
                return false;
            }
        }
        return true;
    }
}
