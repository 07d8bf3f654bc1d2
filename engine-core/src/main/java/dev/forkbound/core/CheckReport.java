package dev.forkbound.core;

import dev.forkbound.core.internal.check.CheckOutcome;
import dev.forkbound.core.internal.check.FaultReport;
import java.util.List;
import java.util.Optional;

/** What a {@link Check} found, and how much it covered. {@link #toString} tells all of it. */
public final class CheckReport {
    private final CheckOutcome outcome;

    CheckReport(CheckOutcome outcome) {
        this.outcome = outcome;
    }

    /** Whether no fault was found. */
    public boolean passed() {
        return outcome.failure() == null;
    }

    /**
     * Fails a test if a fault was found.
     *
     * @throws AssertionError with the whole report as its message, and any exception of the puzzle as its cause
     */
    public void assertPassed() {
        FaultReport failure = outcome.failure();
        if (failure != null) {
            throw new AssertionError(toString(), failure.cause());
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
        return failure().map(FaultReport::label);
    }

    /** Returns the text of the smallest input found to show the fault, if it came from an input. */
    public Optional<String> input() {
        return failure().flatMap(FaultReport::input);
    }

    /** Returns the names of the moves that lead to the state at fault, or none if there is no fault. */
    public List<String> path() {
        return failure().map(FaultReport::path).orElse(List.of());
    }

    /** Returns how many states were made, counting each time one was made again. */
    public long states() {
        return outcome.states();
    }

    /** Whether the whole tree of every input was walked, with no fault found. */
    public boolean exhaustive() {
        return passed() && outcome.wholeTrees() == outcome.inputs();
    }

    private Optional<FaultReport> failure() {
        return Optional.ofNullable(outcome.failure());
    }

    /** Returns the report for people to read. Its wording may change between releases. */
    @Override
    public String toString() {
        return outcome.toString();
    }
}
