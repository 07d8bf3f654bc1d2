package dev.forkbound.runner.internal.stress;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.InputException;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.internal.spi.search.Shrinker;
import dev.forkbound.runner.internal.shell.Channel;
import dev.forkbound.runner.internal.shell.CommandError;
import dev.forkbound.runner.internal.shell.Exit;
import dev.forkbound.runner.internal.shell.Shell;
import dev.forkbound.runner.internal.solve.Figures;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compares a program's answers with the engine's on generated inputs, and shrinks the first that it fails. */
public record Stress(Puzzle puzzle, Options options, Generator generator, ExternalProgram program, Shell shell) {
    private static final int MOST_REPEATS_IN_A_ROW = 1_000;
    private static final Duration LEAST_SHRINKING_TIME = Duration.ofSeconds(10);

    /** The first inputs are so small that a program which is run wrongly can get a few of them right. */
    private static final int EARLY = 10;

    /** Tries so many inputs, or fewer if the generator has no more, and tells how that went. */
    public Exit run(int runs, long seed) throws IOException {
        Set<String> agreed = new HashSet<>();
        Supplier<String> tally = () -> Figures.plural(agreed.size(), "input") + ", with seed " + seed + ".";
        try {
            Trial failure = firstFailure(runs, new Random(seed), agreed);
            if (failure == null) {
                shell.err().println("The program agreed on all " + tally.get());
                return Exit.OK;
            }
            shell.err().println("Input " + (agreed.size() + 1) + " of seed " + seed + " fails. Shrinking it...");
            shrinkAndShow(failure, new HashSet<>(agreed));
            if (agreed.size() < EARLY) {
                new SetUpFault(this, failure).find().ifPresent(shell.err()::println);
            }
            return Exit.FAILED;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            shell.err().println("Interrupted. The program agreed on " + tally.get());
            return Exit.INTERRUPTED;
        }
    }

    private @Nullable Trial firstFailure(int runs, Random random, Set<String> agreed)
            throws IOException, InterruptedException {
        List<Integer> sizes = Shrinker.sizes(generator.minSize(), generator.maxSize());
        int repeats = 0;
        for (long draw = 0; agreed.size() < runs && repeats < MOST_REPEATS_IN_A_ROW; draw++) {
            String input = generator.generate(sizes.get((int) (draw % sizes.size())), random);
            repeats = agreed.contains(input) ? repeats + 1 : 0;
            Trial failure = repeats == 0 ? failureOn(input) : null;
            if (failure != null) {
                return failure;
            }
            agreed.add(input);
            shell.err().showStatus(agreed.size() + " of " + runs + " inputs agree");
        }
        return null;
    }

    /** Prints the simplest input found that fails in the same way. It has time for two runs at least. */
    private void shrinkAndShow(Trial failure, Set<String> tried) throws IOException, InterruptedException {
        Duration time = Comparators.max(LEAST_SHRINKING_TIME, program.timeout().multipliedBy(2));
        Stopwatch clock = Stopwatch.createStarted();
        Shrinker shrinker = new Shrinker(failure.input(), text -> generator.shrink(Input.of("generated input", text)));
        Trial smallest = failure;
        String text;
        while ((text = shrinker.next()) != null && clock.elapsed().compareTo(time) < 0) {
            try {
                Trial again = tried.add(text) ? failureOn(text) : null;
                if (again != null && again.run().ending() == failure.run().ending()) {
                    smallest = again;
                    shrinker.accept(text);
                }
            } catch (InputException ignored) {
                // A slip in the puzzle's shrinker must not cost the user the failure already found.
            }
        }
        shell.out().print(shell.out().isTerminal() ? Channel.plain(smallest.input()) : smallest.input());
        shell.err().println(smallest.explanation());
        if (text != null) {
            shell.err().println("Shrinking ran out of time, so a smaller input may fail too.");
        }
    }

    private @Nullable Trial failureOn(String generated) throws IOException, InterruptedException {
        String input = generated.endsWith("\n") ? generated : generated + "\n";
        Expected expected = Expected.of(puzzle, options, input, Long.MAX_VALUE)
                .orElseThrow(() -> CommandError.failure("the search stopped early on this input:\n" + input, null));
        Trial trial = new Trial(input, expected, program.run(input));
        return trial.passed() ? null : trial;
    }
}
