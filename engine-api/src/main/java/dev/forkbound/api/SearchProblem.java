package dev.forkbound.api;

import org.jspecify.annotations.Nullable;

/**
 * The rules of one puzzle instance. All workers share this object, so it must be immutable, and each method must give
 * the same result whenever it is given the same state.
 *
 * <pre>{@code
 * record Climb(int top) implements SearchProblem<Integer> {
 *     public Integer start() { return 0; }
 *     public void moves(Integer stair, Moves out) {
 *         for (int step = Math.min(2, top - stair); step > 0; step--) out.add(step);
 *     }
 *     public Integer apply(Integer stair, int step, Integer spare) { return stair + step; }
 *     public boolean isSolution(Integer stair) { return stair == top; }
 * }
 * }</pre>
 *
 * <p>A state is used by one thread at a time, and each use sees the last one's writes. So a state may cache
 * work. If it does, or if {@link #apply} uses its spare, {@link #start} and {@code apply} must return states that share
 * nothing mutable with any other state.
 *
 * <p>{@link #moves} is always called on a state before {@code apply} is, in a replay too, and never on a state that was
 * cut. Every other method may be skipped or repeated, so nothing may rely on its having run. All of them run on
 * the engine's threads, so they must not join fork-join tasks or use parallel streams.
 *
 * @param <S> a position in the puzzle
 */
public interface SearchProblem<S> {
    /** Returns the position before any move. It is called many times, on any thread. */
    S start();

    /** Lists the legal moves, the most promising first, each once. A move is any {@code int} the puzzle chooses. */
    void moves(S state, Moves out);

    /**
     * Returns the position after a move, leaving the meaning of {@code state} unchanged.
     *
     * @param move one of the moves that {@link #moves} listed for {@code state}
     * @param spare a dead state of this problem, or null. A simple puzzle ignores it. A fast one overwrites all of it,
     *     caches included, and returns it, so that the search allocates nothing
     */
    S apply(S state, int move, @Nullable S spare);

    /** Whether a path may end here. The search also goes on past a solution that has moves. Default: every state. */
    default boolean isSolution(S state) {
        return true;
    }

    /**
     * Writes what identifies the state, so that the engine can cut it when it meets it again. Writing nothing, the
     * default, means that this state is not looked up; that suits states too cheap to be worth it.
     *
     * <p>Of two states with one key, the one reached in no more moves and with no worse a {@link Evaluator#value} must
     * be able to match whatever the other can do: it leads to a solution at least as good, in no more further moves.
     * The engine cuts the other. So a key may leave out the moves left and the score so far.
     * {@link Instance#countingByKey} asks something else of a key.
     */
    default void key(S state, Key out) {}

    /**
     * Whether the number of moves made can matter in a way that the {@link #key} leaves out, as a limit on moves does. Return false if
     * it cannot: of two states with one key, the one with no worse a value must then match the other however many moves it took to
     * reach. Best first then keeps one path to each key, which can be a tenth of the nodes where costs vary. Default: true.
     */
    default boolean limitsMoves() {
        return true;
    }

    /** Names a move for people and for {@code replay}. Each move of a state needs a name of its own, with no comma. */
    default String moveName(S state, int move) {
        return Integer.toString(move);
    }

    /** Draws a state, on as many lines as it needs. ANSI colours are allowed, and are removed off a terminal. */
    default String render(S state) {
        return String.valueOf(state);
    }
}
