package dev.forkbound.core;

import java.time.Duration;
import java.util.OptionalLong;

/**
 * How far a running {@link Search} has come. After a resume, it includes the earlier runs.
 *
 * @param elapsed the time spent searching
 * @param nodes the number of states visited
 * @param answer the best value so far, or the count so far. Empty if no solution has been found, if a count has outgrown a
 *     {@code long}, or if only its remainder is wanted
 * @param bound a value that no solution beats. Empty if no limit is known
 * @param shareDone a rough estimate from 0 to 1, which takes sibling subtrees to be of one size. Under deepening it covers the current
 *     iteration. Under best first it is 0 until there is a solution for the bound to approach, and under a beam alone it stays 0
 */
public record Progress(Duration elapsed, long nodes, OptionalLong answer, OptionalLong bound, double shareDone) {}
