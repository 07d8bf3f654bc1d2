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

    /** While packing, each line's gaps that are left. */
    private final long[] gaps;

    // The lines outside this range are empty. As tiles merge, that soon holds of a quarter of them.
    private int from;
    private int to;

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
        this.gaps = new long[size];
        this.to = size;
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
        from = packed.from;
        to = packed.to;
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
        long any = 0;
        for (int line = other.from; line < other.to; line++) {
            any |= other.low[line] | other.middle[line] | other.high(line);
        }
        to = size - Lanes.bitsAbove(any, size) / BITS;
        from = Math.min(to, Lanes.bitsBelow(any) / BITS);
        Lanes.transpose(other.low, low, size);
        Lanes.transpose(other.middle, middle, size);
        if (tall) {
            Lanes.transpose(other.high, high, size);
        }
        pack();
    }

    /**
     * Closes the gaps between tiles, which makes no difference to a slide along these lines. The lines that have gaps take turns
     * to lose two. A loop for each line would end at a place that the processor cannot predict.
     */
    void pack() {
        long beforeTile = 0;
        long afterTile = 0;
        int withGaps = 0;
        for (int line = from; line < to; line++) {
            long taken = taken(line);
            beforeTile |= taken >>> BITS & ~taken;
            afterTile |= taken << BITS & ~taken;
            gaps[line] = Lanes.gaps(taken);
            withGaps |= Long.signum(gaps[line]) << line;
        }
        while (withGaps != 0) {
            int turn = withGaps;
            withGaps = 0;
            for (; turn != 0; turn &= turn - 1) {
                int line = Integer.numberOfTrailingZeros(turn);
                long lost = gaps[line];

                set(
                        line,
                        Lanes.removeTwo(low[line], lost),
                        Lanes.removeTwo(middle[line], lost),
                        Lanes.removeTwo(high(line), lost));
                gaps[line] = Lanes.rest(Lanes.rest(lost));
                withGaps |= Long.signum(gaps[line]) << line;
            }
        }
        int found = 0;
        for (int line = from; line < to; line++) {
            found |= Long.signum(twins(line)) << line;
        }
        restless = found;
        roomNear = beforeTile != 0;
        roomFar = (afterTile & Lanes.first(size)) != 0;
    }

    /** Stores a line with a set of cells taken out and the rest shifted up, and notes whether it is restless. */
    private void setWithout(int line, long a, long b, long c, long lost, int shift) {
        do {
            a = Lanes.removeTwo(a, lost);
            b = Lanes.removeTwo(b, lost);
            c = Lanes.removeTwo(c, lost);
            lost = Lanes.rest(Lanes.rest(lost));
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

    int from() {
        return from;
    }

    int to() {
        return to;
    }

    int size() {
        return size;
    }

    /** Writes the lines that have tiles, after a word that says which those are. */
    void writeKey(Key out) {
        int used = 0;
        for (int line = from; line < to; line++) {
            used |= Long.signum(taken(line)) << line;
        }
        out.add(used);
        for (; used != 0; used &= used - 1) {
            int line = Integer.numberOfTrailingZeros(used);
            out.add(low[line]);
            out.add(middle[line]);
            if (top >= FIRST_HIGH_RANK) {
                out.add(high[line]);
            }
        }
    }
}
