package dev.forkbound.core.internal.tree;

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
public record Tally(long nodes, long leaves, long pruned, long duplicates, long steals, long solutions) {
    /** Nothing counted. */
    public static final Tally ZERO = new Tally(0, 0, 0, 0, 0, 0);

    /** Returns the sum of two tallies. */
    public Tally plus(Tally other) {
        return new Tally(
                nodes + other.nodes,
                leaves + other.leaves,
                pruned + other.pruned,
                duplicates + other.duplicates,
                steals + other.steals,
                solutions + other.solutions);
    }

    /** Returns this tally for a second visit, whose leaves have been counted before. */
    public Tally withoutLeaves() {
        return new Tally(nodes, 0, pruned, duplicates, steals, solutions);
    }
}
