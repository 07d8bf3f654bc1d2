package dev.forkbound.core.internal.spi.work;

import com.google.common.primitives.Ints;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moves from the start to a node. Paths are immutable and share their beginnings, so a deep frontier costs one
 * link a branch. They compare in the order in which one thread would visit their nodes.
 */
public final class MovePath implements Comparable<MovePath> {
    /** The most moves on a depth-first stack. A strategy that keeps its nodes has no limit but memory. */
    public static final int LONGEST = 100_000;

    /** The path of no moves. */
    public static final MovePath START = new MovePath(null, 0, 0);

    private final MovePath parent;
    private final int move;
    private final int rank;
    private final int length;

    private MovePath(@Nullable MovePath parent, int move, int rank) {
        this.parent = parent == null ? this : parent;
        this.move = move;
        this.rank = rank;
        this.length = parent == null ? 0 : parent.length + 1;
    }

    /**
     * Returns this path with one more move.
     *
     * @param rank the move's place among those tried from its state. It orders paths; only the move identifies one
     */
    public MovePath then(int move, int rank) {
        return new MovePath(this, move, rank);
    }

    /** Returns the path of some moves, with 0 for each rank. */
    public static MovePath of(int[] moves) {
        MovePath path = START;
        for (int move : moves) {
            path = path.then(move, 0);
        }
        return path;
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

    /** Returns the path of the first moves, or this one if it has no more than that. */
    public MovePath prefix(int moves) {
        MovePath prefix = this;
        while (prefix.length > moves) {
            prefix = prefix.parent;
        }
        return prefix;
    }

    /** Returns the prefixes that are longer than {@code skipped}, shortest first: one for each later move. */
    public MovePath[] stepsAfter(int skipped) {
        MovePath[] steps = new MovePath[length - skipped];
        for (MovePath step = this; step.length > skipped; step = step.parent) {
            steps[step.length - skipped - 1] = step;
        }
        return steps;
    }

    /** Returns the codes of the moves. */
    public List<Integer> moves() {
        int[] moves = new int[length];
        for (MovePath step = this; step.length > 0; step = step.parent) {
            moves[step.length - 1] = step.move;
        }
        return Collections.unmodifiableList(Ints.asList(moves));
    }

    /** Returns how many first moves the two paths have in common. */
    @SuppressWarnings("ReferenceEquality") // A link that both share ends the walk early.
    public int sharedLength(MovePath other) {
        MovePath mine = prefix(other.length);
        MovePath theirs = other.prefix(length);
        int shared = mine.length;
        for (; mine != theirs; mine = mine.parent, theirs = theirs.parent) {
            if (mine.move != theirs.move) {
                shared = mine.length - 1;
            }
        }
        return shared;
    }

    @Override
    public int compareTo(MovePath other) {
        int shared = sharedLength(other);
        return shared == length || shared == other.length
                ? Integer.compare(length, other.length)
                : compareSiblings(prefix(shared + 1), other.prefix(shared + 1));
    }

    /** Ranks can tie if a checkpoint was written by a release that ordered the moves differently. */
    private static int compareSiblings(MovePath a, MovePath b) {
        return a.rank != b.rank ? Integer.compare(a.rank, b.rank) : Integer.compare(a.move, b.move);
    }
}
