package dev.forkbound.core.internal.spi.profile;

import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The work and the span of a tree, measured as one thread walks it. Work is the time on one core, and span the time with no limit on cores.
 *
 * <p>The walk is cut into pieces at places that it reached. The piece that follows a cut also gets the way down to that place from the path to
 * the previous one, so it begins with a branch that another worker could have taken. It could start once the parent of that branch had
 * been visited, which was by the latest piece whose top is shallower. So only the pieces along the current path are kept.
 */
final class CriticalPath {
    /**
     * A stretch of the walk.
     *
     * @param top the depth of its branch. Zero begins a pass through the tree, which waits for all that came before
     * @param start when it would start with no limit on cores
     */
    private record Piece(int top, long nodes, long nanos, long start) {}

    long workNanos;
    long spanNanos;

    private final long handoverNanos;

    /** The deepest comes first. */
    private final Deque<Piece> ancestors = new ArrayDeque<>();

    private MovePath place = MovePath.START;
    private Piece wayDown = new Piece(0, 0, 0, 0);

    /** Takes the time in which a branch reaches another core. */
    CriticalPath(long handoverNanos) {
        this.handoverNanos = handoverNanos;
    }

    /** Adds the work since the last place. The next place is {@link MovePath#START} at the end of a pass. */
    void add(long nodes, long nanos, MovePath next) {
        int top = Math.min(place.sharedLength(next) + 1, next.length());
        long steps = Math.min(next.length() - top, nodes);
        long stepNanos = steps == 0 ? 0 : Math.round((double) nanos * (double) steps / (double) nodes);
        if (wayDown.nodes + nodes > steps) {
            addPiece(wayDown.top, wayDown.nodes + nodes - steps, wayDown.nanos + nanos - stepNanos);
        }
        wayDown = new Piece(top, steps, stepNanos, 0);
        place = next;
    }

    private void addPiece(int top, long nodes, long nanos) {
        while (!ancestors.isEmpty() && ancestors.element().top >= top) {
            ancestors.pop();
        }
        long start = ancestors.isEmpty() ? spanNanos : handedOver(ancestors.element(), top);
        ancestors.push(new Piece(top, nodes, nanos, start));
        workNanos += nanos;
        spanNanos = Math.max(spanNanos, start + nanos);
    }

    /** Only the states on the way down to the branch hold it up. At worst, the core that finishes the parent takes it. */
    private long handedOver(Piece parent, int top) {
        double onTheWay = (double) (top - parent.top) / (double) parent.nodes;
        return parent.start + Math.min(parent.nanos, Math.round(onTheWay * (double) parent.nanos) + handoverNanos);
    }
}
