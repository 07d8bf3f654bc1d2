package dev.forkbound.shark.internal;

import dev.forkbound.api.EndGame;
import java.util.Arrays;

/**
 * Searches all that follows a pond, depth first over {@linkplain PondBatch batches} of ponds. It serves one thread at a time.
 *
 * <p>A batch knows its fish only by rank, and keeps no score. Few hunts leave so few fish that they could beat the cutoff, and only those
 * are traced back to the first pond to see which fish they leave.
 */
final class BatchSearch {
    private final long[] rays = new long[Lanes.POSES];

    private final PondBatch batch;

    /** By the number of fish. */
    private final Level[] levels;

    /** The numbers of the first pond's fish, by rank. */
    private int[] numbers = new int[0];

    /** By the number of fish that a hunt leaves, the most that it can score. */
    private final int[] mostLeaving;

    /** Prepares for ponds of at most so many fish, which must be fewer than 64. */
    BatchSearch(int mostFish) {
        batch = new PondBatch(mostFish);
        levels = new Level[mostFish + 1];
        for (int fish = 0; fish <= mostFish; fish++) {
            levels[fish] = new Level(fish, rays);
        }
        mostLeaving = new int[mostFish + 1];
    }

    /** Reports the hunts that beat the cutoff, and returns false if it was stopped first. */
    boolean finish(Geometry chart, Pond pond, EndGame out) {
        int size = chart.size();
        if (batch.size != size) {
            batch.size = size;
            Level.fillRays(chart, rays);
        }
        numbers = pond.living();
        int[] poses = new int[numbers.length];
        mostLeaving[0] = size * size * (size * size + 1) / 2;
        for (int rank = 0; rank < numbers.length; rank++) {
            poses[rank] = Lanes.pose(pond.poseOf(numbers[rank]), size);
            mostLeaving[rank + 1] = mostLeaving[rank] - numbers[rank];
        }
        Level first = levels[numbers.length];
        first.begin(poses);
        for (int steps = 1; steps <= chart.room(pond.shark()); steps++) {
            int fish = pond.fishAt(Geometry.cell(pond.shark()) + steps * chart.stride(pond.shark()));
            if (fish != Pond.NO_FISH) {
                int rank = Arrays.binarySearch(numbers, fish);
                first.addMove(rank, poses[rank]);
            }
        }
        return search(first, out);
    }

    private boolean search(Level level, EndGame out) {
        int left = level.fish - 1;
        // The batches are of equal size, so that the last is not a narrow one.
        int batches = left <= 0 ? 0 : (level.moveCount + PondBatch.MOST_PONDS - 1) / PondBatch.MOST_PONDS;
        for (int done = 0; batches > 0 && mayImprove(0, out); batches--) {
            int moves = (level.moveCount - done) / batches;
            if (!out.mayVisit(moves)) {
                return false;
            }
            batch.advance(level, done, moves, levels[left], outlooksWanted(left, out));
            if (!search(levels[left], out)) {
                return false;
            }
            done += moves;
        }
        // These hunts come last, since the longer ones have mostly put them out of the running.
        for (int i = 0; i < level.moveCount && mayImprove(left, out); i++) {
            int score = scoreAfter(level, level.moves[i]);
            if (score > out.cutoff()) {
                out.solution(score, pathTo(level, level.moves[i]));
            }
        }
        return true;
    }

    /** As {@link Hunt} argues, a shark that faces the wall eats no more, and one that faces an empty corner eats one more at most. */
    private int outlooksWanted(int fish, EndGame out) {
        return Level.OPEN_WATER
                | (mayImprove(fish - 1, out) ? Level.WALL : 0)
                | (mayImprove(fish - 2, out) ? Level.CORNERS : 0);
    }

    private boolean mayImprove(int fishLeft, EndGame out) {
        return mostLeaving[Math.max(0, fishLeft)] > out.cutoff();
    }

    /** Follows the set of surviving ranks back to the first pond. Undoing a move opens a gap in it at the prey's rank. */
    private int scoreAfter(Level level, long last) {
        long survivors = (1L << (level.fish - 1)) - 1;
        long move = last;
        for (int fish = level.fish; fish <= numbers.length; fish++) {
            survivors += survivors & (-1L << Level.byteOf(move, Level.RANK));
            move = moveBefore(fish, move);
        }
        int score = mostLeaving[0];
        for (; survivors != 0; survivors &= survivors - 1) {
            score -= numbers[Long.numberOfTrailingZeros(survivors)];
        }
        return score;
    }

    /** Returns the move that led to the pond in which another is made, or 0 for the first pond. */
    private long moveBefore(int fish, long move) {
        return fish == numbers.length ? 0 : levels[fish].origins[Level.pondOf(move)];
    }

    private int[] pathTo(Level level, long last) {
        int[] path = new int[numbers.length - level.fish + 1];
        long move = last;
        for (int fish = level.fish; fish <= numbers.length; fish++) {
            path[numbers.length - fish] = Level.byteOf(move, Level.RANK);
            move = moveBefore(fish, move);
        }
        int[] living = numbers.clone();
        for (int i = 0; i < path.length; i++) {
            int rank = path[i];
            path[i] = living[rank];
            System.arraycopy(living, rank + 1, living, rank, living.length - rank - 1);
        }
        return path;
    }
}
