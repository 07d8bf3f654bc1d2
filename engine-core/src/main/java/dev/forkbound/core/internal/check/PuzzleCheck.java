package dev.forkbound.core.internal.check;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.InputException;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.internal.spi.search.Shrinker;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shares a budget among a puzzle's inputs, small ones first, and shrinks the first that shows a fault. */
public final class PuzzleCheck {

    /** A size is used up once the generator has repeated itself this often. */
    private static final int MOST_REPEATS = 100;

    /** A generated input gets at most one part in this many of the budget. */
    private static final int SHARES = 50;

    private static final int MOST_SHRINK_ATTEMPTS = 10_000;

    private final Puzzle puzzle;
    private final Options options;
    private final long seed;
    private final long budget;
    private final CheckCounts counts = new CheckCounts();

    public PuzzleCheck(Puzzle puzzle, Options options, long seed, long budget) {
        this.puzzle = puzzle;
        this.options = options;
        this.seed = seed;
        this.budget = budget;
    }

    /** Checks an instance that has no text, and so cannot be shrunk. */
    public static CheckOutcome inspect(Instance<?> instance, long seed, long budget) {
        CheckCounts counts = new CheckCounts();
        FaultReport failure = inspect(instance, counts, seed, budget)
                .map(violation -> FaultReport.of(violation, null, instance))
                .orElse(null);
        return outcome(failure, seed, counts);
    }

    private static <S> Optional<Violation> inspect(Instance<S> instance, CheckCounts counts, long seed, long budget) {
        counts.inputs++;
        try {
            new InstanceCheck<>(new CheckedInstance<>(instance, counts), seed).run(budget);
            return Optional.empty();
        } catch (Violation violation) {
            return Optional.of(violation);
        }
    }

    private static CheckOutcome outcome(@Nullable FaultReport failure, long seed, CheckCounts counts) {
        return new CheckOutcome(failure, seed, counts.inputs, counts.wholeTrees, counts.states, counts.solutions);
    }

    /** Checks the given inputs, or generated ones if there are none. */
    public CheckOutcome run(List<NamedInput> given) {
        Optional<FaultReport> failure;
        try {
            failure = given.isEmpty() ? checkGenerated() : checkGiven(given);
        } catch (Violation inGenerator) {
            failure = Optional.of(FaultReport.withoutState(inGenerator, null));
        }
        return outcome(failure.orElse(null), seed, counts);
    }

    private Optional<FaultReport> checkGiven(List<NamedInput> inputs) {
        List<NamedInput> given =
                inputs.stream().flatMap(input -> casesOf(input).stream()).toList();
        Optional<FaultReport> failure = Optional.empty();
        for (int i = 0; i < given.size() && failure.isEmpty(); i++) {
            failure = checkAndShrink(given.get(i), Math.max(0, budget - counts.states) / (given.size() - i));
        }
        return failure;
    }

    private List<NamedInput> casesOf(NamedInput named) {
        Input whole = named.input();
        try {
            List<Input> cases =
                    CheckedInstance.call("splitCases()", NamedPath.START, () -> List.copyOf(puzzle.splitCases(whole)));
            return cases.equals(List.of(whole))
                    ? List.of(named)
                    : IntStream.range(0, cases.size())
                            .mapToObj(i -> new NamedInput(
                                    named.name() + " case " + (i + 1),
                                    cases.get(i).text()))
                            .toList();
        } catch (Violation inSplit) {
            throw inSplit.getCause() instanceof InputException refusal ? refusal : inSplit;
        }
    }

    private Optional<FaultReport> checkGenerated() {
        Generator generator = generator()
                .orElseThrow(() -> new IllegalStateException(
                        "puzzle '" + puzzle.name() + "' has no generator: give it one, or give inputs to check"));
        int smallest = CheckedInstance.call("minSize()", NamedPath.START, generator::minSize);
        List<Integer> sizes =
                Shrinker.sizes(smallest, CheckedInstance.call("maxSize()", NamedPath.START, generator::maxSize));
        Random random = new Random(seed);
        Set<HashCode> seen = new HashSet<>();
        for (int i = 0; i < sizes.size(); i++) {
            int size = sizes.get(i);
            long until = counts.states + Math.max(1, (budget - counts.states) / (sizes.size() - i));
            for (int repeats = 0; repeats < MOST_REPEATS && counts.states < until; ) {
                String text =
                        CheckedInstance.call("generate()", NamedPath.START, () -> generator.generate(size, random));
                if (!seen.add(Hashing.murmur3_128().hashUnencodedChars(text))) {
                    repeats++;
                    continue;
                }
                Optional<FaultReport> failure = checkGenerated(text);
                if (failure.isPresent()) {
                    return failure;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<FaultReport> checkGenerated(String text) {
        NamedInput named = new NamedInput("generated", text);
        try {
            return casesOf(named).stream()
                    .flatMap(one -> checkAndShrink(one, budget / SHARES).stream())
                    .findFirst();
        } catch (InputException refusal) {
            Violation violation =
                    new Violation(Fault.GENERATOR, NamedPath.START, "read() says: " + refusal.getMessage());
            return Optional.of(FaultReport.withoutState(violation, named));
        }
    }

    private Optional<FaultReport> checkAndShrink(NamedInput named, long allowance) {
        long before = counts.states;
        return check(named, counts, allowance).map(failure -> {
            long needed = Math.max(budget / SHARES, 3 * (counts.states - before));
            return shrink(named, failure, Math.min(allowance, needed));
        });
    }

    private Optional<FaultReport> check(NamedInput named, CheckCounts charged, long allowance) {
        try {
            return inspect(read(named), charged, seed + named.text().hashCode(), allowance)
                    .map(violation -> FaultReport.of(violation, named, read(named)));
        } catch (Violation inRead) {
            if (inRead.getCause() instanceof InputException refusal) {
                throw refusal;
            }
            return Optional.of(FaultReport.withoutState(inRead, named));
        }
    }

    private Instance<?> read(NamedInput named) {
        return CheckedInstance.call("read()", NamedPath.START, () -> puzzle.read(named.input(), options));
    }

    /** Keeps taking a simpler input that shows the same fault. It has a budget of its own. */
    private FaultReport shrink(NamedInput named, FaultReport failure, long allowance) {
        CheckCounts spent = new CheckCounts();
        Shrinker shrinker = new Shrinker(named.text(), text -> simpler(new NamedInput(named.name(), text)));
        FaultReport smallest = failure;
        String text;
        for (int i = 0;
                i < MOST_SHRINK_ATTEMPTS && spent.states / 4 < budget && (text = shrinker.next()) != null;
                i++) {
            Optional<FaultReport> again = retry(new NamedInput(named.name() + ", then shrunk", text), spent, allowance);
            if (again.isPresent() && again.get().violation().fault == failure.violation().fault) {
                smallest = again.get();
                shrinker.accept(text);
            }
        }
        return smallest;
    }

    /** A slip in the shrinker must not cost the author the fault already found. */
    private Optional<FaultReport> retry(NamedInput candidate, CheckCounts spent, long allowance) {
        try {
            List<NamedInput> cases = casesOf(candidate);
            return cases.size() == 1 ? check(cases.get(0), spent, allowance) : Optional.empty();
        } catch (InputException | Violation refusal) {
            return Optional.empty();
        }
    }

    private List<String> simpler(NamedInput named) {
        try {
            return CheckedInstance.call(
                    "shrink()",
                    NamedPath.START,
                    () -> generator()
                            .map(generator -> List.copyOf(generator.shrink(named.input())))
                            .orElse(List.of()));
        } catch (Violation inShrinker) {
            return List.of();
        }
    }

    private Optional<Generator> generator() {
        return CheckedInstance.call("generator()", NamedPath.START, () -> puzzle.generator(options));
    }
}
