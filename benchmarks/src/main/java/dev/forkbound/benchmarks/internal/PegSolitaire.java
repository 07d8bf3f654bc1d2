package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The central game of English peg solitaire: from a full board with its centre empty to one peg there. A board has a bit
 * for each of the 33 holes, row by row, and is keyed by the least of its eight images.
 *
 * @param jumps how many make a solution; 31 is the whole game, and with fewer any board will do
 */
record PegSolitaire(int jumps) implements SearchProblem<PegSolitaire.Board> {
    private static final int HOLES = 33;
    private static final int PIECE = 11;
    private static final long CENTRE = 1L << (HOLES / 2);

    /** The place of each hole on a 7 x 7 grid. */
    private static final List<Integer> PLACES = IntStream.range(0, 49)
            .filter(place -> Math.abs(place / 7 - 3) < 2 || Math.abs(place % 7 - 3) < 2)
            .boxed()
            .toList();

    // For each jump, its three holes, and the two of them that must have pegs.
    static final long[] TOUCHED = jumps(3);
    static final long[] NEEDED = jumps(2);

    /** By a third of the board and its pegs, what they add to each image. */
    private static final long[] IMAGES = new long[(3 * 8) << PIECE];

    static {
        Arrays.setAll(
                IMAGES, at -> image((long) (at >> 3 & ((1 << PIECE) - 1)) << (PIECE * (at >> (3 + PIECE))), at & 7));
    }

    record Board(long pegs) {}

    private static long[] jumps(int holes) {
        LongStream.Builder masks = LongStream.builder();
        for (int place : PLACES) {
            for (int step : new int[] {-7, -1, 1, 7}) {
                int end = place + 2 * step;
                if (PLACES.contains(end) && (Math.abs(step) == 7 || end / 7 == place / 7)) {
                    masks.add(IntStream.range(0, holes)
                            .mapToLong(i -> 1L << PLACES.indexOf(place + i * step))
                            .sum());
                }
            }
        }
        return masks.build().toArray();
    }

    private static long image(long pegs, int symmetry) {
        long image = 0;
        for (long rest = pegs; rest != 0; rest &= rest - 1) {
            int place = PLACES.get(Long.numberOfTrailingZeros(rest));
            int row = (symmetry & 1) == 0 ? place / 7 : 6 - place / 7;
            int column = (symmetry & 2) == 0 ? place % 7 : 6 - place % 7;
            image |= 1L << PLACES.indexOf(symmetry < 4 ? 7 * row + column : 7 * column + row);
        }
        return image;
    }

    static long canonical(long pegs) {
        int mask = (1 << PIECE) - 1;
        int low = ((int) pegs & mask) << 3;
        int middle = (1 << PIECE | ((int) (pegs >> PIECE) & mask)) << 3;
        int high = (2 << PIECE | (int) (pegs >> (2 * PIECE))) << 3;
        long least = pegs;
        for (int symmetry = 1; symmetry < 8; symmetry++) {
            long gain = (IMAGES[low + symmetry] | IMAGES[middle + symmetry] | IMAGES[high + symmetry]) - least;
            least += gain & (gain >> 63);
        }
        return least;
    }

    @Override
    public Board start() {
        return new Board((1L << HOLES) - 1 - CENTRE);
    }

    @Override
    public void moves(Board board, Moves out) {
        for (int jump = isOver(board.pegs) ? TOUCHED.length : 0; jump < TOUCHED.length; jump++) {
            if ((board.pegs & TOUCHED[jump]) == NEEDED[jump]) {
                out.add(jump);
            }
        }
    }

    private boolean isOver(long pegs) {
        return Long.bitCount(pegs) == HOLES - 1 - jumps;
    }

    @Override
    public Board apply(Board board, int jump, @Nullable Board spare) {
        return new Board(board.pegs ^ TOUCHED[jump]);
    }

    @Override
    public boolean isSolution(Board board) {
        return isOver(board.pegs) && (Long.bitCount(board.pegs) > 1 || board.pegs == CENTRE);
    }

    @Override
    public void key(Board board, Key out) {
        out.add(canonical(board.pegs));
    }
}
