package dev.forkbound.core.internal.spi.work;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a round found and what it left. Each node under the round's branches was either dealt with and counted, or lies
 * in exactly one open branch.
 *
 * @param open the branches still to search, in any order
 * @param best the best solution that met the round's cutoff
 * @param bestAge the nanoseconds from its finding to the round's end
 * @param bestCut in a deepening search, the highest bound that was cut; otherwise {@link Scores#LOWEST}
 * @param listed the solutions met, if the round lists them
 * @param overflowed whether a path has been dropped because its cost does not fit a long
 * @param endGames whether the puzzle's own solver has closed a subtree
 */
public record RoundResult(
        List<Branch> open,
        @Nullable Solution best,
        long bestAge,
        long bestCut,
        Counts counts,
        List<Solution> listed,
        boolean overflowed,
        boolean endGames)
        implements Serializable {
    /** Returns that of work which has counted no nodes, and has just ended with this solution. */
    public static RoundResult of(@Nullable Solution best) {
        return new RoundResult(List.of(), best, 0, Scores.LOWEST, Counts.ZERO, List.of(), false, false);
    }
}
