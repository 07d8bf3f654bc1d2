package dev.forkbound.runner.internal.stress;

import com.google.common.base.Stopwatch;
import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.InputException;
import dev.forkbound.api.Instance;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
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
    /** Sizes rise to the largest in at most this many steps, and then start again from the smallest. */
    private static final int MOST_SIZES = 20;

    private static final int MOST_REPEATS_IN_A_ROW = 1_000;
    private static final Duration SHRINKING_TIME = Duration.ofSeconds(10);

    private final Generator generator;
    private final Function<Input, Instance<?>> reader;
    private final Contestant contestant;
    private final Set<String> tried = new HashSet<>();

    public Stress(Generator generator, Function<Input, Instance<?>> reader, Contestant contestant) {
        this.generator = generator;
        this.reader = reader;
        this.contestant = contestant;
    }

    /** Returns how many different inputs the program has been run on. */
    public int runs() {
        return tried.size();
    }

    /** Returns the first failure. There are fewer runs than asked for if the generator has no more inputs. */
    public Optional<Mismatch> find(int runs, long seed) throws IOException, InterruptedException {
        Random random = new Random(seed);
        long span = Math.max(0, (long) generator.maxSize() - generator.minSize());
        long sizes = Math.min(MOST_SIZES, span + 1);
        int repeats = 0;
        for (long draw = 0; runs() < runs && repeats < MOST_REPEATS_IN_A_ROW; draw++) {
            int size = (int) (generator.minSize() + span * (draw % sizes) / Math.max(1, sizes - 1));
            String input = generator.generate(size, random);
            repeats = tried.contains(input) ? repeats + 1 : 0;
            Optional<Mismatch> failure = attempt(input);
            if (failure.isPresent()) {
                return failure;
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the simplest input found that fails in the same way. After each success it goes on from the same place in
     * the new list of candidates, since the earlier ones have just failed to help and a run is dear.
     */
    public Mismatch shrink(Mismatch failure) throws IOException, InterruptedException {
        Stopwatch clock = Stopwatch.createStarted();
        Mismatch smallest = failure;
        List<String> candidates = generator.shrink(input(smallest.input()));
        int next = 0;
        int misses = 0;
        while (misses < candidates.size() && clock.elapsed().compareTo(SHRINKING_TIME) < 0) {
            next %= candidates.size();
            Optional<Mismatch> again = attemptIfValid(candidates.get(next));
            if (again.isPresent() && again.get().ending() == failure.ending()) {
                smallest = again.get();
                candidates = generator.shrink(input(smallest.input()));
                misses = 0;
            } else {
                next++;
                misses++;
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
        String answer =
                result.answer().isPresent() ? Long.toString(result.answer().getAsLong()) : "none";
        Contestant.Run run = contestant.run(text);
        boolean right =
                run.ending() == Contestant.Ending.EXITED && run.output().strip().equals(answer);
        return right ? Optional.empty() : Optional.of(new Mismatch(text, answer, result.path(), run));
    }

    private static Input input(String text) {
        return Input.of("generated input", text);
    }
}
