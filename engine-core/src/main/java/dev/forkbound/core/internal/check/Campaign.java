package dev.forkbound.core.internal.check;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import dev.forkbound.api.Generator;
import dev.forkbound.api.InputException;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shares a budget among a puzzle's inputs, small ones first, and shrinks the first that shows a fault. */
public final class Campaign {
    private static final int MOST_SIZES = 20;

    /** A size is used up once the generator has repeated itself this often. */
    private static final int MOST_REPEATS = 100;

    /** A generated input gets at most one part in this many of the budget. */
    private static final int SHARES = 50;

    private static final int MOST_SHRINK_ATTEMPTS = 10_000;

    private final Puzzle puzzle;
    private final Options options;
    private final long seed;
    private final long budget;
    private final Meter meter = new Meter();

    public Campaign(Puzzle puzzle, Options options, long seed, long budget) {
        this.puzzle = puzzle;
        this.options = options;
        this.seed = seed;
        this.budget = budget;
    }

    /** Checks an instance that has no text, and so cannot be shrunk. */
    public static Verdict inspect(Instance<?> instance, long seed, long budget) {
        Meter meter = new Meter();
        Failure failure = inspect(instance, meter, seed, budget)
                .map(finding -> Failure.of(finding, null, instance))
                .orElse(null);
        return verdict(failure, seed, meter);
    }

    private static <S> Optional<Finding> inspect(Instance<S> instance, Meter meter, long seed, long budget) {
        meter.inputs++;
        try {
            new Inspection<>(new Subject<>(instance), meter, seed).run(budget);
            return Optional.empty();
        } catch (Finding finding) {
            return Optional.of(finding);
        }
    }

    private static Verdict verdict(@Nullable Failure failure, long seed, Meter meter) {
        return new Verdict(failure, seed, meter.inputs, meter.wholeTrees, meter.states, meter.solutions);
    }

    /** Checks the given inputs, or generated ones if there are none. */
    public Verdict run(List<Sample> given) {
        Optional<Failure> failure;
        try {
            failure = given.isEmpty() ? checkGenerated() : checkGiven(given);
        } catch (Finding inGenerator) {
            failure = Optional.of(Failure.withoutState(inGenerator, null));
        }
        return verdict(failure.orElse(null), seed, meter);
    }

    private Optional<Failure> checkGiven(List<Sample> given) {
        Optional<Failure> failure = Optional.empty();
        for (int i = 0; i < given.size() && failure.isEmpty(); i++) {
            failure = checkAndShrink(given.get(i), Math.max(0, budget - meter.states) / (given.size() - i));
        }
        return failure;
    }

    private Optional<Failure> checkGenerated() {
        Generator generator = generator()
                .orElseThrow(() -> new IllegalStateException(
                        "puzzle '" + puzzle.name() + "' has no generator: give it one, or give inputs to check"));
        int smallest = Subject.call("minSize()", Route.START, generator::minSize);
        long span = Math.max(0, (long) Subject.call("maxSize()", Route.START, generator::maxSize) - smallest);
        long sizes = Math.min(MOST_SIZES, span + 1);
        Random random = new Random(seed);
        Set<HashCode> seen = new HashSet<>();
        for (int i = 0; i < sizes; i++) {
            int size = (int) (smallest + span * i / Math.max(1, sizes - 1));
            long until = meter.states + Math.max(1, (budget - meter.states) / (sizes - i));
            for (int repeats = 0; repeats < MOST_REPEATS && meter.states < until; ) {
                String text = Subject.call("generate()", Route.START, () -> generator.generate(size, random));
                if (!seen.add(Hashing.murmur3_128().hashUnencodedChars(text))) {
                    repeats++;
                    continue;
                }
                Optional<Failure> failure = checkGenerated(text);
                if (failure.isPresent()) {
                    return failure;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Failure> checkGenerated(String text) {
        Sample sample = new Sample("generated", text);
        try {
            return checkAndShrink(sample, budget / SHARES);
        } catch (InputException refusal) {
            Finding finding = new Finding(Fault.GENERATOR, Route.START, "read() says: " + refusal.getMessage());
            return Optional.of(Failure.withoutState(finding, sample));
        }
    }

    private Optional<Failure> checkAndShrink(Sample sample, long allowance) {
        long before = meter.states;
        return check(sample, meter, allowance).map(failure -> {
            long needed = Math.max(budget / SHARES, 3 * (meter.states - before));
            return shrink(sample, failure, Math.min(allowance, needed));
        });
    }

    private Optional<Failure> check(Sample sample, Meter charged, long allowance) {
        try {
            return inspect(read(sample), charged, seed + sample.text().hashCode(), allowance)
                    .map(finding -> Failure.of(finding, sample, read(sample)));
        } catch (Finding inRead) {
            if (inRead.getCause() instanceof InputException refusal) {
                throw refusal;
            }
            return Optional.of(Failure.withoutState(inRead, sample));
        }
    }

    private Instance<?> read(Sample sample) {
        return Subject.call("read()", Route.START, () -> puzzle.read(sample.input(), options));
    }

    /** Keeps taking the first simpler input that shows the same fault. It has a budget of its own. */
    private Failure shrink(Sample sample, Failure failure, long allowance) {
        Meter spent = new Meter();
        Set<String> tried = new HashSet<>(Set.of(sample.text()));
        Deque<String> candidates = simpler(sample);
        Failure smallest = failure;
        while (!candidates.isEmpty() && spent.states / 4 < budget && tried.size() < MOST_SHRINK_ATTEMPTS) {
            Sample candidate = new Sample(sample.name() + ", then shrunk", candidates.remove());
            Optional<Failure> again =
                    tried.add(candidate.text()) ? retry(candidate, spent, allowance) : Optional.empty();
            if (again.isPresent() && again.get().fault() == failure.fault()) {
                smallest = again.get();
                candidates = simpler(candidate);
            }
        }
        return smallest;
    }

    /** A slip in the shrinker must not cost the author the fault already found. */
    private Optional<Failure> retry(Sample candidate, Meter spent, long allowance) {
        try {
            return check(candidate, spent, allowance);
        } catch (InputException refusal) {
            return Optional.empty();
        }
    }

    private Deque<String> simpler(Sample sample) {
        try {
            return Subject.call(
                    "shrink()",
                    Route.START,
                    () -> generator()
                            .map(generator -> new ArrayDeque<>(generator.shrink(sample.input())))
                            .orElseGet(ArrayDeque::new));
        } catch (Finding inShrinker) {
            return new ArrayDeque<>();
        }
    }

    private Optional<Generator> generator() {
        return Subject.call("generator()", Route.START, () -> puzzle.generator(options));
    }
}
