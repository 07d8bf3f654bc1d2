package dev.forkbound.core.internal.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a round found and what it left. Each node under the round's branches was either dealt with and counted, or lies
 * in exactly one open branch.
 *
 * @param open the branches still to search, in any order
 * @param best the best solution that met the round's cutoff
 * @param bestCut in a deepening search, the highest bound that was cut; otherwise {@link Scores#LOWEST}
 * @param listed the solutions met, if the round lists them
 * @param overflowed whether a path has been dropped because its cost does not fit a long
 */
public record RoundResult(
        List<Branch> open,
        @Nullable Solution best,
        long bestCut,
        Counts counts,
        List<Solution> listed,
        boolean overflowed) {}
