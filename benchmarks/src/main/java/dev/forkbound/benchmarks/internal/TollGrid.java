package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import org.jspecify.annotations.Nullable;

/** The cheapest way across a square grid, from corner to corner. Each cell has a toll, and hardly two are the same. */
record TollGrid(int side) implements SearchProblem<TollGrid.Place>, Evaluator<TollGrid.Place> {
    private static final long LEAST_TOLL = 1 << 20;

    record Place(int row, int column, long paid) {}

    @Override
    public Place start() {
        return new Place(0, 0, 0);
    }

    /** The moves are right, down, left and up. */
    @Override
    public void moves(Place place, Moves out) {
        for (int move = 0; move < 4; move++) {
            int along = move % 2 == 0 ? place.column : place.row;
            if (move < 2 ? along < side - 1 : along > 0) {
                out.add(move);
            }
        }
    }

    @Override
    public Place apply(Place place, int move, @Nullable Place spare) {
        int step = move < 2 ? 1 : -1;
        int row = place.row + move % 2 * step;
        int column = place.column + (1 - move % 2) * step;
        long cell = (long) row * side + column;
        return new Place(row, column, place.paid + LEAST_TOLL + (((cell * cell + cell) * 0x9E3779B97F4A7C15L) >>> 44));
    }

    @Override
    public boolean isSolution(Place place) {
        return place.row == side - 1 && place.column == side - 1;
    }

    @Override
    public void key(Place place, Key out) {
        out.add((long) place.row * side + place.column);
    }

    /** The hand-written search assumes the same. */
    @Override
    public boolean limitsMoves() {
        return false;
    }

    @Override
    public long value(Place place) {
        return place.paid;
    }

    @Override
    public long bound(Place place) {
        return place.paid + LEAST_TOLL * (2L * side - 2 - place.row - place.column);
    }

    @Override
    public Sense sense() {
        return Sense.MINIMIZE;
    }
}
