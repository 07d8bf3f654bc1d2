package dev.forkbound.core.internal.tree;

import org.jspecify.annotations.Nullable;

/**
 * The moves from the start to a node. Trails are immutable and share their beginnings, so a deep frontier costs one
 * link a branch. They compare in the order in which one thread would visit their nodes.
 */
public final class Trail implements Comparable<Trail> {
    /** The most moves on a path. */
    public static final int LONGEST = 10_000;

    /** The trail of no moves. */
    public static final Trail START = new Trail(null, 0, 0);

    private final Trail parent;
    private final int move;
    private final int rank;
    private final int length;

    private Trail(@Nullable Trail parent, int move, int rank) {
        this.parent = parent == null ? this : parent;
        this.move = move;
        this.rank = rank;
        this.length = parent == null ? 0 : parent.length + 1;
    }

    /**
     * Returns this trail with one more move.
     *
     * @param rank the move's place among those tried from its state. It orders trails; only the move identifies one
     */
    public Trail then(int move, int rank) {
        return new Trail(this, move, rank);
    }

    /** Returns the number of moves. */
    public int length() {
        return length;
    }

    /** Returns the last move. */
    public int move() {
        return move;
    }

    /** Returns the rank of the last move. */
    public int rank() {
        return rank;
    }

    /** Returns the trail of the first moves, or this one if it has no more than that. */
    public Trail prefix(int moves) {
        Trail prefix = this;
        while (prefix.length > moves) {
            prefix = prefix.parent;
        }
        return prefix;
    }

    /** Returns the prefixes that are longer than {@code skipped}, shortest first: one for each later move. */
    public Trail[] stepsAfter(int skipped) {
        Trail[] steps = new Trail[length - skipped];
        for (Trail step = this; step.length > skipped; step = step.parent) {
            steps[step.length - skipped - 1] = step;
        }
        return steps;
    }

    /** Returns how many first moves the two trails have in common. */
    @SuppressWarnings("ReferenceEquality") // A link that both share ends the walk early.
    public int sharedLength(Trail other) {
        Trail mine = prefix(other.length);
        Trail theirs = other.prefix(length);
        int shared = mine.length;
        for (; mine != theirs; mine = mine.parent, theirs = theirs.parent) {
            if (mine.move != theirs.move) {
                shared = mine.length - 1;
            }
        }
        return shared;
    }

    @Override
    public int compareTo(Trail other) {
        int shared = sharedLength(other);
        return shared == length || shared == other.length
                ? Integer.compare(length, other.length)
                : compareSiblings(prefix(shared + 1), other.prefix(shared + 1));
    }

    /** Ranks can tie if a checkpoint was written by a release that ordered the moves differently. */
    private static int compareSiblings(Trail a, Trail b) {
        return a.rank != b.rank ? Integer.compare(a.rank, b.rank) : Integer.compare(a.move, b.move);
    }
}
