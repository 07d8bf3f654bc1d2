package dev.forkbound.core;

import dev.forkbound.core.internal.driver.Standing;
import java.time.Duration;
import java.util.OptionalLong;

/** How far a running {@link Search} has come. After a resume, it includes the earlier runs. */
public final class Progress {
    private final Standing standing;

    Progress(Standing standing) {
        this.standing = standing;
    }

    /** Returns the time spent searching. */
    public Duration elapsed() {
        return standing.elapsed();
    }

    /** Returns the number of states visited. */
    public long nodes() {
        return standing.tally().nodes();
    }

    /** Returns the best value so far, or the count so far. Empty if no solution has been found. */
    public OptionalLong answer() {
        return standing.answer();
    }

    /** Returns a value that no solution beats. Empty if no limit is known. */
    public OptionalLong bound() {
        return standing.bound();
    }

    /**
     * Returns a rough estimate from 0 to 1, which takes sibling subtrees to be of one size. In a deepening search it
     * covers the current iteration.
     */
    public double shareDone() {
        return standing.shareDone();
    }
}
