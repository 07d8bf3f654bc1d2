package dev.forkbound.core.internal.local;

import dev.forkbound.core.internal.tree.MoveList;
import org.jspecify.annotations.Nullable;

/**
 * One depth of a worker's stack: a state and its moves. All that the {@link Loop} needs hangs from this one reference,
 * which keeps the loop in registers; parallel arrays indexed by depth do not.
 */
final class Frame<S> extends MoveList {
    final int depth;
    /** The first frame is its own parent. */
    final Frame<S> parent;

    @Nullable
    Frame<S> child;

    @SuppressWarnings("NullAway.Init") // Until it is first set it is read only as a spare, which may be null.
    S state;

    /** The address of the first move not yet tried. */
    int cursor;

    Frame(@Nullable Frame<S> parent, MoveList moves) {
        super(moves);
        this.parent = parent == null ? this : parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
        if (parent != null) {
            parent.child = this;
        }
    }
}
