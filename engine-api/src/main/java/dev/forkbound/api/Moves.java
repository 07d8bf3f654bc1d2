package dev.forkbound.api;

/** Receives the moves of one state. It is valid only during the {@link SearchProblem#moves} call that was given it. */
public interface Moves {
    /** Adds a legal move. */
    void add(int move);

    /**
     * Adds a legal move that the engine may drop without applying it.
     *
     * @param bound a value that no solution reached through this move beats, as in {@link Evaluator#bound}
     */
    void add(int move, long bound);

    /**
     * Adds a move that is legal but never needed: this state, or one of its moves that is not dominated, leads to a
     * solution at least as good and, in a puzzle with a key, in no more moves. It is tried only when counting, when
     * pruning is off and in a replay.
     *
     * <p>That must hold of the state, however it was reached. The move that undoes the last one is needless only on
     * this path, so a puzzle that remembers its last move leaves that one out of the list altogether.
     */
    void addDominated(int move);

    /**
     * Whether a move with this bound could still matter. If not, a puzzle may leave out all the rest of its moves, provided that
     * none of them is bounded better. Nothing else may depend on the answer: the moves before stay the same, in the same order.
     * In a count and a replay every move is wanted.
     */
    default boolean wants(long bound) {
        return true;
    }
}
