package dev.forkbound.core.internal.tree;

import static com.google.common.base.Preconditions.checkState;

import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.core.internal.space.RankedMoves;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Scores;
import java.util.Arrays;

/**
 * The moves of one state. These are the search's only {@link Moves} methods, so a puzzle's calls to them always inline.
 * A move takes two words, its code and its bound, and is addressed by the first, from 0. The upper half of a code's
 * word counts the moves dropped before it, so that a move's rank does not depend on the incumbent.
 */
public abstract sealed class MoveList implements RankedMoves permits Frame {
    /** The distance from one move's address to the next. */
    public static final int STRIDE = 2;

    private final long flip;
    private final boolean pruning;
    private long[] words;
    private int end;
    private int dropped;
    private int unranked;
    private long limit;
    private long cutoff;
    private long bestDropped;

    /**
     * Returns an empty list. Without pruning, it keeps dominated moves and ignores the bounds of moves. Every list is a {@link Frame}: a
     * puzzle's code that met a second class in mid-search would be compiled again, and run slower from then on.
     */
    public static MoveList of(long flip, boolean pruning) {
        return new Frame<>(flip, pruning);
    }

    MoveList(long flip, boolean pruning) {
        this.flip = flip;
        this.pruning = pruning;
        this.words = new long[4 * STRIDE];
    }

    MoveList(MoveList old) {
        flip = old.flip;
        pruning = old.pruning;
        words = old.words;
        end = old.end;
    }

    /** Empties the list for a state with the given bound. */
    public final void open(long stateBound) {
        end = 0;
        limit = stateBound;
    }

    /** Clears the counts, and drops the coming moves that are bounded below {@code cutoff}. It matters when pruning. */
    public final void sift(long cutoff, long bestDroppedSoFar) {
        dropped = 0;
        unranked = 0;
        this.cutoff = cutoff;
        bestDropped = bestDroppedSoFar;
    }

    /** Replaces the contents with the moves of one state, and returns how many there are. */
    public final <S> int list(SearchProblem<S> problem, S state) {
        open(Scores.UNLIMITED);
        sift(Scores.LOWEST, Scores.LOWEST);
        problem.moves(state, this);
        return end / STRIDE;
    }

    @Override
    public final void add(int move) {
        push(move, limit);
    }

    @Override
    public final void add(int move, long bound) {
        long score = bound ^ flip;
        if (!pruning) {
            push(move, limit);
        } else if (score >= cutoff) {
            push(move, Math.min(limit, score));
        } else {
            dropped++;
            if (score > bestDropped) {
                bestDropped = score;
            }
        }
    }

    /** The moves left out count as one, and take no rank, since the puzzle may go on to list them after all. */
    @Override
    public final boolean wants(long bound) {
        long score = bound ^ flip;
        if (!pruning || score >= cutoff) {
            return true;
        }
        unranked++;
        if (score > bestDropped) {
            bestDropped = score;
        }
        return false;
    }

    @Override
    public final void addDominated(int move) {
        if (pruning) {
            unranked++;
        } else {
            push(move, limit);
        }
    }

    @Override
    public final void skipTo(int rank) {
        dropped = rank - end / STRIDE;
    }

    private void push(int move, long bound) {
        int at = end;
        long[] list = words;
        if (at + 1 >= list.length) {
            list = grow();
        }
        list[at] = ((long) dropped << 32) | Integer.toUnsignedLong(move);
        list[at + 1] = bound;
        end = at + STRIDE;
    }

    /** Whether it takes enough memory to matter, which no budget counts. */
    public final boolean isLarge() {
        return words.length > 1 << 16;
    }

    /** Empties the list and, if it is large, gives up its room. */
    public final void release() {
        end = 0;
        words = isLarge() ? new long[4 * STRIDE] : words;
    }

    private long[] grow() {
        words = Arrays.copyOf(words, Math.multiplyExact(words.length, 2));
        return words;
    }

    /** Returns the address after the last move kept. */
    public final int end() {
        return end;
    }

    /** Returns the move at an address. */
    public final int code(int at) {
        return (int) words[at];
    }

    /** Returns the place of the move at an address among those listed, dropped ones included. */
    public final int rank(int at) {
        return at / STRIDE + (int) (words[at] >> 32);
    }

    /** Returns the score that nothing reached through the move at an address beats. */
    public final long bound(int at) {
        return words[at + 1];
    }

    /** Returns the address of a move, or {@link #end} if it is not in the list. */
    public final int find(int move) {
        int at = 0;
        while (at < end && code(at) != move) {
            at += STRIDE;
        }
        return at;
    }

    /** Drops the moves after those of a range, bounds the rest as the range is, and returns the address of its first. */
    public final int restrictTo(Branch range) {
        int first = find(range.path().move());
        checkState(first < end, "a state's moves differ from those that it listed before");
        while (rank(end - STRIDE) > rank(first) + range.siblings()) {
            end -= STRIDE;
        }
        for (int at = 0; at < end; at += STRIDE) {
            words[at + 1] = Math.min(words[at + 1], range.bound());
        }
        return first;
    }

    /** Returns the moves from one address up to another, as a branch below a path. Each move has the given share. */
    public final Branch branch(MovePath parent, int from, int to, double share) {
        long bound = Scores.LOWEST;
        for (int at = from; at < to; at += STRIDE) {
            bound = Math.max(bound, bound(at));
        }
        return new Branch(
                parent.then(code(from), rank(from)),
                bound,
                share * (to - from) / STRIDE,
                rank(to - STRIDE) - rank(from));
    }

    /** Returns how many moves were left out since {@link #sift}, for their bound or as dominated. */
    public final int skipped() {
        return dropped + unranked;
    }

    /** Returns the best bound that has been dropped. */
    public final long bestDropped() {
        return bestDropped;
    }
}
