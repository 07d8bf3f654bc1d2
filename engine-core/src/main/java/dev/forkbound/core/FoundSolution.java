package dev.forkbound.core;

import java.util.List;
import java.util.OptionalLong;

/**
 * One solution, as {@link Search#onSolution} reports it.
 *
 * @param value empty in a count
 * @param path the names of the moves that lead to it
 * @param moves the same moves as the puzzle's own codes
 * @param drawing what the puzzle's {@code render} makes of it
 */
public record FoundSolution(OptionalLong value, List<String> path, List<Integer> moves, String drawing) {}
