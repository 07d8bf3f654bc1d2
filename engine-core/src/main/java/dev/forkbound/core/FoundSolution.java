package dev.forkbound.core;

import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;

/**
 * One solution, as {@link Search#onSolution} reports it.
 *
 * @param value empty in a count
 * @param path the names of the moves that lead to it
 * @param moves the same moves as the puzzle's own codes
 * @param drawing what the puzzle's {@code render} makes of it
 * @param elapsed the time spent searching when it was reported
 * @param nodes the states visited by then
 * @param bound a value that was then known to be beaten by no solution, if one was
 */
public record FoundSolution(
        OptionalLong value,
        List<String> path,
        List<Integer> moves,
        String drawing,
        Duration elapsed,
        long nodes,
        OptionalLong bound) {}
