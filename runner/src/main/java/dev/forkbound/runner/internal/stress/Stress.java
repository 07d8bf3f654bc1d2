package dev.forkbound.runner.internal.stress;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.InputException;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.PuzzleException;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import dev.forkbound.core.internal.spi.search.Shrinker;
import dev.forkbound.runner.internal.solve.Answers;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntConsumer;

/** Compares a program's answers with the engine's on generated inputs, and shrinks the first that it fails. */
public final class Stress {

    private static final int MOST_REPEATS_IN_A_ROW = 1_000;
    private static final long QUICK_NODES = 100_000;
    private static final Duration LEAST_SHRINKING_TIME = Duration.ofSeconds(10);

    private final Generator generator;
    private final Puzzle puzzle;
    private final Options options;
    private final ExternalProgram program;
    private final Set<String> tried = new HashSet<>();
    private int agreed;
    private boolean shrankFully;

    public Stress(Generator generator, Puzzle puzzle, Options options, ExternalProgram program) {
        this.generator = generator;
        this.puzzle = puzzle;
        this.options = options;
        this.program = program;
    }

    /** Returns on how many different inputs the program was right before it first failed. */
    public int agreed() {
        return agreed;
    }

    /** Whether the last shrinking ended because no simpler input fails, and not for lack of time. */
    public boolean shrankFully() {
        return shrankFully;
    }

    /** Returns the first failure. There are fewer runs than asked for if the generator has no more inputs. */
    public Optional<Mismatch> find(int runs, long seed, IntConsumer progress) throws IOException, InterruptedException {
        Random random = new Random(seed);
        List<Integer> sizes = Shrinker.sizes(generator.minSize(), generator.maxSize());
        int repeats = 0;
        for (long draw = 0; agreed < runs && repeats < MOST_REPEATS_IN_A_ROW; draw++) {
            int size = sizes.get((int) (draw % sizes.size()));
            String input = generator.generate(size, random);
            repeats = tried.contains(input) ? repeats + 1 : 0;
            Optional<Mismatch> failure = attempt(input);
            if (failure.isPresent()) {
                return failure;
            }
            agreed = tried.size();
            progress.accept(agreed);
        }
        return Optional.empty();
    }

    /** Returns the simplest input found that fails in the same way. It has time for two runs at least. */
    public Mismatch shrink(Mismatch failure) throws IOException, InterruptedException {
        Duration time = Comparators.max(LEAST_SHRINKING_TIME, program.timeout().multipliedBy(2));
        Stopwatch clock = Stopwatch.createStarted();
        Shrinker shrinker = new Shrinker(failure.input(), text -> generator.shrink(input(text)));
        Mismatch smallest = failure;
        String text;
        while ((text = shrinker.next()) != null && clock.elapsed().compareTo(time) < 0) {
            Optional<Mismatch> again = attemptIfValid(text);
            if (again.isPresent() && again.get().run().ending() == failure.run().ending()) {
                smallest = again.get();
                shrinker.accept(text);
            }
        }
        shrankFully = text == null;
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
        List<Solved> results = solve(text, options, Long.MAX_VALUE);
        String answer = answerText(results);
        ExternalProgram.Run run = program.run(text);
        boolean right = run.ending() == ExternalProgram.Ending.EXITED
                && plain(run.output()).equals(plain(answer));
        return right
                ? Optional.empty()
                : Optional.of(new Mismatch(
                        text,
                        answer,
                        results.size() == 1 ? results.get(0).result.path() : List.of(),
                        run));
    }

    /** Returns the likely cause of a failure, which is seldom a fault in the program's own search if it is early. */
    public Optional<String> likelyCause(Mismatch first) throws IOException, InterruptedException {
        return new SetUpFault(this, generator, options, program).of(first, puzzle.options());
    }

    /** Returns what a program should print, or nothing if that takes long to find or the options do not suit the input. */
    Optional<String> quickAnswer(String text, Options chosen) throws InterruptedException {
        try {
            List<Solved> results = solve(text, chosen, QUICK_NODES);
            return results.stream().anyMatch(each -> each.result.status() == Result.Status.STOPPED)
                    ? Optional.empty()
                    : Optional.of(plain(answerText(results)));
        } catch (InputException | PuzzleException e) {
            return Optional.empty();
        }
    }

    private record Solved(Result result, String text) {}

    private List<Solved> solve(String text, Options chosen, long nodes) throws InterruptedException {
        List<Solved> results = new ArrayList<>();
        for (Input input : puzzle.splitCases(input(text))) {
            Instance<?> instance = puzzle.read(input, chosen);
            Result result = Search.of(instance)
                    .threads(1)
                    .deterministic(true)
                    .nodeLimit(nodes)
                    .run();
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedException();
            }
            results.add(new Solved(result, Answers.of(puzzle, instance).text(result)));
        }
        return results;
    }

    private static String answerText(List<Solved> results) {
        return results.stream().map(Solved::text).collect(joining("\n"));
    }

    /** A judge minds neither blank lines nor spaces at the ends of a line. */
    static String plain(String output) {
        return output.lines().map(String::strip).filter(line -> !line.isEmpty()).collect(joining("\n"));
    }

    private static Input input(String text) {
        return Input.of("generated input", text);
    }
}
