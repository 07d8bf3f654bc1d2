package dev.forkbound.game2048.internal;

import static dev.forkbound.game2048.internal.Lanes.BITS;

/**
 * Bounds the two moves on one axis by looking two moves ahead, without building a board.
 *
 * <p><b>The mass test.</b> A tile merges at most once a move. So with r moves left, a tile of rank T can only be made
 * of tiles of rank T - r or more, and these must sum to at least its value. A board's <em>reach</em> is a rank that no
 * sequence of moves beats, and T - r for that rank is its <em>floor</em>. The question for each move is whether the
 * reach can still be made; if not, one rank less is a bound.
 *
 * <p><b>One move ahead,</b> the test counts only tiles above the floor: those there now, and one for each pair of floor
 * tiles that merges. Both directions merge half of each run, rounded down, so they share this sum.
 *
 * <p><b>Two moves ahead,</b> it counts only tiles above the <em>next</em> rank, floor + 1: those there after the first
 * move, and one for each pair of next tiles that the second move merges. To count these pairs it is enough to know,
 * after the first move, how long each line is and where its next tiles lie. The second move is on one axis or the
 * other, so the larger of the two counts holds for all four. The count along the lines takes three in a row for two
 * pairs, which can only loosen the bound.
 */
final class Forecast {
    // By line, after the first move: its next tiles if that is to the near wall and if to the far one, and its cells.
    private final long[] nearTiles;
    private final long[] farTiles;
    private final long[] cells;

    private long massAboveFloor;
    private long massAboveNext;

    private boolean nearKeepsReach;
    private boolean farKeepsReach;

    Forecast(int size) {
        nearTiles = new long[size];
        farTiles = new long[size];
        cells = new long[size];
    }

    /** Makes one that works in the same arrays as another. */
    Forecast(Forecast other) {
        nearTiles = other.nearTiles;
        farTiles = other.farTiles;
        cells = other.cells;
    }

    /**
     * Looks ahead from a board. This is the hottest code of the search. Split into small methods, it would be compiled
     * again inside each of its callers, which takes longer than most searches. The lines with merges have a loop of
     * their own, since the processor cannot predict which they are.
     *
     * @param lines the board's packed lines on this axis
     * @param movesLeft at least one
     * @param mass the sum of the board's tiles above the floor
     */
    void make(Lines lines, int reach, int movesLeft, long mass) {
        // From -1 down, the next rank weighs nothing and every tile is above it.
        int floor = Math.max(-1, reach - movesLeft);
        int raised = 0;
        int nextTiles = 0;
        int nearAlong = 0;
        int farAlong = 0;
        int nearAcross = 0;
        int farAcross = 0;
        long nearWaiting = 0;
        long farWaiting = 0;
        for (int line = lines.from(); line < lines.to(); line++) {
            cells[line] = lines.taken(line);
            nearTiles[line] = lines.holding(line, floor + 1);
            farTiles[line] = nearTiles[line];
        }
        for (int rest = lines.restless(); rest != 0; rest &= rest - 1) {
            int line = Integer.numberOfTrailingZeros(rest);
            long twins = lines.twins(line);
            long floorTiles = lines.holding(line, floor);
            long merging = Lanes.merging(twins, BITS);
            raised += Long.bitCount(floorTiles & merging);
            cells[line] &= cells[line] >>> (Long.bitCount(merging) * BITS);
            nearTiles[line] = afterMerging(farTiles[line], floorTiles, merging);
            // The direction matters only where three equal tiles stand in a row.
            farTiles[line] = merging == twins
                    ? nearTiles[line]
                    : afterMerging(farTiles[line], floorTiles, Lanes.merging(twins, -BITS));
        }
        for (int line = lines.from(); line < lines.to(); line++) {
            long taken = cells[line];
            long near = nearTiles[line];
            long far = farTiles[line];
            int start = Long.numberOfTrailingZeros(taken);
            int room = (lines.size() - Long.bitCount(taken)) * BITS;
            taken >>>= start;
            near >>>= start;
            far = far >>> start << room;

            nextTiles += Long.bitCount(near);
            nearAlong += Long.bitCount(near & near >>> BITS);
            farAlong += Long.bitCount(far & far >>> BITS);
            nearAcross += Long.bitCount(near & nearWaiting);
            farAcross += Long.bitCount(far & farWaiting);
            nearWaiting = stillWaiting(nearWaiting, near, taken);
            farWaiting = stillWaiting(farWaiting, far, taken << room);
        }
        long next = Grid.tileOf(floor + 1);
        massAboveFloor = mass + raised * next;
        massAboveNext = massAboveFloor - nextTiles * next;
        long goal = Grid.tileOf(reach);
        long lacking = movesLeft == 1 ? 0 : goal - massAboveNext;
        nearKeepsReach = massAboveFloor >= goal && Math.max(nearAlong, nearAcross) * next * 2 >= lacking;
        farKeepsReach = massAboveFloor >= goal && Math.max(farAlong, farAcross) * next * 2 >= lacking;
    }

    /** Returns where the next tiles are after some merges: those that stayed single, and the floor tiles raised. */
    private static long afterMerging(long nextTiles, long floorTiles, long merging) {
        return Lanes.removeAll((nextTiles & ~merging) | (floorTiles & merging), merging << BITS);
    }

    /**
     * Takes one more line into the set of cells whose last tile so far is a next tile with no partner. A gap lets it
     * wait on; any tile either pairs with it or blocks it.
     */
    private static long stillWaiting(long waiting, long nextTiles, long taken) {
        return (nextTiles & ~waiting) | (waiting & ~taken);
    }

    /** Whether the move to a wall may still lead to the board's reach. */
    boolean keepsReach(boolean far) {
        return far ? farKeepsReach : nearKeepsReach;
    }

    /** Returns the mass above the child's own floor, which is one higher than this board's if it keeps the reach. */
    long massAfter(boolean far) {
        return keepsReach(far) ? massAboveNext : massAboveFloor;
    }
}
