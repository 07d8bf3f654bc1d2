package dev.forkbound.shark.internal;

/**
 * The rules for one fish in each of eight ponds, a byte (or <em>lane</em>) of a {@code long} for each pond, with no branch and no table.
 *
 * <p>A <em>cell</em> is {@code 10 * row + column} on a pond of any size. That leaves the top bit of a lane free to take the outcome of a
 * comparison. A <em>heading</em> is a set of the four sides, such as {@code UP | LEFT}, and so are the walls beside a cell. The sides go
 * round clockwise from the lowest bit, so a quarter turn anticlockwise rotates four bits to the right.
 */
final class Lanes {
    /** Times a byte, it puts that byte in every lane. */
    static final long EACH = 0x0101010101010101L;

    static final long TOP = EACH << 7;

    /** More than any {@linkplain #pose pose}. */
    static final int POSES = 1 << 12;

    private static final int RIGHT = 1;
    private static final int DOWN = 2;
    private static final int LEFT = 4;
    private static final int UP = 8;

    /** In the order of {@link Geometry}'s headings. */
    private static final int[] SIDES = {UP, UP | LEFT, LEFT, LEFT | DOWN, DOWN, DOWN | RIGHT, RIGHT, RIGHT | UP};

    private Lanes() {}

    /** Converts one of {@link Geometry}'s cells. */
    static int cell(int cell, int size) {
        return 10 * (cell / size) + cell % size;
    }

    /** Converts one of {@link Geometry}'s poses to two bytes: the cell, and above it the heading. */
    static int pose(int pose, int size) {
        return SIDES[Geometry.heading(pose)] << Byte.SIZE | cell(Geometry.cell(pose), size);
    }

    /** Sets the top bit of the lanes in which two cells are equal. The other bits mean nothing. */
    static long equal(long cell, long other) {
        return TOP - (cell ^ other);
    }

    /** Returns 0x7F in the lanes whose top bit is set, and 0 in the rest. */
    static long mask(long tested) {
        long top = tested & TOP;
        return top - (top >>> 7);
    }

    /** Takes the bits of a mask from one word, and the rest from another. */
    static long select(long mask, long chosen, long otherwise) {
        return otherwise ^ ((otherwise ^ chosen) & mask);
    }

    /** Returns the cell one step ahead, which must be in the pond. */
    static long ahead(long cell, long heading) {
        long rightAndDown = (heading & EACH * (RIGHT | DOWN)) + ((heading & EACH * DOWN) << 2);
        long leftAndUp = ((heading >>> 2) & EACH * (RIGHT | DOWN)) + (heading & EACH * UP);
        return cell + rightAndDown - leftAndUp;
    }

    /**
     * Returns the walls beside a cell. Each of the four comparisons carries into a bit of its own in the upper half of the lane.
     *
     * @param toLastColumn 16 less the last column, in each lane
     * @param toLastRow 128 less the first cell of the last row, in each lane
     */
    static long walls(long cell, long column, long toLastColumn, long toLastRow) {
        long right = (column + toLastColumn) & EACH * (RIGHT << 4);
        long down = ((cell + toLastRow) & TOP) >>> 2;
        long left = (EACH * (LEFT << 4) - column) & EACH * (LEFT << 4);
        long up = (TOP + EACH * 9 - cell) & TOP;
        return (right | down | left | up) >>> 4;
    }

    /** For an even number below 100, 13/8 of it is near enough to 16/10 that its upper four bits are the tens. */
    static long column(long cell) {
        long even = cell & EACH * 0x7E;
        long rowTimes16 = (even + (even >>> 1) + ((cell >>> 3) & EACH * 0x0F)) & ~(EACH * 0x0F);
        return cell - (rowTimes16 >>> 1) - (rowTimes16 >>> 3);
    }

    /** A fish that faces a wall turns until it heads along the rim: a quarter turn from one of its walls, and not into the other. */
    static long turnedFromWalls(long heading, long walls) {
        long blocked = ((heading & walls) + EACH * 0x0F) & EACH * 0x10;
        long alongRim = (walls >>> 1 | walls << 3) & ~walls;
        return select(blocked - (blocked >>> 4), alongRim, heading);
    }

    /** Turns a fish by 45 degrees if the shark is one step ahead. It must not face a wall. */
    static long turnedFromShark(long heading, long cell, long shark) {
        long blocked = equal(ahead(cell, heading), shark) & TOP;
        // Add the sides that are a quarter turn on, and cancel any two that are opposite.
        long twice = heading | heading << 4;
        long widened = twice | twice >>> 1;
        return select((blocked >>> 3) - (blocked >>> 7), widened & ~(widened >>> 2), heading);
    }

    /**
     * Returns where a fish is once another has swum to a target.
     *
     * @param swap the exclusive or of that target and the cell that the swimmer has left
     */
    static long pushed(long cell, long target, long swap) {
        return cell ^ (swap & mask(equal(cell, target)));
    }
}
