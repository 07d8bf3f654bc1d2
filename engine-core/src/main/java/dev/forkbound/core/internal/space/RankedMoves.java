package dev.forkbound.core.internal.space;

import dev.forkbound.api.Moves;

/** The engine's list of moves. A checkpoint knows how far a state's moves were tried by their <i>ranks</i>, or places in the list. */
public interface RankedMoves extends Moves {
    /** Says that the next move has this rank, because some before it cannot be made. */
    void skipTo(int rank);
}
