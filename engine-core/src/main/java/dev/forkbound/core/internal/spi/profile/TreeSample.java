package dev.forkbound.core.internal.spi.profile;

import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.ArrayList;
import java.util.List;

/**
 * The shape and cost of a tree, as one thread's walk through it cut into pieces of about equal time.
 *
 * <p>Each cut is a place that the walk reached. The piece that follows it also gets the way down to that place from the
 * path to the previous one, so it begins with a branch that another worker could have taken. The paths are not kept: a
 * piece hangs from the latest one whose top is shallower, and a subtree's size is the sum of the pieces in it. When the
 * sample is full, neighbours merge and new pieces are made twice as long, so a search of any length fits.
 */
final class TreeSample {
    /** Leaves each of 1,024 cores at least 32 pieces. */
    static final int MOST_PIECES = 1 << 16;

    /**
     * A stretch of the walk.
     *
     * @param top the depth of its branch. Zero begins a pass through the tree, which waits for all that came before
     */
    record Piece(int top, long nodes, long nanos) {
        Piece merge(Piece next) {
            return new Piece(Math.min(top, next.top), nodes + next.nodes, nanos + next.nanos);
        }
    }

    private final int mostPieces;
    private List<Piece> pieces = new ArrayList<>();
    private MovePath place = MovePath.START;
    private Piece wayDown = new Piece(0, 0, 0);
    private long grain;

    TreeSample(int mostPieces) {
        this.mostPieces = mostPieces;
    }

    /** Returns how long a piece should be, at least. */
    long grain() {
        return grain;
    }

    /** Adds the work since the last place. The next place is {@link MovePath#START} at the end of a pass. */
    void add(long nodes, long nanos, MovePath next) {
        int top = Math.min(place.sharedLength(next) + 1, next.length());
        long steps = Math.min(next.length() - top, nodes);
        long stepNanos = steps == 0 ? 0 : Math.round((double) nanos * (double) steps / (double) nodes);
        if (wayDown.nodes() + nodes > steps) {
            pieces.add(new Piece(wayDown.top(), wayDown.nodes() + nodes - steps, wayDown.nanos() + nanos - stepNanos));
        }
        wayDown = new Piece(top, steps, stepNanos);
        place = next;
        if (pieces.size() >= mostPieces) {
            coarsen();
        }
    }

    private void coarsen() {
        List<Piece> merged = new ArrayList<>();
        long total = 0;
        for (int i = 0; i < pieces.size(); i += 2) {
            Piece pair = i + 1 < pieces.size() ? pieces.get(i).merge(pieces.get(i + 1)) : pieces.get(i);
            merged.add(pair);
            total += pair.nanos();
        }
        pieces = merged;
        grain = total / merged.size();
    }

    List<Piece> pieces() {
        return pieces;
    }
}
