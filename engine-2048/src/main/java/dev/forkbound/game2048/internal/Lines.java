package dev.forkbound.game2048.internal;

import static dev.forkbound.game2048.internal.Lanes.BITS;
import static dev.forkbound.game2048.internal.Lanes.digit;
import static dev.forkbound.game2048.internal.Lanes.fill;
import static dev.forkbound.game2048.internal.Lanes.nonZero;

import dev.forkbound.api.Key;

/**
 * The rows of a board, or its columns, in the layout of {@link Lanes}; a line's three planes are called a, b and c. A
 * line is <em>packed</em> when it has no gap between two tiles. The <em>near</em> wall is beside cell 0, and the
 * <em>far</em> wall is opposite.
 */
final class Lines {
    private static final int FIRST_HIGH_RANK = 1 << (2 * BITS);

    private final int size;
    private final long[] low = new long[Lanes.COUNT];
    private final long[] middle = new long[Lanes.COUNT];
    private final long[] high = new long[Lanes.COUNT];
    private int top;

    /** Whether the high plane is in use; if not, it holds junk. Few games need it, and the JIT then drops its code. */
    private boolean tall;

    /** Bit i is set when line i, once packed, has equal neighbours. Only these lines need more than a shift. */
    private int restless;

    /** Whether some tile, before the lines were packed, had an empty cell between it and that wall. */
    private boolean roomNear;

    private boolean roomFar;

    /** Makes lines for {@link #slide} or {@link #packAcross} to fill. */
    Lines(int size) {
        this.size = size;
    }

    /** Makes the rows of a board. */
    Lines(Grid grid) {
        this(grid.size());
        top = grid.topRank();
        tall = top >= FIRST_HIGH_RANK;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                int rank = grid.rank(row, column);
                low[row] |= digit(rank, 0) << (column * BITS);
                middle[row] |= digit(rank, 1) << (column * BITS);
                high[row] |= digit(rank, 2) << (column * BITS);
            }
        }
    }

    /** Becomes the result of sliding packed lines to a wall. The result is packed too. */
    void slide(Lines packed, boolean far) {
        top = packed.top;
        tall = top + 1 >= FIRST_HIGH_RANK;
        for (int line = 0; line < size; line++) {
            long a = packed.low[line];
            long b = packed.middle[line];
            long c = packed.high(line);
            int shift = far ? Lanes.bitsAbove(a | b | c, size) : -Lanes.bitsBelow(a | b | c);
            set(line, Long.rotateLeft(a, shift), Long.rotateLeft(b, shift), Long.rotateLeft(c, shift));
        }
        restless = 0;
        long topMerges = 0;
        for (int rest = packed.restless; rest != 0; rest &= rest - 1) {
            int line = Integer.numberOfTrailingZeros(rest);
            long merging = Lanes.merging(twins(line), far ? -BITS : BITS);
            topMerges |= merging & holding(line, top);
            // The lower tile of each pair goes up a rank, and the upper one is taken out.
            long carries = Lanes.carries(low[line], merging);
            long a = Lanes.increment(low[line], merging);
            long b = Lanes.increment(middle[line], carries);
            long c = Lanes.increment(high(line), Lanes.carries(middle[line], carries));
            setWithout(line, a, b, c, merging << BITS, far ? Long.bitCount(merging) * BITS : 0);
        }
        top += Long.signum(topMerges);
        boolean someLineIsShort = packed.changesToward(false) || packed.changesToward(true);
        roomNear = someLineIsShort && far;
        roomFar = someLineIsShort && !far;
    }

    /** Becomes the packed columns of some rows, or the packed rows of some columns. */
    void packAcross(Lines other) {
        top = other.top;
        tall = other.tall;
        Lanes.transpose(other.low, low, size);
        Lanes.transpose(other.middle, middle, size);
        if (tall) {
            Lanes.transpose(other.high, high, size);
        }
        pack();
    }

    /** Closes the gaps between tiles, which makes no difference to a slide along these lines. */
    void pack() {
        restless = 0;
        long beforeTile = 0;
        long afterTile = 0;
        for (int line = 0; line < size; line++) {
            long taken = taken(line);
            beforeTile |= taken >>> BITS & ~taken;
            afterTile |= taken << BITS & ~taken;
            setWithout(line, low[line], middle[line], high(line), Lanes.gaps(taken), 0);
        }
        roomNear = beforeTile != 0;
        roomFar = (afterTile & Lanes.first(size)) != 0;
    }

    /** Stores a line with a set of cells taken out and the rest shifted up, and notes whether it is restless. */
    private void setWithout(int line, long a, long b, long c, long lost, int shift) {
        do {
            a = Lanes.remove(a, lost);
            b = Lanes.remove(b, lost);
            c = Lanes.remove(c, lost);
            lost = Lanes.rest(lost);
        } while (lost != 0);
        set(line, a << shift, b << shift, c << shift);
        restless |= Long.signum(twins(line)) << line;
    }

    private void set(int line, long a, long b, long c) {
        low[line] = a;
        middle[line] = b;
        if (tall) {
            high[line] = c;
        }
    }

    private long high(int line) {
        return tall ? high[line] : 0;
    }

    /** Returns the cells of a line that hold a tile. */
    long taken(int line) {
        return nonZero(low[line] | middle[line] | high(line));
    }

    /** Returns the cells of a line that hold a rank. */
    long holding(int line, int rank) {
        long differences = (low[line] ^ fill(rank, 0)) | (middle[line] ^ fill(rank, 1)) | (high(line) ^ fill(rank, 2));
        return Lanes.ALL ^ nonZero(differences);
    }

    /** Returns the tiles of a line that equal the tile above them. */
    long twins(int line) {
        long a = low[line];
        long b = middle[line];
        long c = high(line);
        return nonZero(a | b | c) & ~nonZero((a ^ a >>> BITS) | (b ^ b >>> BITS) | (c ^ c >>> BITS));
    }

    /** Whether a slide to a wall changes anything. */
    boolean changesToward(boolean far) {
        return restless != 0 || (far ? roomFar : roomNear);
    }

    int rank(int line, int cell) {
        return (int)
                (digit(low[line], cell) | digit(middle[line], cell) << BITS | digit(high(line), cell) << (2 * BITS));
    }

    /** Returns the number of tiles. */
    int tiles() {
        int tiles = 0;
        for (int line = 0; line < size; line++) {
            tiles += Long.bitCount(taken(line));
        }
        return tiles;
    }

    /** Returns the highest rank. */
    int top() {
        return top;
    }

    int restless() {
        return restless;
    }

    int size() {
        return size;
    }

    void writeKey(Key out) {
        for (int line = 0; line < size; line++) {
            out.add(low[line]);
            out.add(middle[line]);
            if (top >= FIRST_HIGH_RANK) {
                out.add(high[line]);
            }
        }
    }
}
