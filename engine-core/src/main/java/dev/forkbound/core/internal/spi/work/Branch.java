package dev.forkbound.core.internal.spi.work;

import java.io.Serializable;

/**
 * A node that has not been visited, with everything below it: the unit of work for a thief, a checkpoint and another
 * machine. It can also be a <i>range</i> of siblings, so that a node with a million moves left is not a million branches.
 *
 * @param bound a score that no solution in the branch beats
 * @param share the part of the whole tree that the branch would be if siblings were all of one size
 * @param siblings how many of the moves that are listed after the path's last one it takes in too
 */
public record Branch(MovePath path, long bound, double share, int siblings)
        implements Comparable<Branch>, Serializable {
    /** More untried moves than this at one node are kept as a range. */
    public static final int MOST_SINGLES = 64;

    /** Makes a branch of one node. */
    public Branch(MovePath path, long bound, double share) {
        this(path, bound, share, 0);
    }

    /** Returns the whole tree. */
    public static Branch root(long bound) {
        return new Branch(MovePath.START, bound, 1);
    }

    @Override
    public int compareTo(Branch other) {
        return path.compareTo(other.path);
    }
}
