/**
 * What a puzzle implements. Start with {@link dev.forkbound.api.SearchProblem} (the rules) and
 * {@link dev.forkbound.api.Evaluator} (the score and the bound); {@link dev.forkbound.api.Puzzle} makes them a plug-in.
 *
 * <p>A program that follows a release's manual keeps working in later ones, or the changelog gives the step that upgrades it.
 * Opponents and chance are out of scope.
 */
@NullMarked
package dev.forkbound.api;

import org.jspecify.annotations.NullMarked;
