package dev.forkbound.core;

import dev.forkbound.core.internal.check.CheckCounts;
import dev.forkbound.core.internal.check.FaultReport;
import java.util.List;
import java.util.Optional;

/** What a {@link Check} found, and how much it covered. {@link #toString} tells all of it. */
public final class CheckReport {
    private final Optional<FaultReport> failure;
    private final CheckCounts counts;
    private final long seed;

    CheckReport(Optional<FaultReport> failure, CheckCounts counts, long seed) {
        this.failure = failure;
        this.counts = counts;
        this.seed = seed;
    }

    /** Whether no fault was found. */
    public boolean passed() {
        return failure.isEmpty();
    }

    /**
     * Fails a test if a fault was found.
     *
     * @throws AssertionError with the whole report as its message, and any exception of the puzzle as its cause
     */
    public void assertPassed() {
        if (failure.isPresent()) {
            throw new AssertionError(toString(), failure.get().cause());
        }
    }

    /**
     * Returns the name of the fault: {@code state-bound}, {@code move-bound}, {@code dominated-move}, {@code key},
     * {@code end-game}, {@code changed-parent}, {@code changed-state},
     * {@code stale-spare}, {@code shared-data}, {@code unstable}, {@code threads},
     * {@code move-name}, {@code repeated-move}, {@code falling-cost}, {@code endless-path}, {@code exception} or
     * {@code generator}. Later releases may add names.
     */
    public Optional<String> fault() {
        return failure.map(FaultReport::label);
    }

    /** Returns the text of the smallest input found to show the fault, if it came from an input. */
    public Optional<String> input() {
        return failure.map(FaultReport::input);
    }

    /** Returns the names of the moves that lead to the state at fault, or none if there is no fault. */
    public List<String> path() {
        return failure.map(FaultReport::path).orElse(List.of());
    }

    /** Returns how many states were made, counting each time one was made again. */
    public long states() {
        return counts.states;
    }

    /** Whether the whole tree of every input was walked, with no fault found. */
    public boolean exhaustive() {
        return passed() && counts.isExhaustive();
    }

    /** Returns the report for people to read. Its wording may change between releases. */
    @Override
    public String toString() {
        String effort = counts.effort() + ", with seed " + seed + ".";
        return passed()
                ? "No fault found in " + effort + "\n" + counts.coverage()
                : failure.get().text() + "\n\nFound after " + effort;
    }
}
