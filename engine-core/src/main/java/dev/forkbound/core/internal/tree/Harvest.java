package dev.forkbound.core.internal.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a round found and what it left. Each node under the round's branches was either dealt with and tallied, or lies
 * in exactly one open branch.
 *
 * @param open the branches still to search, in any order
 * @param best the best solution that met the round's need
 * @param bestCut in a deepening search, the highest bound that was cut; otherwise {@link Scores#LOWEST}
 */
public record Harvest(List<Branch> open, @Nullable Solution best, long bestCut, Tally tally) {}
