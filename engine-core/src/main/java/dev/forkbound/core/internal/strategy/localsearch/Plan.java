package dev.forkbound.core.internal.strategy.localsearch;

import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import java.util.Arrays;

/**
 * An edited list of moves, to be played with repair: at each step the legal move that comes first among those not yet played. So a
 * move that is not legal yet waits until it is.
 *
 * <p>A move is known by its identity in {@link Choices}. Those are hashed with no care for collisions, which can only make another legal
 * move be chosen.
 */
final class Plan {
    /** The place of a move that is not in the list. */
    static final int ABSENT = Integer.MAX_VALUE;

    private int[] moves = new int[0];
    private int size;

    /** By hash, the first place of a move that has not been played. */
    private int[] firstPlace = new int[0];

    /** By place, the next place of the same move. */
    private int[] nextPlace = new int[0];

    private int shift;

    /** Begins again with part of a path. */
    void reset(int[] path, int from, int to) {
        for (int place = 0; place < size; place++) {
            firstPlace[slotOf(moves[place])] = ABSENT;
        }
        size = to - from;
        if (size >= moves.length) {
            moves = new int[2 * size + 2];
            nextPlace = new int[moves.length];
            firstPlace = new int[IntMath.ceilingPowerOfTwo(Math.max(1024, 2 * moves.length))];
            shift = Integer.numberOfLeadingZeros(firstPlace.length) + 1;
            Arrays.fill(firstPlace, ABSENT);
        }
        System.arraycopy(path, from, moves, 0, size);
    }

    private int slotOf(int move) {
        return (move * 0x9E3779B9) >>> shift;
    }

    int size() {
        return size;
    }

    int get(int place) {
        return moves[place];
    }

    /** Returns the first place of a move, or the size if it has none. */
    int find(int move) {
        int place = 0;
        while (place < size && moves[place] != move) {
            place++;
        }
        return place;
    }

    void set(int place, int move) {
        size = Math.max(size, place + 1);
        moves[place] = move;
    }

    /** Takes a move out. */
    void remove(int place) {
        System.arraycopy(moves, place + 1, moves, place, --size - place);
    }

    /** Puts the moves from one place up to another in front of those before them. */
    void bringForward(int from, int to) {
        Ints.rotate(moves, to - from, 0, to);
    }

    /** Ends the edits, and begins the play. */
    void index() {
        for (int place = size - 1; place >= 0; place--) {
            nextPlace[place] = firstPlace[slotOf(moves[place])];
            firstPlace[slotOf(moves[place])] = place;
        }
    }

    /** Returns the first place of a move that has not been played, or {@link #ABSENT}. */
    int placeOf(int move) {
        return firstPlace[slotOf(move)];
    }

    void play(int place) {
        firstPlace[slotOf(moves[place])] = nextPlace[place];
    }
}
