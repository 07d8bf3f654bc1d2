package dev.forkbound.core.internal.tree;

import java.util.List;
import java.util.OptionalLong;

/**
 * A solution as a listener is shown it.
 *
 * @param value empty in a count
 * @param path the names of the moves
 */
public record SolutionView(OptionalLong value, List<Integer> moves, List<String> path, String drawing) {}
