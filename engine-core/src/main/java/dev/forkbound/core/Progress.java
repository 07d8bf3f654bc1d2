package dev.forkbound.core;

import dev.forkbound.core.internal.run.ProgressSnapshot;
import java.time.Duration;
import java.util.OptionalLong;

/** How far a running {@link Search} has come. After a resume, it includes the earlier runs. */
public final class Progress {
    private final ProgressSnapshot progress;

    Progress(ProgressSnapshot progress) {
        this.progress = progress;
    }

    /** Returns the time spent searching. */
    public Duration elapsed() {
        return progress.elapsed();
    }

    /** Returns the number of states visited. */
    public long nodes() {
        return progress.counts().nodes();
    }

    /**
     * Returns the best value so far, or the count so far. Empty if no solution has been found, or if a count has
     * outgrown a {@code long}.
     */
    public OptionalLong answer() {
        return progress.answer();
    }

    /** Returns a value that no solution beats. Empty if no limit is known. */
    public OptionalLong bound() {
        return progress.bound();
    }

    /**
     * Returns a rough estimate from 0 to 1, which takes sibling subtrees to be of one size. Under deepening it
     * covers the current iteration. Under best first it is 0 until there is a solution for the bound to approach,
     * and under a beam alone it stays 0.
     */
    public double shareDone() {
        return progress.shareDone();
    }
}
