package dev.forkbound.core.internal.run;

import dev.forkbound.core.internal.tree.Counts;
import java.time.Duration;
import java.util.OptionalLong;

/**
 * How far a search has come, in the puzzle's own values. Counts and time include the runs that this one resumes.
 *
 * @param answer the best value so far, or the count so far
 * @param bound the proven limit on the optimum, if one is known
 * @param shareDone an estimate from 0 to 1; in a deepening search, of the current iteration
 */
public record ProgressSnapshot(
        OptionalLong answer, OptionalLong bound, double shareDone, Counts counts, Duration elapsed) {}
