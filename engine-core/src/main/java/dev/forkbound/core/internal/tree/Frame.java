package dev.forkbound.core.internal.tree;

import org.jspecify.annotations.Nullable;

/**
 * One depth of a worker's stack: a state and its moves. All that the depth-first loop needs hangs from this one reference,
 * which keeps the loop in registers; parallel arrays indexed by depth do not.
 */
public final class Frame<S> extends MoveList {
    public final int depth;

    public @Nullable Frame<S> child;

    @SuppressWarnings("NullAway.Init") // Until it is first set it is read only as a spare, which may be null.
    public S state;

    /** The address of the first move not yet tried. */
    public int cursor;

    /**
     * The depth of the nearest frame below that had a move left when the search came through it, or -1. Going back there
     * in one step saves a branch for each frame between, which the processor could not have predicted.
     */
    public int fallback;

    /** Makes one with no moves, outside any stack. */
    Frame(long flip, boolean pruning) {
        super(flip, pruning);
        this.depth = 0;
    }

    /** Takes over the moves of a list that is no longer used. */
    public Frame(@Nullable Frame<S> parent, MoveList moves) {
        super(moves);
        this.depth = parent == null ? 0 : parent.depth + 1;
        if (parent != null) {
            parent.child = this;
        }
    }

    /** Returns this frame's depth if its cursor is short of {@code end}, or else its own fallback, without a branch. */
    public int fallbackOfChild(int end) {
        int hasMore = (cursor - end) >> 31;
        return (depth & hasMore) | (fallback & ~hasMore);
    }
}
