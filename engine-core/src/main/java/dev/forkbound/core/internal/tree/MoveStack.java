package dev.forkbound.core.internal.tree;

import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import java.util.Arrays;

/**
 * The move lists of the states along a path, one after another. It is the search's only {@link Moves}, so a puzzle's
 * calls to it always inline. A move takes two words, its code and its bound, and is addressed by the first.
 */
public final class MoveStack implements Moves {
    /** The distance from one move's address to the next. */
    public static final int STRIDE = 2;

    private final long flip;
    private final boolean pruning;
    private long[] words = new long[512];
    private int end;
    private long limit;
    private long dominated;

    /** Without pruning, the stack keeps dominated moves and ignores the bounds of moves. */
    public MoveStack(long flip, boolean pruning) {
        this.flip = flip;
        this.pruning = pruning;
    }

    /** Makes the next moves go to {@code start}, none with a bound above that of their state. */
    public MoveStack open(int start, long stateBound) {
        end = start;
        limit = stateBound;
        return this;
    }

    /** Replaces the contents with the moves of one state, and returns how many there are. */
    public <S> int list(SearchProblem<S> problem, S state) {
        long before = dominated;
        problem.moves(state, open(0, Scores.UNLIMITED));
        dominated = before;
        return end / STRIDE;
    }

    @Override
    public void add(int move) {
        push(move, limit);
    }

    @Override
    public void add(int move, long bound) {
        push(move, pruning ? Math.min(limit, bound ^ flip) : limit);
    }

    @Override
    public void addDominated(int move) {
        if (pruning) {
            dominated++;
        } else {
            push(move, limit);
        }
    }

    private void push(int move, long bound) {
        int at = end;
        if (at + 1 >= words.length) {
            words = Arrays.copyOf(words, Math.multiplyExact(words.length, 2));
        }
        words[at + 1] = bound;
        words[at] = move;
        end = at + STRIDE;
    }

    /** Returns the address after the last move added. */
    public int end() {
        return end;
    }

    /** Returns the move at an address. */
    public int code(int at) {
        return (int) words[at];
    }

    /** Returns the score that nothing reached through the move at an address beats. */
    public long bound(int at) {
        return words[at + 1];
    }

    /** Returns how many dominated moves have been dropped, ever. */
    public long dominated() {
        return dominated;
    }
}
