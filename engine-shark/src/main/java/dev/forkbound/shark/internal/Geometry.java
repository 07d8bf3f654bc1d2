package dev.forkbound.shark.internal;

/**
 * The geometry of a pond, worked out once. Cells are numbered row by row, headings run from 0 (up) to 7 anticlockwise,
 * and a <em>pose</em> is both together: {@code cell << 3 | heading}.
 */
final class Geometry {
    static final int HEADINGS = 8;

    private static final int[] DOWNWARD = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] RIGHTWARD = {0, -1, -1, -1, 0, 1, 1, 1};

    private final int size;
    private final byte[] room;
    private final boolean[] facesCorner;
    private final short[] swum;

    Geometry(int size) {
        this.size = size;
        room = new byte[size * size * HEADINGS];
        facesCorner = new boolean[room.length];
        swum = new short[room.length];
        for (int pose = 0; pose < room.length; pose++) {
            int rows = cellsAhead(cell(pose) / size, DOWNWARD[heading(pose)]);
            int columns = cellsAhead(cell(pose) % size, RIGHTWARD[heading(pose)]);
            room[pose] = (byte) Math.min(rows, columns);
            facesCorner[pose] = room[pose] > 0 && isCorner(cell(pose) + stride(pose));
        }
        for (int pose = 0; pose < room.length; pose++) {
            int free = pose;
            while (room[free] == 0) {
                free = turned(free);
            }
            swum[pose] = (short) pose(cell(free) + stride(free), heading(free));
        }
    }

    private int cellsAhead(int coordinate, int step) {
        return step == 0 ? size : step < 0 ? coordinate : size - 1 - coordinate;
    }

    private boolean isCorner(int cell) {
        return cell / size % (size - 1) == 0 && cell % size % (size - 1) == 0;
    }

    static int pose(int cell, int heading) {
        return cell << 3 | heading;
    }

    static int cell(int pose) {
        return pose >> 3;
    }

    static int heading(int pose) {
        return pose & 7;
    }

    private static int turned(int pose) {
        return pose(cell(pose), heading(pose + 1));
    }

    int size() {
        return size;
    }

    /** Returns how many cells lie between a pose and the wall that it faces. */
    int room(int pose) {
        return room[pose];
    }

    /** Whether the cell one step ahead is a corner of the pond. */
    boolean facesCorner(int pose) {
        return facesCorner[pose];
    }

    /** Returns what one step ahead adds to the cell's number. */
    int stride(int pose) {
        return DOWNWARD[heading(pose)] * size + RIGHTWARD[heading(pose)];
    }

    /** Returns a fish's pose after its step. Every cell has at least three neighbours, so there always is one. */
    int swim(int pose, int sharkCell) {
        int next = swum[pose];
        return cell(next) != sharkCell ? next : swum[turned(pose(cell(pose), heading(next)))];
    }
}
