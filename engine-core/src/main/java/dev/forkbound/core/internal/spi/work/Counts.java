package dev.forkbound.core.internal.spi.work;

import java.io.Serializable;

/**
 * What some part of a search counted.
 *
 * @param nodes states visited
 * @param leaves states that had no move
 * @param pruned states and moves cut by a bound, and dominated moves
 * @param duplicates states cut by the table
 * @param steals branches that one worker took over from another
 * @param solutions solutions met, in a counting search only
 */
public record Counts(long nodes, long leaves, long pruned, long duplicates, long steals, long solutions)
        implements Serializable {
    /** Nothing counted. */
    public static final Counts ZERO = new Counts(0, 0, 0, 0, 0, 0);

    /** Returns the sum of two counts. */
    public Counts plus(Counts other) {
        return new Counts(
                nodes + other.nodes,
                leaves + other.leaves,
                pruned + other.pruned,
                duplicates + other.duplicates,
                steals + other.steals,
                solutions + other.solutions);
    }

    /** Returns these counts for a second visit, whose leaves have been counted before. */
    public Counts withoutLeaves() {
        return new Counts(nodes, 0, pruned, duplicates, steals, solutions);
    }
}
