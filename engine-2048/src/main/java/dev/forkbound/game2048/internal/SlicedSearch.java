package dev.forkbound.game2048.internal;

import java.util.function.IntPredicate;

/**
 * Decides whether a board can make a tile, by searching 64 boards at once. It serves one thread at a time.
 *
 * <p>The boards that pass the {@linkplain BatchMass mass test} on an axis wait in a queue for that axis and their moves left, and are
 * slid both ways when it is nearly full. A board that passes with one move left makes the target: by then the floor is one rank below.
 *
 * <p><b>Moves along the lines are often needless.</b> A slide that meets no three equal tiles in a row leaves the same lines in either
 * direction, so a further move along them gives the same board from both results, and is made only from the near one. If the lines have
 * no equal neighbours either, that move only shifts them, which gives the near result or the far one with a move less. So it is not made
 * at all. Moves across are always made, so a board that has its target early still comes to the last move.
 */
final class SlicedSearch {
    /**
     * One more than a cell can hold. A tile of this rank vanishes as it is made, but its board has won by then, and passes every test since
     * only floor tiles are taken from the spare mass.
     */
    static final int HIGHEST_TARGET = 1 << Batch.CELL;

    /** The lanes at which a queue is slid. Filling the last few would take more copying than it saves. */
    private static final int FULL = 60;

    /** Deep queues are emptied each time the slides have grown by one part in this many. */
    private static final int DRAINS_PER_DOUBLING = 8;

    private static final int FEWEST_SLIDES_PER_DRAIN = 32;

    // By moves left: the boards that wait to slide across and along their lines, and the results of the slide that left
    // so many.
    private final Batch[] across;
    private final Batch[] along;
    private final Batch[] results;
    private final long[][] massAlong;

    private final BatchSlider slider = new BatchSlider();
    private final BatchMass mass;
    private IntPredicate mayVisit = boards -> false;
    private int target;
    private long slides;
    private long nextDrain;

    SlicedSearch(int size, int mostMoves) {
        across = batches(size, mostMoves);
        along = batches(size, mostMoves);
        results = batches(size, mostMoves);
        massAlong = new long[mostMoves + 1][Batch.MASS_BITS];
        mass = new BatchMass(size);
    }

    private static Batch[] batches(int size, int mostMoves) {
        Batch[] batches = new Batch[mostMoves + 1];
        for (int left = 1; left <= mostMoves; left++) {
            batches[left] = new Batch(size);
        }
        return batches;
    }

    /**
     * Returns false if no sequence of at most so many moves makes a rank, and true if one does or the search was stopped.
     *
     * @param rank higher than any on the board, and at most {@link #HIGHEST_TARGET}
     * @param mayVisit is asked before some boards are made, and stops the search by refusing
     */
    boolean mayReach(Grid grid, int moves, int rank, IntPredicate mayVisit) {
        long spare = grid.massFrom(rank - moves) - Grid.tileOf(rank);
        if (spare < 0 || moves == 0) {
            return false;
        }
        this.mayVisit = mayVisit;
        target = rank;
        slides = 0;
        nextDrain = FEWEST_SLIDES_PER_DRAIN;
        for (int left = 1; left <= moves; left++) {
            across[left].clear();
            along[left].clear();
        }
        load(grid, spare, results[moves]);
        boolean ended = enqueue(results[moves], moves, results[moves].used, 0, 0) || drain(moves);
        // It leads to all of the engine's search, which must not be kept alive.
        this.mayVisit = boards -> false;
        return ended;
    }

    /** The first board has gaps, so it is loaded both ways round, and each is slid only across. */
    private static void load(Grid grid, long spare, Batch batch) {
        batch.clear();
        for (int row = 0; row < grid.size(); row++) {
            for (int column = 0; column < grid.size(); column++) {
                batch.put(0, row, column, grid.rank(row, column));
                batch.put(1, column, row, grid.rank(row, column));
            }
        }
        for (int bit = 0; bit < Batch.MASS_BITS; bit++) {
            batch.words[bit] = -(spare >> bit & 1) & batch.used;
        }
        batch.measure();
    }

    /**
     * Tests some boards, and puts those that pass in their queues. Like the methods below, it returns true to end the search.
     *
     * @param goOnAlong the lanes that need moves along their lines, if those have equal neighbours
     * @param triples the lanes that need such a move even if not
     */
    private boolean enqueue(Batch boards, int left, long lanes, long goOnAlong, long triples) {
        int floor = target - left;
        long goAcross = lanes;
        long goAlong = lanes & goOnAlong;
        if (floor >= 1) {
            mass.survey(boards, floor);
            goAlong &= goAlong == 0 ? 0 : mass.charge(false, floor, boards.words, massAlong[left]);
            goAcross &= mass.charge(true, floor, boards.words, boards.words);
        }
        if (left == 1) {
            return (goAcross | goAlong) != 0;
        } else if (pour(boards, goAcross, left, true)) {
            return true;
        } else if (goAlong == 0) {
            return false;
        }
        if (floor >= 1) {
            System.arraycopy(massAlong[left], 0, boards.words, 0, Batch.MASS_BITS);
        }
        boards.words[Batch.RESTLESS] = boards.restless();
        return pour(boards, goAlong & (boards.words[Batch.RESTLESS] | triples), left, false);
    }

    private boolean pour(Batch boards, long lanes, int left, boolean goesAcross) {
        Batch queue = goesAcross ? across[left] : along[left];
        for (long rest = lanes; rest != 0; ) {
            rest = queue.pour(boards, rest);
            if (Long.bitCount(queue.used) >= FULL && slide(left, goesAcross)) {
                return true;
            }
        }
        return false;
    }

    /** Slides a queue both ways, and empties it. */
    private boolean slide(int left, boolean goesAcross) {
        Batch queue = goesAcross ? across[left] : along[left];
        queue.measure();
        for (int wall = 0; wall < 2; wall++) {
            boolean far = wall == 1;
            // The same move again changes only a board with equal neighbours.
            long lanes = goesAcross || far ? queue.used : queue.used & queue.words[Batch.RESTLESS];
            if (lanes == 0) {
                continue;
            } else if (!mayVisit.test(Long.bitCount(lanes))) {
                return true;
            }
            slides++;
            slider.slide(queue, results[left - 1], goesAcross, far);
            if (enqueue(results[left - 1], left - 1, lanes, far ? slider.triples : -1, slider.triples)) {
                return true;
            }
        }
        queue.clear();
        if (slides < nextDrain) {
            return false;
        }
        // The few boards that get deep are the ones that win, and their queues might never fill.
        nextDrain = Long.MAX_VALUE;
        boolean ended = drain(left - 1);
        nextDrain = slides + slides / DRAINS_PER_DOUBLING + FEWEST_SLIDES_PER_DRAIN;
        return ended;
    }

    /** Slides every queue with at most so many moves left, full or not. */
    private boolean drain(int most) {
        for (int left = most; left > 1; left--) {
            if ((across[left].used != 0 && slide(left, true)) || (along[left].used != 0 && slide(left, false))) {
                return true;
            }
        }
        return false;
    }
}
