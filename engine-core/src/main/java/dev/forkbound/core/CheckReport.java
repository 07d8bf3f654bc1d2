package dev.forkbound.core;

import dev.forkbound.core.internal.check.Failure;
import dev.forkbound.core.internal.check.Verdict;
import java.util.List;
import java.util.Optional;

/** What a {@link Check} found, and how much it covered. {@link #toString} tells all of it. */
public final class CheckReport {
    private final Verdict verdict;

    CheckReport(Verdict verdict) {
        this.verdict = verdict;
    }

    /** Whether no fault was found. */
    public boolean passed() {
        return verdict.failure() == null;
    }

    /**
     * Fails a test if a fault was found.
     *
     * @throws AssertionError with the whole report as its message, and any exception of the puzzle as its cause
     */
    public void assertPassed() {
        Failure failure = verdict.failure();
        if (failure != null) {
            throw new AssertionError(toString(), failure.cause());
        }
    }

    /**
     * Returns the name of the fault: {@code state-bound}, {@code move-bound}, {@code dominated-move}, {@code key},
     * {@code changed-parent}, {@code stale-spare}, {@code shared-data}, {@code unstable}, {@code threads},
     * {@code move-name}, {@code repeated-move}, {@code falling-cost}, {@code endless-path}, {@code exception} or
     * {@code generator}. Later releases may add names.
     */
    public Optional<String> fault() {
        return failure().map(Failure::label);
    }

    /** Returns the text of the smallest input found to show the fault, if it came from an input. */
    public Optional<String> input() {
        return failure().flatMap(Failure::input);
    }

    /** Returns the names of the moves that lead to the state at fault, or none if there is no fault. */
    public List<String> path() {
        return failure().map(Failure::path).orElse(List.of());
    }

    /** Returns how many states were made, counting each time one was made again. */
    public long states() {
        return verdict.states();
    }

    /** Whether the whole tree of every input was walked, with no fault found. */
    public boolean exhaustive() {
        return passed() && verdict.wholeTrees() == verdict.inputs();
    }

    private Optional<Failure> failure() {
        return Optional.ofNullable(verdict.failure());
    }

    /** Returns the report for people to read. Its wording may change between releases. */
    @Override
    public String toString() {
        return verdict.toString();
    }
}
