package dev.forkbound.shark.internal;

import java.util.Arrays;

/**
 * The ponds that a {@link BatchSearch} has in hand with some number of fish, and their moves.
 *
 * <p>A move is a {@code long}. Its low bytes, named below, are the prey's rank and the ray that the shark will then face. Its top two
 * bytes are the pond's place in this level. The move 0 has an empty ray, so it leads nowhere, and serves to pad a batch.
 */
final class Level {
    static final int RANK = 0;
    static final int CELL = 1;

    /** What a step adds to the cell, modulo 128. */
    static final int STRIDE = 2;

    /** The steps to the wall. */
    static final int ROOM = 3;

    /** One bit, for what the shark will face: the wall, open water, or one of the corners, which have the low four bits. */
    private static final int OUTLOOK = 4;

    static final int CORNERS = 0x0F;
    static final int WALL = 0x10;
    static final int OPEN_WATER = 0x20;

    private static final int POND_SHIFT = 48;
    private static final int POSES_PER_WORD = Long.SIZE / Short.SIZE;

    final int fish;

    /** See {@link #fillRays}. */
    private final long[] rays;

    /** For each pond, the move of the level above that made it. */
    long[] origins = new long[0];

    long[] moves = new long[64];
    int moveCount;

    /** The first words of all ponds, then their second words, and so on. A word has four {@linkplain Lanes#pose poses}, by rank. */
    private long[] poses;

    private int ponds;

    Level(int fish, long[] rays) {
        this.rays = rays;
        this.fish = fish;
        poses = new long[wordsFor(fish)];
    }

    static int wordsFor(int fish) {
        return (fish + POSES_PER_WORD - 1) / POSES_PER_WORD;
    }

    /** Writes the bytes of a move that depend only on the prey's pose, for each {@linkplain Lanes#pose pose}. */
    static void fillRays(Geometry chart, long[] rays) {
        int size = chart.size();
        for (int pose = 0; pose < Geometry.pose(size * size, 0); pose++) {
            long cell = Lanes.cell(Geometry.cell(pose), size);
            long room = chart.room(pose);
            int ahead = Geometry.cell(pose) + chart.stride(pose);
            long stride = room == 0 ? 0 : (Lanes.cell(ahead, size) - cell) & 0x7F;
            long outlook = room == 0 ? WALL : chart.facesCorner(pose) ? 1 << cornerOf(ahead, size) : OPEN_WATER;
            rays[Lanes.pose(pose, size)] = cell << (Byte.SIZE * CELL)
                    | stride << (Byte.SIZE * STRIDE)
                    | room << (Byte.SIZE * ROOM)
                    | outlook << (Byte.SIZE * OUTLOOK);
        }
    }

    /** Numbers the corners row by row, as {@link Rows#findInCorners} does. */
    private static int cornerOf(int cell, int size) {
        return (cell < size ? 0 : 2) + (cell % size == 0 ? 0 : 1);
    }

    static int byteOf(long move, int field) {
        return (int) (move >>> (Byte.SIZE * field)) & 0xFF;
    }

    static int pondOf(long move) {
        return (int) (move >>> POND_SHIFT);
    }

    /** Holds one pond, with no moves yet. */
    void begin(int[] posesByRank) {
        ponds = 1;
        moveCount = 0;
        Arrays.fill(poses, 0, wordsFor(fish), 0);
        for (int rank = 0; rank < fish; rank++) {
            poses[rank / POSES_PER_WORD] |= (long) posesByRank[rank] << (Short.SIZE * (rank % POSES_PER_WORD));
        }
    }

    /** Makes room for the results of some moves, padded to so many ponds. Most levels never get wide, so they grow as needed. */
    void begin(Level above, int firstMove, int count, int padded) {
        ponds = padded;
        moveCount = 0;
        if (origins.length < padded) {
            origins = new long[Math.min(2 * padded, PondBatch.MOST_PONDS)];
            poses = new long[origins.length * wordsFor(fish)];
        }
        System.arraycopy(above.moves, firstMove, origins, 0, count);
        Arrays.fill(origins, count, padded, 0);
    }

    /** Copies one word from the pond of each of some moves. */
    void gather(int word, long[] someMoves, long[] row, int count) {
        long[] all = poses;
        int first = word * ponds;
        for (int i = 0; i < count; i++) {
            row[i] = all[first + pondOf(someMoves[i])];
        }
    }

    /** Takes one word for each of some consecutive ponds. */
    void store(int word, int firstPond, long[] row, int count) {
        System.arraycopy(row, 0, poses, word * ponds + firstPond, count);
    }

    /**
     * Lists the moves that eat fish of eight ranks.
     *
     * @param prey a row with a bit for each of those ranks that the shark faces
     * @param wanted a row with the outlooks that are worth a move
     */
    void addMoves(int firstRank, long[] prey, long[] wanted, int words) {
        int count = moveCount;
        int firstWord = firstRank / POSES_PER_WORD;
        for (int i = 0; i < words; i++) {
            if (moves.length < count + Long.SIZE) {
                moves = Arrays.copyOf(moves, 2 * moves.length);
            }
            long outlooks = wanted[i];
            for (long bits = prey[i]; bits != 0; bits &= bits - 1) {
                int bit = Long.numberOfTrailingZeros(bits);
                int pond = (bit >> 3) * words + i;
                int rank = bit & 7;
                long four = poses[(firstWord + (rank >> 2)) * ponds + pond];
                // The shift wraps round at 64, and so serves the second word too.
                long ray = rays[(int) (four >>> (Short.SIZE * rank)) & (Lanes.POSES - 1)];
                moves[count] = (long) pond << POND_SHIFT | ray | (firstRank + rank);
                // An unwanted move is overwritten by the next, since a branch here would often be mispredicted.
                count += Long.bitCount((ray >>> (Byte.SIZE * OUTLOOK)) & (outlooks >>> (bit - rank)));
            }
        }
        moveCount = count;
    }

    /** Lists a move of the only pond. */
    void addMove(int rank, int pose) {
        moves[moveCount++] = rays[pose] | rank;
    }
}
