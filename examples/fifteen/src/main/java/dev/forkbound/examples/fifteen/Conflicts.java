package dev.forkbound.examples.fifteen;

/**
 * Linear conflicts. Tiles that are in their home row but in the wrong order cannot pass each other there, so all but an
 * ascending run of them must step out and back: two moves each that the Manhattan distance does not count. The same
 * holds for columns, and since those detours are sideways, the two add up.
 *
 * <p>The four rows, or the four columns, are kept as <em>marks</em> in a long, 16 bits a line and 3 bits a cell. A cell
 * holds 0 unless its tile is at home in that line, and then the tile's home place in the line, from 1.
 */
final class Conflicts {
    private static final byte[] DETOURS = new byte[1 << 12];

    static {
        for (int line = 0; line < DETOURS.length; line++) {
            DETOURS[line] = (byte) (2 * fewestToRemove(line, 0));
        }
    }

    private Conflicts() {}

    /** Returns the mark of a tile at a place in a line, given the line and the place that are its home. */
    static long mark(int line, int place, int homeLine, int homePlace) {
        return line == homeLine ? (homePlace + 1L) << (16 * line + 3 * place) : 0;
    }

    /** Returns the extra moves that one line needs. */
    static int detours(long marks, int line) {
        return DETOURS[(int) (marks >>> (16 * line)) & (DETOURS.length - 1)];
    }

    /** Returns how many of the marked cells must go for the rest to ascend from above {@code floor}. */
    private static int fewestToRemove(int cells, int floor) {
        if (cells == 0) {
            return 0;
        }
        int first = cells & 7;
        int without = fewestToRemove(cells >>> 3, floor) + (first == 0 ? 0 : 1);
        return first > floor ? Math.min(without, fewestToRemove(cells >>> 3, first)) : without;
    }
}
