/**
 * What a puzzle implements. Start with {@link dev.forkbound.api.SearchProblem} (the rules) and
 * {@link dev.forkbound.api.Evaluator} (the score and the bound); {@link dev.forkbound.api.Puzzle} makes them a plug-in.
 *
 * <p>Code written against this package keeps working in every later release. Opponents and chance are out of scope.
 */
@NullMarked
package dev.forkbound.api;

import org.jspecify.annotations.NullMarked;
