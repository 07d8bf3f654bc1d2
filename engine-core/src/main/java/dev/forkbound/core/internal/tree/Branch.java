package dev.forkbound.core.internal.tree;

/**
 * A node that has not been visited, with everything below it: the unit of work for a thief, a checkpoint and another
 * machine.
 *
 * @param bound a score that no solution in the branch beats
 * @param share the part of the whole tree that the branch would be if siblings were all of one size
 */
public record Branch(MovePath path, long bound, double share) implements Comparable<Branch> {
    /** Returns the whole tree. */
    public static Branch root(long bound) {
        return new Branch(MovePath.START, bound, 1);
    }

    @Override
    public int compareTo(Branch other) {
        return path.compareTo(other.path);
    }
}
