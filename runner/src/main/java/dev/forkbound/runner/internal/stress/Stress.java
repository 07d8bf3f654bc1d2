package dev.forkbound.runner.internal.stress;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.InputException;
import dev.forkbound.api.Instance;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import dev.forkbound.core.internal.check.Shrinker;
import dev.forkbound.runner.internal.solve.Answers;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** Compares a program's answers with the engine's on generated inputs, and shrinks the first that it fails. */
public final class Stress {

    private static final int MOST_REPEATS_IN_A_ROW = 1_000;
    private static final Duration LEAST_SHRINKING_TIME = Duration.ofSeconds(10);

    private final Generator generator;
    private final Function<Input, Instance<?>> reader;
    private final ExternalProgram program;
    private final Set<String> tried = new HashSet<>();

    public Stress(Generator generator, Function<Input, Instance<?>> reader, ExternalProgram program) {
        this.generator = generator;
        this.reader = reader;
        this.program = program;
    }

    /** Returns how many different inputs the program has been run on. */
    public int runs() {
        return tried.size();
    }

    /** Returns the first failure. There are fewer runs than asked for if the generator has no more inputs. */
    public Optional<Mismatch> find(int runs, long seed) throws IOException, InterruptedException {
        Random random = new Random(seed);
        List<Integer> sizes = Shrinker.sizes(generator.minSize(), generator.maxSize());
        int repeats = 0;
        for (long draw = 0; runs() < runs && repeats < MOST_REPEATS_IN_A_ROW; draw++) {
            int size = sizes.get((int) (draw % sizes.size()));
            String input = generator.generate(size, random);
            repeats = tried.contains(input) ? repeats + 1 : 0;
            Optional<Mismatch> failure = attempt(input);
            if (failure.isPresent()) {
                return failure;
            }
        }
        return Optional.empty();
    }

    /** Returns the simplest input found that fails in the same way. It has time for two runs at least. */
    public Mismatch shrink(Mismatch failure) throws IOException, InterruptedException {
        Duration time = Comparators.max(LEAST_SHRINKING_TIME, program.timeout().multipliedBy(2));
        Stopwatch clock = Stopwatch.createStarted();
        Shrinker shrinker = new Shrinker(failure.input(), text -> generator.shrink(input(text)));
        Mismatch smallest = failure;
        for (String text; clock.elapsed().compareTo(time) < 0 && (text = shrinker.next()) != null; ) {
            Optional<Mismatch> again = attemptIfValid(text);
            if (again.isPresent() && again.get().ending() == failure.ending()) {
                smallest = again.get();
                shrinker.accept(text);
            }
        }
        return smallest;
    }

    /** A slip in the puzzle's shrinker must not cost the user the failure already found. */
    private Optional<Mismatch> attemptIfValid(String candidate) throws IOException, InterruptedException {
        try {
            return attempt(candidate);
        } catch (InputException refusal) {
            return Optional.empty();
        }
    }

    private Optional<Mismatch> attempt(String generated) throws IOException, InterruptedException {
        if (!tried.add(generated)) {
            return Optional.empty();
        }
        String text = generated.endsWith("\n") ? generated : generated + "\n";
        Result result = Search.of(reader.apply(input(text)))
                .threads(1)
                .deterministic(true)
                .run();
        if (result.status() == Result.Status.STOPPED) {
            throw new InterruptedException();
        }
        String answer = Answers.text(result);
        ExternalProgram.Run run = program.run(text);
        boolean right = run.ending() == ExternalProgram.Ending.EXITED
                && run.output().strip().equals(answer);
        return right ? Optional.empty() : Optional.of(new Mismatch(text, answer, result.path(), run));
    }

    private static Input input(String text) {
        return Input.of("generated input", text);
    }
}
