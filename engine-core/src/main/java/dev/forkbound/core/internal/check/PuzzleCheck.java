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
import java.util.function.Supplier;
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
    private final CheckCounts counts;

    /** The input that a finding is about, unless the finding came before there was one. */
    private @Nullable NamedInput suspect;

    /** Prepares a check whose work, other than shrinking, is added to the counts. */
    public PuzzleCheck(Puzzle puzzle, Options options, long seed, long budget, CheckCounts counts) {
        this.puzzle = puzzle;
        this.options = options;
        this.seed = seed;
        this.budget = budget;
        this.counts = counts;
    }

    /** Checks the given inputs, or generated ones if there are none. */
    public Optional<FaultReport> run(List<NamedInput> given) {
        try {
            if (given.isEmpty()) {
                checkGenerated();
            } else {
                checkGiven(
                        given.stream().flatMap(input -> casesOf(input).stream()).toList());
            }
            return Optional.empty();
        } catch (Violation violation) {
            return Optional.of(FaultReport.of(violation, suspect, freshInstance()));
        }
    }

    /** Returns null if the fault came before there was any instance. */
    private @Nullable Instance<?> freshInstance() {
        try {
            return suspect == null ? null : read(suspect);
        } catch (InputException | Violation unreadable) {
            return null;
        }
    }

    private void checkGiven(List<NamedInput> cases) {
        for (int i = 0; i < cases.size(); i++) {
            checkAndShrink(cases.get(i), Math.max(0, budget - counts.states) / (cases.size() - i));
        }
    }

    private void checkGenerated() {
        Generator generator = call("generator()", () -> puzzle.generator(options))
                .orElseThrow(() -> new IllegalStateException(
                        "puzzle '" + puzzle.name() + "' has no generator: give it one, or give inputs to check"));
        List<Integer> sizes =
                Shrinker.sizes(call("minSize()", generator::minSize), call("maxSize()", generator::maxSize));
        Random random = new Random(seed);
        Set<HashCode> seen = new HashSet<>();
        for (int i = 0; i < sizes.size(); i++) {
            int size = sizes.get(i);
            long until = counts.states + Math.max(1, (budget - counts.states) / (sizes.size() - i));
            for (int repeats = 0; repeats < MOST_REPEATS && counts.states < until; ) {
                suspect = null;
                String text = call("generate()", () -> generator.generate(size, random));
                if (seen.add(Hashing.murmur3_128().hashUnencodedChars(text))) {
                    checkGenerated(new NamedInput("generated", text));
                } else {
                    repeats++;
                }
            }
        }
    }

    private void checkGenerated(NamedInput named) {
        suspect = named;
        try {
            casesOf(named).forEach(one -> checkAndShrink(one, budget / SHARES));
        } catch (InputException refusal) {
            throw new Violation(Fault.GENERATOR, NamedPath.START, "read() says: " + refusal.getMessage());
        }
    }

    private List<NamedInput> casesOf(NamedInput named) {
        Input whole = named.input();
        List<Input> cases = refusable("splitCases()", () -> List.copyOf(puzzle.splitCases(whole)));
        return cases.equals(List.of(whole))
                ? List.of(named)
                : IntStream.range(0, cases.size())
                        .mapToObj(i -> new NamedInput(
                                named.name() + " case " + (i + 1), cases.get(i).text()))
                        .toList();
    }

    private void checkAndShrink(NamedInput named, long allowance) {
        long before = counts.states;
        suspect = named;
        Violation found = check(named, counts, allowance);
        if (found != null) {
            throw shrink(named, found, Math.min(allowance, Math.max(budget / SHARES, 3 * (counts.states - before))));
        }
    }

    private @Nullable Violation check(NamedInput named, CheckCounts charged, long allowance) {
        try {
            charged.inputs++;
            new InstanceCheck<>(
                            new CheckedInstance<>(read(named), charged),
                            seed + named.text().hashCode())
                    .run(allowance);
            return null;
        } catch (Violation violation) {
            return violation;
        }
    }

    /** Keeps taking a simpler input that shows the same fault, and leaves the last as the suspect. It has a budget of its own. */
    private Violation shrink(NamedInput named, Violation first, long allowance) {
        CheckCounts spent = new CheckCounts();
        Shrinker shrinker = new Shrinker(named.text(), text -> simpler(Input.of(named.name(), text)));
        Violation found = first;
        String text;
        for (int i = 0;
                i < MOST_SHRINK_ATTEMPTS && spent.states / 4 < budget && (text = shrinker.next()) != null;
                i++) {
            try {
                List<NamedInput> cases = casesOf(new NamedInput(named.name() + ", then shrunk", text));
                Violation again = cases.size() == 1 ? check(cases.get(0), spent, allowance) : null;
                if (again != null && again.fault == first.fault) {
                    found = again;
                    suspect = cases.get(0);
                    shrinker.accept(text);
                }
            } catch (InputException | Violation refusal) {
                // A slip in the shrinker must not cost the author the fault already found.
            }
        }
        return found;
    }

    private List<String> simpler(Input input) {
        try {
            return call(
                    "shrink()",
                    () -> puzzle.generator(options)
                            .map(generator -> List.copyOf(generator.shrink(input)))
                            .orElse(List.of()));
        } catch (Violation inShrinker) {
            return List.of();
        }
    }

    private Instance<?> read(NamedInput named) {
        return refusable("read()", () -> puzzle.read(named.input(), options));
    }

    /** Makes a call in which it is no fault to refuse the input. */
    private static <T> T refusable(String method, Supplier<@Nullable T> code) {
        try {
            return call(method, code);
        } catch (Violation violation) {
            throw violation.getCause() instanceof InputException refusal ? refusal : violation;
        }
    }

    private static <T> T call(String method, Supplier<@Nullable T> code) {
        return CheckedInstance.call(method, NamedPath.START, code);
    }
}
